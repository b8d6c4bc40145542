"""The rows of a Mū pack, and the words for their values."""

from typing import Annotated

from msgspec import Meta, Struct

from tablee.games.mu.cards import BuildingType, ProjectSlot, Symbol, Verb
from tablee.games.mu.json_types import Per, Timing
from tablee.packs import cells, limits
from tablee.packs.cells import Words
from tablee.packs.pack import Name
from tablee.packs.sheet import Column, Sheet

Symbols = Annotated[int, Meta(ge=0, le=limits.SYMBOLS)]
Points = Annotated[int, Meta(ge=0, le=limits.POINTS)]
Copies = Annotated[int, Meta(ge=0, le=limits.BUILDINGS)]


class BuildingRow(Struct, frozen=True, omit_defaults=True):
    name: Name = ""
    type: BuildingType | None = None
    force: Symbols = 0
    faith: Symbols = 0
    food: Symbols = 0
    token: Symbol | None = None
    north: Symbol | None = None
    east: Symbol | None = None
    south: Symbol | None = None
    west: Symbol | None = None
    count: Copies = 1
    # The name of one of our pictures, or the id of one of the pack's.
    art: Name = ""


class ProjectRow(Struct, frozen=True, omit_defaults=True):
    name: Name = ""
    starting: bool = False
    slots: tuple[ProjectSlot, ...] = ()
    points: Points = 0
    when: Timing | None = None
    verb: Verb | None = None
    amount: Points = 0
    symbol: Symbol | None = None
    per: Per | None = None
    count: Copies = 1
    art: Name = ""


class FaceRow(Struct, frozen=True, omit_defaults=True):
    # Faces that have the same name here are of one board.
    board: Name = ""
    north: tuple[Symbol, ...] = ()
    east: tuple[Symbol, ...] = ()
    south: tuple[Symbol, ...] = ()
    west: tuple[Symbol, ...] = ()


SYMBOL = Words[Symbol]({"force": "force", "faith": "faith, Foi", "food": "food, Nourriture"})
SLOT = Words[ProjectSlot](
    {
        "force": "force",
        "faith": "faith, Foi",
        "food": "food, Nourriture",
        "any": "any, of any kind, au choix, choix, n’importe lequel, n’importe, libre, joker, tout, *",
    }
)
_TYPES: dict[BuildingType, str] = {
    "military": "military, Military Building, militaire, Bâtiment militaire",
    "religious": "religious, Religious Building, religieux, Bâtiment religieux",
    "farm": "farm, Ferme",
    "political": "political, Political Building, politique, Bâtiment politique",
    "market": "market, Marché",
}
TYPE = Words(_TYPES)
WHEN = Words[Timing](
    {
        "now": "now, At once, Immédiatement, immédiat, maintenant",
        "anytime": "anytime, Any time, À tout moment",
        "end": "end, At the end, En fin de partie, fin de partie, à la fin, fin",
    }
)
VERB = Words[Verb](
    {
        "victory": "victory, Victory token, A Victory token, Victoire, jeton Victoire, Un jeton Victoire",
        "token": "token, jeton",
        "rally": "rally, force, ralliement, renfort",
        "mend": "mend, Remove a Damage marker, Retirez un jeton Dégât, retirer un Dégât, soigner",
        "repair": "repair, Repair a damaged slot, Réparez un emplacement détruit, réparer, réparation",
        "food": "food, Nourriture",
        "score": "score, points, décompte",
    }
)
_THINGS: dict[Per, str] = {
    "force_source": "force_source, Source de Force",
    "faith_source": "faith_source, Source de Foi",
    "food_source": "food_source, Source de Nourriture",
    "type": "type, type of Building, type de Bâtiment",
    "victory": "victory, Victory token, Victoire, jeton Victoire",
    "ruin": "ruin, damaged slot, ruine, emplacement détruit",
    "project": "project, complete Project, Projet, Projet complet",
    "line": "line, line of one type, rangée, ligne, rangée d’un seul type",
}
PER = Words[Per](dict([*_TYPES.items(), *_THINGS.items()]))

_SIDES = {"north": "Nord", "east": "Est", "south": "Sud", "west": "Ouest"}
_NAME = Column("name", "Nom", cells.name)
_COPIES = cells.whole(limits.BUILDINGS, if_empty=1)
# It may be a long path, which is looked up once the rows have been read.
_ART = Column("art", "picture, image, illustration, photo", str, optional=True)


def _board(cell: str) -> str:
    """A spreadsheet may write board 1 as 1.0."""
    return cells.name(cell.removesuffix(".0").removesuffix(",0"))


BUILDINGS = Sheet(
    "buildings.csv",
    "batiments",
    BuildingRow,
    _NAME,
    Column("type", "type de Bâtiment", TYPE.one),
    Column("force", "", cells.whole(limits.SYMBOLS)),
    Column("faith", "Foi", cells.whole(limits.SYMBOLS)),
    Column("food", "Nourriture", cells.whole(limits.SYMBOLS)),
    Column("token", "Jeton", SYMBOL.one),
    *(Column(side, french, SYMBOL.one) for side, french in _SIDES.items()),
    Column("count", "copies, Exemplaires, Nombre, Quantité", _COPIES, optional=True),
    _ART,
)
PROJECTS = Sheet(
    "projects.csv",
    "projets",
    ProjectRow,
    _NAME,
    Column("starting", "Départ, de départ, Projet de départ, initial", cells.yes),
    Column("slots", "Cases, Emplacements", SLOT.several),
    Column("points", "", cells.whole(limits.POINTS)),
    Column("when", "Quand, Moment", WHEN.one),
    Column("verb", "effect, Effet, Verbe", VERB.one),
    Column("amount", "Quantité, Montant, Valeur", cells.whole(limits.POINTS)),
    Column("symbol", "Symbole", SYMBOL.one),
    Column("per", "Par, Pour chaque", PER.one),
    Column("count", "copies, Exemplaires, Nombre", _COPIES, optional=True),
    _ART,
)
BOARDS = Sheet(
    "boards.csv",
    "plateaux",
    FaceRow,
    Column("board", "Plateau", _board),
    *(Column(side, french, SYMBOL.several) for side, french in _SIDES.items()),
)
