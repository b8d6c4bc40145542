"""The stacked decks of Mū's lesson. They use none of the built-in cards."""

from tablee.games.mu.cards import TYPES, BuildingType, ProjectSlot, Symbol
from tablee.games.mu.city_geometry import SIDES
from tablee.games.mu.json_types import BuildingJson, EffectJson, MuSetup, Per, ProjectJson, RimJson

_SYMBOLS: dict[str, Symbol] = {"x": "force", "*": "faith", "o": "food"}
_TYPES: dict[str, BuildingType] = {kind: kind for kind in TYPES}
# The coach calls the cards by these names. Farms and Markets go by their type's.
_NAMES = {
    "military": {"en": "Fort", "fr": "Fort"},
    "religious": {"en": "Temple", "fr": "Temple"},
    "political": {"en": "Palace", "fr": "Palais"},
}
# Each as its id, its type, its picture, its printed symbols, and its halves from the north, clockwise.
# In each round the learner is dealt the first four, and the rival the next.
_BUILDINGS = """
    i1  farm       windmill      o    ox*o
    i2  military   citadel       xx   x*ox
    i3  religious  shrine        *    o**o
    i4  market     balloon       o    *xox
    i5  farm       orchard       o    *o*o
    i6  military   forge         xx   *o*o
    i7  religious  temple        **   ox*x
    i8  political  senate        xo   x*xo
    j1  political  palace        xo   *oxx
    j2  farm       granary       o    *oxo
    j3  farm       terraces      o    oo**
    j4  religious  belfry        *    xx*o
    j5  military   ballista      xx   o***
    j6  military   watchtower    xx   oo*o
    j7  religious  obelisk       *    *oo*
    j8  market     caravanserai  *    xo*x
    k1  farm       orchard       o    *oo*
    k2  military   forge         xxx  o*x*
    k3  religious  temple        **   **oo
    k4  farm       windmill      oo   x*ox
    k5  farm       granary       o    *o*x
    k6  political  embassy       xo   **o*
    k7  market     bazaar        x    o*o*
    k8  religious  shrine        *    ox*x
"""


def setup() -> MuSetup:
    return {
        "rims": [_rim("ox* *xo xo* o*x"), _rim("o*x xxo xox x*o")],
        "starting_projects": [
            _project("well", "Well", "Puits", "oo", 3),
            _project("hearth", "Hearth", "Foyer", "*??", 4),
        ],
        "projects": [
            _project("arch", "Arch", "Arche", "xx", 2, {"when": "now", "verb": "victory"}),
            _project("drum", "Drum", "Tambour", "x", 1, {"when": "anytime", "verb": "rally", "amount": 3}),
            _project("library", "Library", "Bibliothèque", "**?", 5),
            _project("bridge", "Bridge", "Pont", "xxo?", 6),
            _project("silo", "Silo", "Silo", "ooo", 2, {"when": "end", "verb": "food", "amount": 2}),
            _project("bell", "Bell", "Cloche", "**o", 3, _point_per("religious")),
            _project("garden", "Garden", "Jardin", "o*?", 2, _point_per("farm")),
            _project("statue", "Statue", "Statue", "xx**", 7),
        ],
        "buildings": [_building(*line.split()) for line in _BUILDINGS.strip().splitlines()],
        "clashes": ["1", "c", "3", "a", "2"],
    }


def _symbols(signs: str) -> list[Symbol]:
    return [_SYMBOLS[sign] for sign in signs]


def _rim(sides: str) -> RimJson:
    return dict(zip(SIDES, map(_symbols, sides.split()), strict=True))


def _point_per(per: Per) -> EffectJson:
    return {"when": "end", "verb": "score", "amount": 1, "per": per}


def _project(
    art: str, english: str, french: str, signs: str, points: int, effect: EffectJson | None = None
) -> ProjectJson:
    slots: list[ProjectSlot] = ["any" if sign == "?" else _SYMBOLS[sign] for sign in signs]
    card: ProjectJson = {"id": art, "art": art, "name": {"en": english, "fr": french}, "slots": slots, "points": points}
    if effect:
        card["effect"] = effect
    return card


def _building(id: str, kind: str, art: str, printed: str, halves: str) -> BuildingJson:
    """A Market's one symbol is its token."""
    edges = dict(zip(SIDES, _symbols(halves), strict=True))
    card: BuildingJson = {"id": id, "type": _TYPES[kind], "art": art, "edges": edges, "symbols": {}}
    if kind in _NAMES:
        card["name"] = _NAMES[kind]
    if kind == "market":
        card["token"] = _SYMBOLS[printed]
    else:
        card["symbols"] = {_SYMBOLS[sign]: printed.count(sign) for sign in printed}
    return card
