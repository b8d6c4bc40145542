"""Mū's actions. `parse_action` reads an action string, and `str` writes one."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import permutations

from msgspec import Struct

from tablee.games.mu.cards import SYMBOLS, Symbol
from tablee.games.mu.city_geometry import LINES, SLOTS, Line, SlotName


class Pick(Struct, frozen=True):
    play: str
    keep: str

    def __str__(self) -> str:
        return f"pick {self.play} {self.keep}"


class Place(Struct, frozen=True):
    slot: SlotName

    def __str__(self) -> str:
        return f"place {self.slot}"


class Token(Struct, frozen=True):
    symbol: Symbol
    project: str

    def __str__(self) -> str:
        return write_token(self.symbol, self.project)


class Use(Struct, frozen=True):
    project: str

    def __str__(self) -> str:
        return write_use(self.project)


class Mend(Struct, frozen=True):
    line: Line

    def __str__(self) -> str:
        return f"mend {self.line}"


class Repair(Struct, frozen=True):
    slot: SlotName

    def __str__(self) -> str:
        return f"repair {self.slot}"


class Destroy(Struct, frozen=True):
    slot: SlotName

    def __str__(self) -> str:
        return f"destroy {self.slot}"


class Pass(Struct, frozen=True):
    def __str__(self) -> str:
        return "pass"


Action = Pick | Place | Token | Use | Mend | Repair | Destroy | Pass

# The actions that name no card are few, so their strings are written once: by slot number, or by line.
PLACE = tuple(str(Place(slot)) for slot in SLOTS)
REPAIR = tuple(str(Repair(slot)) for slot in SLOTS)
DESTROY = tuple(str(Destroy(slot)) for slot in SLOTS)
MEND = {line: str(Mend(line)) for line in LINES}
PASS = str(Pass())

_CARDLESS: list[Action] = [*map(Place, SLOTS), *map(Repair, SLOTS), *map(Destroy, SLOTS), *map(Mend, LINES), Pass()]
_CARDLESS_BY_TEXT = {str(action): action for action in _CARDLESS}
_SYMBOL_BY_TEXT: dict[str, Symbol] = {symbol: symbol for symbol in SYMBOLS}


# Large enough for every action with the built-in cards.
@lru_cache(maxsize=8192)
def parse_action(text: str) -> Action:
    """The action, whether or not it is legal now, or ValueError."""
    match text.split(" "):
        case ["pick", play, keep]:
            return Pick(play, keep)
        case ["token", symbol, project] if symbol in _SYMBOL_BY_TEXT:
            return Token(_SYMBOL_BY_TEXT[symbol], project)
        case ["use", project]:
            return Use(project)
    if text not in _CARDLESS_BY_TEXT:
        raise ValueError(f"{text!r} is not an action of Mū")
    return _CARDLESS_BY_TEXT[text]


# The rules list legal actions through these, which is quicker than building each action to write it.


def write_picks(hand: Sequence[str]) -> list[str]:
    """Every pick from a hand."""
    return [f"pick {play} {keep}" for play, keep in permutations(hand, 2)]


def write_token(symbol: Symbol, project: str) -> str:
    return f"token {symbol} {project}"


def write_use(project: str) -> str:
    return f"use {project}"
