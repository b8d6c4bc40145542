"""A city as a row of counts, so that trying a Building on a slot is one addition."""

from collections.abc import Iterable
from functools import lru_cache
from operator import add
from typing import NamedTuple

from tablee.games.mu.board import LINES, NEIGHBOURS, RIM
from tablee.games.mu.cards import SYMBOLS, TYPES, Building, BuildingType, Symbol
from tablee.games.mu.city import City

Tally = tuple[float, ...]
_NAMES = (
    *("points", "food", "need", "rally", "victory", "ruin", "project"),
    *TYPES,
    *(f"{symbol}_source" for symbol in SYMBOLS),
    *(f"{count} {line}" for count in ("force", "built", "types") for line in LINES),
)
AT = {name: index for index, name in enumerate(_NAMES)}
POINTS, FOOD, NEED, RALLY, VICTORY, RUIN, PROJECT = range(7)
FORCE, BUILT, LINE_TYPES = AT["force a"], AT["built a"], AT["types a"]
# A line's types add up as digits in base 4, so that the sum tells how many there are of each.
TYPE_DIGIT = {kind: 4**index for index, kind in enumerate(TYPES)}
NOTHING: Tally = (0,) * len(_NAMES)
_LINES_AT = [[line for line, slots in LINES.items() if slot in slots] for slot in range(9)]
_BIT = {symbol: 1 << index for index, symbol in enumerate(SYMBOLS)}


def plus(one: Tally, other: Tally) -> Tally:
    return tuple(map(add, one, other))


def tally_of(counts: Iterable[tuple[str, float]]) -> Tally:
    tally = list(NOTHING)
    for name, count in counts:
        tally[AT[name]] += count
    return tuple(tally)


def yields(symbol: str | None, count: int = 1) -> list[tuple[str, float]]:
    """What a symbol brings at the Harvest."""
    return [("food", count)] if symbol == "food" else [("points", count)] if symbol == "faith" else []


class Tile(NamedTuple):
    """All that matters of a Building."""

    type: BuildingType
    symbols: tuple[tuple[Symbol, int], ...]
    halves: tuple[Symbol, ...]
    token: Symbol | None


def tile(card: Building) -> Tile:
    return Tile(card.type, tuple(card.symbols.items()), card.halves, card.token)


def _half(slot: int, side: int, symbol: Symbol) -> int:
    """The bit for this half-Source facing this side of a slot: there are twelve to a slot."""
    return _BIT[symbol] << 12 * slot + 3 * side


@lru_cache(maxsize=512)
def shown(halves: tuple[Symbol, ...]) -> list[int]:
    """For each slot, the halves that a Building there shows to its neighbours."""
    return [
        sum(_half(other, (side + 2) % 4, halves[side]) for side, other in enumerate(NEIGHBOURS[slot]) if other != RIM)
        for slot in range(9)
    ]


def facing(city: City) -> int:
    """The halves that face each slot."""
    bits = 0
    for slot, card in enumerate(city.slots):
        if card is not None:
            bits |= shown(card.halves)[slot]
            continue
        for side, other in enumerate(NEIGHBOURS[slot]):
            if other == RIM:
                bits |= _half(slot, side, city.rim.half(slot, side))
    return bits


@lru_cache(maxsize=512)
def wanted(halves: tuple[Symbol, ...]) -> int:
    """The halves that a Building would join."""
    return sum(_half(0, side, symbol) for side, symbol in enumerate(halves))


@lru_cache(maxsize=16384)
def placing(card: Tile, slot: int, joined: int, ruin: bool) -> tuple[Tally, tuple[Symbol, ...]]:
    """What a Building adds on a slot, with these halves joined, and the tokens that it gives."""
    counts: list[tuple[str, float]] = [(f"built {line}", 1) for line in _LINES_AT[slot]]
    tokens = [card.token] if card.token and not ruin else []
    if not ruin:
        counts += [("need", 1), (card.type, 1), *((f"types {line}", TYPE_DIGIT[card.type]) for line in _LINES_AT[slot])]
        for symbol, count in card.symbols:
            counts += yields(symbol, count) or [(f"force {line}", count) for line in _LINES_AT[slot]]
    for side, symbol in enumerate(card.halves):
        if joined & _half(0, side, symbol):
            tokens.append(symbol)
            other = NEIGHBOURS[slot][side]
            lines = {*_LINES_AT[slot], *(_LINES_AT[other] if other != RIM else ())}
            counts += [(f"{symbol}_source", 1), *(yields(symbol) or [(f"force {line}", 1) for line in lines])]
    return tally_of(counts), tuple(sorted(tokens))


def city_tally(city: City) -> Tally:
    joined = [0] * 9
    for symbol, slot, side, _ in city.sources:
        joined[slot] |= _half(0, side, symbol)
    parts = [
        placing(tile(card), slot, joined[slot], slot in city.damaged)[0]
        for slot, card in enumerate(city.slots)
        if card is not None
    ]
    return tuple(map(sum, zip(tally_of([("ruin", len(city.damaged))]), *parts, strict=True)))
