"""What a city's empty slots promise: how well the deck's Buildings fit the half-Sources around them."""

from collections.abc import Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from tablee.bots.mu.source_bitmasks import half, halves_at, halves_joined
from tablee.games.mu.cards import SYMBOLS, Symbol
from tablee.games.mu.city_geometry import LINES, NEIGHBOURS, RIM

# Sets of slots are bits too.
SLOTS_IN = [tuple(slot for slot in range(9) if slots >> slot & 1) for slots in range(512)]
AROUND_SLOT = [0xFFF << 12 * slot for slot in range(9)]
OF_SYMBOL = [sum(half(side, symbol) for side in range(4)) for symbol in SYMBOLS]
NAMES = (
    "force sources", "faith sources", "food sources", "inner sides", "outer sides", "food halves", "enclosed slots",
    "cards joining 2", "cards joining 3", "cards joining 4", "cards wasting none",
)  # fmt: skip
# A slot is filled with about the best of this many cards.
_CARDS_TO_CHOOSE = 2.5
_FORCE_HALVES = [
    sum(
        half(side, "force") << 12 * slot
        for slot in range(9)
        for side in range(4)
        if slot in line or NEIGHBOURS[slot][side] in line
    )
    for line in LINES.values()
]
_FOOD_HALVES = sum(OF_SYMBOL[2] << 12 * slot for slot in range(9))


class Prospect(NamedTuple):
    """What may still add Force to a line. `pack` makes it a small number, which is quicker to hash."""

    to_build: int
    empty: int
    force_halves: int

    def pack(self) -> int:
        return self.to_build << 8 | self.empty << 5 | self.force_halves

    @staticmethod
    def unpack(packed: int) -> "Prospect":
        return Prospect(packed >> 8 & 15, packed >> 5 & 7, packed & 31)


class DeckFit:
    """Sets of cards are bits, in the deck's order."""

    def __init__(self, halves: Sequence[tuple[Symbol, ...]]) -> None:
        self._cards = [*map(halves_joined, halves)]
        self._weights = best_of_weights(len(halves), _CARDS_TO_CHOOSE)
        self._slot = cache(self._read_slot)

    def features(self, empty: int, facing: int) -> tuple[float, ...]:
        """As in NAMES. `facing` holds the halves around the empty slots, and no others."""
        force = faith = food = 0.0
        two = three = four = clean = enclosed = 0
        for slot in SLOTS_IN[empty]:
            fit = self._slot(facing >> 12 * slot & 0xFFF)
            force += fit[0]
            faith += fit[1]
            food += fit[2]
            two |= fit[3]
            three |= fit[4]
            four |= fit[5]
            clean |= fit[6]
            enclosed += fit[7]
        cards = len(self._cards)
        return (
            force, faith, food, _inner_sides(empty), facing.bit_count(), (facing & _FOOD_HALVES).bit_count(), enclosed,
            two.bit_count() / cards, three.bit_count() / cards, four.bit_count() / cards, clean.bit_count() / cards,
        )  # fmt: skip

    def _read_slot(self, around: int) -> tuple[float, float, float, int, int, int, int, bool]:
        """The Sources of each symbol to expect; the cards that join 2, 3, 4 and all halves; whether it is enclosed."""
        joined, sides = [card & around for card in self._cards], around.bit_count()
        ranked = sorted(joined, key=lambda halves: (halves.bit_count(), halves & OF_SYMBOL[2]), reverse=True)
        force, faith, food = (
            sum(weight * (halves & symbol).bit_count() for weight, halves in zip(self._weights, ranked, strict=True))
            for symbol in OF_SYMBOL
        )
        two, three, four, clean = (
            sum(1 << card for card, halves in enumerate(joined) if halves.bit_count() >= least)
            for least in (2, 3, 4, max(2, sides))
        )
        return force, faith, food, two, three, four, clean, sides == 4


@lru_cache(maxsize=8)
def deck_fit(halves: tuple[tuple[Symbol, ...], ...]) -> DeckFit:
    return DeckFit(halves)


def best_of_weights(count: int, drawn: float) -> list[float]:
    """For things ranked best first, the chance that each is the best of so many drawn."""
    return [(1 - rank / count) ** drawn - (1 - (rank + 1) / count) ** drawn for rank in range(count)]


def only_around(empty: int, facing: int) -> int:
    return sum(halves_at(facing, slot) << 12 * slot for slot in SLOTS_IN[empty])


def prospects(empty: int, facing: int) -> list[int]:
    """A packed `Prospect` for each line."""
    return [each + (facing & halves).bit_count() for each, halves in _line_prospects(empty)]


@cache
def _line_prospects(empty: int) -> list[tuple[int, int]]:
    slots = SLOTS_IN[empty]
    packed = [Prospect(len(slots), sum(slot in slots for slot in line), 0).pack() for line in LINES.values()]
    return [*zip(packed, _FORCE_HALVES, strict=True)]


@cache
def _inner_sides(empty: int) -> int:
    slots = SLOTS_IN[empty]
    return sum(other != RIM and other in slots for slot in slots for other in NEIGHBOURS[slot]) // 2
