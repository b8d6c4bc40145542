"""The actions of Fondations. Their strings are read and written here, and nowhere else."""

from functools import lru_cache
from typing import ClassVar, Literal

from msgspec import Struct

from tablee.games.fondations.json_types import Piece, Troop

Verb = Literal[
    "lay", "settle", "birth", "muster", "move", "found", "upgrade", "recruit", "attack", "siege", "slay", "end"
]


class _Action(Struct, frozen=True):
    verb: ClassVar[Verb]


class _OnSite(_Action, frozen=True):
    site: str

    @property
    def text(self) -> str:
        return f"{self.verb} {self.site}"


class _OnCorner(_Action, frozen=True):
    corner: str

    @property
    def text(self) -> str:
        return f"{self.verb} {self.corner}"


class _NewTroop(_Action, frozen=True):
    piece: ClassVar[Troop]
    site: str
    corner: str

    @property
    def text(self) -> str:
        return f"{self.verb} {self.site} {self.corner}"


class Lay(_OnSite, frozen=True):
    verb = "lay"


class Settle(_OnSite, frozen=True):
    verb = "settle"


class Birth(_NewTroop, frozen=True):
    verb = "birth"
    piece = "unit"


class Muster(_NewTroop, frozen=True):
    verb = "muster"
    piece = "army"


class Step(_Action, frozen=True):
    """Between two corners, or for the founder between two sites."""

    verb = "move"
    piece: Piece
    start: str
    to: str

    @property
    def text(self) -> str:
        return f"move {self.piece} {self.start} {self.to}"


class Found(_OnSite, frozen=True):
    verb = "found"


class Upgrade(_OnSite, frozen=True):
    verb = "upgrade"


class Recruit(_OnCorner, frozen=True):
    verb = "recruit"


class Attack(_OnCorner, frozen=True):
    verb = "attack"


class Siege(_Action, frozen=True):
    verb = "siege"
    site: str
    piece: Troop
    # The army's corner, or each unit's.
    corners: tuple[str, ...]

    @property
    def text(self) -> str:
        return f"siege {self.site} {'army' if self.piece == 'army' else 'units'} {' '.join(self.corners)}"


class Slay(_OnSite, frozen=True):
    verb = "slay"


class EndTurn(_Action, frozen=True):
    verb = "end"

    @property
    def text(self) -> str:
        return "end"


# The actions that cost points.
PointAction = Found | Upgrade | Recruit | Attack | Siege | Slay
Action = Lay | Settle | Birth | Muster | Step | PointAction | EndTurn

END = EndTurn().text
_PIECES: dict[str, Piece] = {"unit": "unit", "army": "army", "founder": "founder"}


@lru_cache(maxsize=4096)
def parse_action(text: str) -> Action:
    """The action that a string names, whether or not it is legal, or ValueError."""
    match text.split():
        case ["lay", site]:
            return Lay(site)
        case ["settle", site]:
            return Settle(site)
        case ["birth", site, corner]:
            return Birth(site, corner)
        case ["muster", site, corner]:
            return Muster(site, corner)
        case ["move", piece, start, to] if piece in _PIECES:
            return Step(_PIECES[piece], start, to)
        case ["found", site]:
            return Found(site)
        case ["upgrade", site]:
            return Upgrade(site)
        case ["recruit", corner]:
            return Recruit(corner)
        case ["attack", corner]:
            return Attack(corner)
        case ["siege", site, "army", corner]:
            return Siege(site, "army", (corner,))
        case ["siege", site, "units", *corners]:
            return Siege(site, "unit", tuple(corners))
        case ["slay", site]:
            return Slay(site)
        case ["end"]:
            return EndTurn()
    raise ValueError(f"not an action of Fondations: {text!r}")


def parse_step(text: str) -> Step:
    action = parse_action(text)
    if not isinstance(action, Step):
        raise ValueError(f"not a step: {text!r}")
    return action


def place_of(action: Action) -> str:
    """Where an action takes effect: the site or corner that it names, or that its piece arrives on."""
    if isinstance(action, Birth | Muster | Recruit | Attack):
        return action.corner
    if isinstance(action, Step):
        return action.to
    if isinstance(action, EndTurn):
        raise ValueError("the end of a turn has no place")
    return action.site


def new_troop(piece: Troop, site: str, corner: str) -> Birth | Muster:
    return Birth(site, corner) if piece == "unit" else Muster(site, corner)
