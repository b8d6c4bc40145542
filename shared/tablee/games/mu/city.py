"""A player's city: Buildings, whole Sources, Damage markers and ruins."""

from typing import Self

from msgspec import Struct

from tablee.games.mu.cards import Building, Rim, Symbol
from tablee.games.mu.city_geometry import LINES, LINES_THROUGH, NEIGHBOURS, OPPOSITE, RIM, Line


class Source(Struct, frozen=True):
    """A whole Source, on one side of a slot. `other` is the slot across it, or RIM."""

    symbol: Symbol
    slot: int
    side: int
    other: int


class City:
    __slots__ = ("damaged", "markers", "rim", "slots", "sources")

    def __init__(self, rim: Rim) -> None:
        self.rim = rim
        self.slots: list[Building | None] = [None] * 9
        self.sources: tuple[Source, ...] = ()
        self.damaged: tuple[int, ...] = ()
        self.markers: tuple[Line, ...] = ()

    def copy(self) -> Self:
        new = object.__new__(type(self))
        new.rim, new.slots, new.sources = self.rim, self.slots[:], self.sources
        new.damaged, new.markers = self.damaged, self.markers
        return new

    def empty_slots(self) -> list[int]:
        return [slot for slot, building in enumerate(self.slots) if building is None]

    def standing(self) -> dict[int, Building]:
        return {slot: card for slot, card in enumerate(self.slots) if card is not None and slot not in self.damaged}

    def sources_made_by(self, building: Building, slot: int) -> list[Source]:
        """The whole Sources that this Building would make on this slot."""
        made, halves = [], building.halves
        for side, other in enumerate(NEIGHBOURS[slot]):
            if other == RIM:
                facing = self.rim.half(slot, side)
            elif (neighbour := self.slots[other]) is not None:
                facing = neighbour.halves[OPPOSITE[side]]
            else:
                continue
            if facing == halves[side]:
                made.append(Source(facing, slot, side, other))
        return made

    def build(self, building: Building, slot: int) -> list[Source]:
        made = self.sources_made_by(building, slot)
        self.slots[slot] = building
        self.sources += tuple(made)
        return made

    def force(self, line: Line) -> int:
        """Force printed on the line's standing Buildings, plus its whole Force Sources, each once."""
        slots = LINES[line]
        total = 0
        for slot in slots:
            if (building := self.slots[slot]) is not None and slot not in self.damaged:
                total += building.symbols.get("force", 0)
        for source in self.sources:
            if source.symbol == "force" and (source.slot in slots or source.other in slots):
                total += 1
        return total

    def crossed_slots(self) -> list[int]:
        """Where a marked column meets a marked row."""
        marked = self.markers
        if len(marked) < 2:
            return []
        return [slot for slot, (column, row) in enumerate(LINES_THROUGH) if column in marked and row in marked]

    def damage(self, slot: int) -> None:
        self.damaged += (slot,)
        self.markers = tuple(line for line in self.markers if slot not in LINES[line])

    def mend(self, line: Line) -> None:
        self.markers = tuple(marked for marked in self.markers if marked != line)

    def repair(self, slot: int) -> None:
        self.damaged = tuple(damaged for damaged in self.damaged if damaged != slot)
