"""A problem of a pack, with its place."""

from collections.abc import Sequence
from typing import NamedTuple

from tablee.engine.errors import Problem

# The row of the first card in a file that we write: the header is row 1.
FIRST_ROW = 2


class Fault(NamedTuple):
    problem: Problem
    file: str = ""
    # As a spreadsheet or an editor counts, from 1. It is 0 for a fault of the whole file.
    row: int = 0
    column: str = ""
    # The columns, of any row, that it was worked out from.
    depends_on: tuple[str, ...] = ()

    def __str__(self) -> str:
        parts = (self.file, self.row and f"row {self.row}", self.column and f"column {self.column}")
        place = ", ".join(part for part in parts if part)
        return f"{place}: {self.problem}" if place else str(self.problem)


class Origin(NamedTuple):
    """Where a sheet's rows were read, and which cells could not be."""

    file: str
    rows: list[int]
    # As (row, column). Row 0 stands for the whole file, and "" for every column.
    unread: set[tuple[int, str]]

    def placed(self, fault: Fault) -> Fault | None:
        """A fault of the content, at its row in the file. None if it may only follow from what could not be read."""
        row = fault.row and self.rows[fault.row - FIRST_ROW]
        for at, column in self.unread:
            in_its_cell = column in (fault.column, "") and (at in (0, row) or not row)
            if in_its_cell or (fault.depends_on and column in ("", *fault.depends_on)):
                return None
        return fault._replace(file=self.file, row=row)


class InvalidPack(ValueError):
    """Every fault that was found."""

    def __init__(self, faults: Sequence[Fault]) -> None:
        super().__init__(faults)
        self.faults = list(faults)

    def __str__(self) -> str:
        return "\n".join(map(str, self.faults))
