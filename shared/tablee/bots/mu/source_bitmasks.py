"""Sets of half-Sources as bits, so that the Sources that a placement makes are found with one `&`.

A slot has twelve bits: one for each symbol on each side. A city has those of its nine slots, one after another.
"""

from functools import cache, lru_cache

from tablee.games.mu.cards import SYMBOLS, Symbol
from tablee.games.mu.city import City
from tablee.games.mu.city_geometry import NEIGHBOURS, OPPOSITE, RIM

_SLOT_BITS = 12
_SLOT_MASK = (1 << _SLOT_BITS) - 1


@cache
def half(side: int, symbol: Symbol) -> int:
    """The bit for this symbol on this side of a slot."""
    return 1 << len(SYMBOLS) * side + SYMBOLS.index(symbol)


def halves_at(city_halves: int, slot: int) -> int:
    """One slot's part of a city's set."""
    return city_halves >> _SLOT_BITS * slot & _SLOT_MASK


def halves_facing(city: City) -> int:
    """For the whole city, the halves that face each slot."""
    bits = 0
    for slot, card in enumerate(city.slots):
        if card is not None:
            bits |= halves_shown(card.halves)[slot]
            continue
        for side, other in enumerate(NEIGHBOURS[slot]):
            if other == RIM:
                bits |= _half_at(slot, side, city.rim.half(slot, side))
    return bits


@lru_cache(maxsize=512)
def halves_shown(halves: tuple[Symbol, ...]) -> list[int]:
    """For each slot, the halves that a Building there shows to its neighbours."""
    return [
        sum(_half_at(other, OPPOSITE[side], halves[side]) for side, other in enumerate(around) if other != RIM)
        for around in NEIGHBOURS
    ]


@lru_cache(maxsize=512)
def halves_joined(halves: tuple[Symbol, ...]) -> int:
    """The halves around its slot that a Building would join."""
    return sum(half(side, symbol) for side, symbol in enumerate(halves))


@cache
def _half_at(slot: int, side: int, symbol: Symbol) -> int:
    return half(side, symbol) << _SLOT_BITS * slot
