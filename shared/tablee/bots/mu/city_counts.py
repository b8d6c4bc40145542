"""A city as a tuple of counts, so that trying a Building on a slot is one addition."""

from collections.abc import Iterable
from functools import lru_cache
from operator import add
from typing import NamedTuple

from tablee.bots.mu.source_bitmasks import half
from tablee.games.mu.cards import SYMBOLS, TYPES, Building, BuildingType, Symbol
from tablee.games.mu.city import City
from tablee.games.mu.city_geometry import LINES, LINES_THROUGH, NEIGHBOURS, RIM

Counts = tuple[float, ...]
# An index into `Counts`, and what to add there.
Change = tuple[int, float]

POINTS, FOOD, NEED, RALLY, VICTORY, RUIN, PROJECT = range(7)
STANDING = {kind: PROJECT + 1 + index for index, kind in enumerate(TYPES)}
SOURCES = {symbol: max(STANDING.values()) + 1 + index for index, symbol in enumerate(SYMBOLS)}
# Each of these three starts a run of one count for each line: add the line's number.
FORCE = max(SOURCES.values()) + 1
BUILT = FORCE + len(LINES)
LINE_TYPES = BUILT + len(LINES)
LINE_NUMBER = {line: number for number, line in enumerate(LINES)}
NO_COUNTS: Counts = (0,) * (LINE_TYPES + len(LINES))
# Where to find what a `score` effect counts. `type` and `line` have no count of their own.
INDEX_OF_PER: dict[str, int] = {
    "victory": VICTORY,
    "ruin": RUIN,
    "project": PROJECT,
    **{kind: STANDING[kind] for kind in TYPES},
    **{f"{symbol}_source": index for symbol, index in SOURCES.items()},
}
# A line's types add up as digits in base 4, so that the sum tells how many there are of each.
TYPE_DIGIT = {kind: 4**index for index, kind in enumerate(TYPES)}
_LINE_NUMBERS_AT = [[LINE_NUMBER[line] for line in lines] for lines in LINES_THROUGH]


def plus(one: Counts, other: Counts) -> Counts:
    return tuple(map(add, one, other))


def counts_of(changes: Iterable[Change]) -> Counts:
    counts = list(NO_COUNTS)
    for index, amount in changes:
        counts[index] += amount
    return tuple(counts)


def harvest_changes(symbol: Symbol, amount: int = 1) -> list[Change]:
    """What a symbol brings at the Harvest."""
    return [(FOOD, amount)] if symbol == "food" else [(POINTS, amount)] if symbol == "faith" else []


class BuildingKey(NamedTuple):
    """All that the rules read on a Building, in a form that a cache can hash."""

    type: BuildingType
    symbols: tuple[tuple[Symbol, int], ...]
    halves: tuple[Symbol, ...]
    token: Symbol | None


def building_key(card: Building) -> BuildingKey:
    return BuildingKey(card.type, tuple(card.symbols.items()), card.halves, card.token)


@lru_cache(maxsize=16384)
def placement_counts(card: BuildingKey, slot: int, joined: int, ruin: bool) -> tuple[Counts, tuple[Symbol, ...]]:
    """What a Building adds on a slot, with these halves joined, and the tokens that it gives."""
    lines = _LINE_NUMBERS_AT[slot]
    changes: list[Change] = [(BUILT + line, 1) for line in lines]
    tokens = [card.token] if card.token and not ruin else []
    if not ruin:
        changes += [(NEED, 1), (STANDING[card.type], 1)]
        changes += [(LINE_TYPES + line, TYPE_DIGIT[card.type]) for line in lines]
        for symbol, amount in card.symbols:
            changes += _symbol_changes(symbol, amount, lines)
    for side, symbol in enumerate(card.halves):
        if joined & half(side, symbol):
            tokens.append(symbol)
            other = NEIGHBOURS[slot][side]
            touched = {*lines, *(_LINE_NUMBERS_AT[other] if other != RIM else ())}
            changes += [(SOURCES[symbol], 1), *_symbol_changes(symbol, 1, touched)]
    return counts_of(changes), tuple(sorted(tokens))


def city_counts(city: City) -> Counts:
    joined = [0] * 9
    for source in city.sources:
        joined[source.slot] |= half(source.side, source.symbol)
    parts = [
        placement_counts(building_key(card), slot, joined[slot], slot in city.damaged)[0]
        for slot, card in enumerate(city.slots)
        if card is not None
    ]
    return tuple(map(sum, zip(counts_of([(RUIN, len(city.damaged))]), *parts, strict=True)))


def _symbol_changes(symbol: Symbol, amount: int, lines: Iterable[int]) -> list[Change]:
    return [(FORCE + line, amount) for line in lines] if symbol == "force" else harvest_changes(symbol, amount)
