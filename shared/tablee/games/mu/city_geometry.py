"""The geometry of a 3×3 city. Slots are numbered row by row from the north-west, and sides clockwise from the north."""

from typing import Literal, get_args

Line = Literal["a", "b", "c", "1", "2", "3"]
SlotName = Literal["a1", "b1", "c1", "a2", "b2", "c2", "a3", "b3", "c3"]
Side = Literal["north", "east", "south", "west"]

COLUMNS: tuple[Line, ...] = ("a", "b", "c")
ROWS: tuple[Line, ...] = ("1", "2", "3")
SIDES: tuple[Side, ...] = get_args(Side)
SLOTS: tuple[SlotName, ...] = get_args(SlotName)
SLOT = {name: slot for slot, name in enumerate(SLOTS)}
# The slots of each line, and the column and the row of each slot.
LINES = {line: tuple(slot for slot, name in enumerate(SLOTS) if line in name) for line in COLUMNS + ROWS}
LINES_THROUGH = tuple((column, row) for row in ROWS for column in COLUMNS)
OPPOSITE = (2, 3, 0, 1)
RIM = -1


def _beside(slot: int, east: int, south: int) -> int:
    column, row = slot % 3 + east, slot // 3 + south
    return row * 3 + column if 0 <= column < 3 and 0 <= row < 3 else RIM


# For each slot, what lies on each of its SIDES.
NEIGHBOURS = tuple(tuple(_beside(slot, *step) for step in ((0, -1), (1, 0), (0, 1), (-1, 0))) for slot in range(9))
