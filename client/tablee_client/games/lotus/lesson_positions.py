"""The set-up of the lesson of The White Lotus, and the late position that it jumps to."""

from tablee.games.lotus.json_types import LotusSetup, LotusView
from tablee.games.lotus.maps import maps
from tablee.games.lotus.tiles import Kind

# A released map never changes under its name.
_MAP = "china-short"
_FIRST: dict[str, Kind] = {
    "p2": "village",
    "p5": "village",
    "p6": "palace",
    "p7": "temple",
    "p10": "village",
    "p11": "fortress",
    "p12": "paddy",
}
_LATER: dict[str, Kind] = {
    "p1": "village",
    "p3": "paddy",
    "p16": "fortress",
    "p15": "village",
    "p0": "palace",
    "p4": "temple",
    "p8": "village",
    "p9": "fortress",
    "p13": "paddy",
    "p14": "paddy",
    "p18": "village",
    "p17": "palace",
}
_LAST = "p17"
_OWNED = ("p6 p7 p10 p12 p15 p16", "p0 p1 p5 p9 p13 p14", "p2 p3 p4 p8 p11 p18")
# Points, influence and combat.
_AID: dict[Kind, tuple[int, int, int]] = {
    "palace": (3, 1, 0),
    "temple": (2, 1, 0),
    "fortress": (1, 0, 2),
    "paddy": (1, 1, 0),
    "village": (1, 0, 0),
}


def setup() -> LotusSetup:
    return {
        "map": _MAP,
        "neighbours": maps()[_MAP].neighbours,
        "dragons": ["p16", "p17", "p18"],
        "tiles": _FIRST,
        "bag": list(_LATER.values()),
        "emperor": 2,
        "aid": {
            kind: {"points": points, "influence": influence, "combat": combat}
            for kind, (points, influence, combat) in _AID.items()
        },
    }


def last_conflict(view: LotusView) -> LotusView:
    owners = {id: seat for seat, land in enumerate(_OWNED) for id in land.split()}
    counts = zip(view["players"], (9, 7, 2), (1, 3, 0), strict=True)
    return {
        **view,
        "year": 5,
        "phase": "strike",
        "conflict": _LAST,
        "queue": [],
        "bag": {},
        "last_vote": None,
        "provinces": {
            id: {"tile": tile, "owner": owners.get(id), "markers": [0, 1] if id == _LAST else []}
            for id, tile in (_FIRST | _LATER).items()
        },
        "players": [{**each, "influence": left, "victories": won, "markers": 0} for each, left, won in counts],
    }
