"""A CSV file of a pack: finding its header, reading its rows, and writing it."""

import csv
import io
from collections.abc import Callable, Iterator, Sequence
from itertools import islice
from typing import Generic, NamedTuple, TypeVar

from msgspec import Struct

from tablee.engine.errors import CodedError, Problem, quoted
from tablee.packs import limits, problems
from tablee.packs.cells import folded, nearest, trimmed
from tablee.packs.faults import FIRST_ROW, Fault, Origin
from tablee.packs.files import PackFiles
from tablee.system.spreadsheet import to_csv, unescaped

R = TypeVar("R", bound=Struct)
_SEPARATORS = ",;\t|"
# How many filled rows may come before the header.
_TITLE_ROWS = 30
# An extra column this like a missing one is taken for a misspelling.
_LIKENESS = 0.8


class Column(NamedTuple):
    name: str
    # Other spellings, mostly French, separated by commas.
    others: str
    read: Callable[[str], object]
    optional: bool = False
    # What separates the values of a list.
    joiner: str = " "

    @property
    def spellings(self) -> list[str]:
        return [self.name, *self.others.split(", ")]


class _Header(NamedTuple):
    separator: str
    row: int
    cells: list[str]
    # Each known column, with its positions.
    places: dict[str, list[int]]


class Sheet(Generic[R]):
    def __init__(self, file: str, french: str, row_type: Callable[..., R], *columns: Column) -> None:
        """Each column is a field of the row's type, whose default stands in for a cell that cannot be read."""
        self.file = file
        self._french = french
        self._row_type = row_type
        self._columns = {column.name: column for column in columns}
        self._names = {folded(each): column.name for column in columns for each in column.spellings if each}

    def fault(self, problem: Problem, index: int | None = None, column: str = "", *depends_on: str) -> Fault:
        return Fault(problem, self.file, 0 if index is None else index + FIRST_ROW, column, depends_on)

    def write(self, rows: Sequence[R]) -> bytes:
        columns = self._columns.values()
        cells = ([_cell(getattr(row, each.name), each.joiner) for each in columns] for row in rows)
        return to_csv([list(self._columns), *cells])

    def read(self, files: PackFiles) -> list[R] | None:
        """None if the file is left out."""
        if (name := files.find(self.file, self._french)) is None:
            return None
        origin = files.origins[self.file] = Origin(name, [], set())
        text = files.text(name)
        if text is None or (header := self._find_header(text)) is None:
            origin.unread.add((0, ""))
            files.faults += [Fault(problems.NoHeader(", ".join(self._columns)), name)] * (text is not None)
            return []
        faults = [Fault(problem, name, header.row, column) for problem, column in self._header_problems(header)]
        origin.unread.update((0, fault.column) for fault in faults)
        rows, number = list[R](), 0
        try:
            for number, cells in _rows(text, header.separator):
                if number > header.row and any(cells) and cells != header.cells:
                    if len(rows) == limits.ROWS:
                        faults.append(Fault(problems.TooManyRows(limits.ROWS), name, number))
                        origin.unread.add((number, ""))
                        break
                    rows.append(self._read_row(header, cells, number, origin, faults))
                    origin.rows.append(number)
        except csv.Error:
            faults.append(Fault(problems.BrokenQuotes(), name, number + 1))
            origin.unread.add((number + 1, ""))
        files.faults += faults
        return rows

    def _find_header(self, text: str) -> _Header | None:
        """The row, and the separator, that name most columns."""
        found = []
        for separator in _SEPARATORS:
            filled = ((number, cells) for number, cells in _rows(text, separator) if any(cells))
            try:
                for number, cells in islice(filled, _TITLE_ROWS):
                    places: dict[str, list[int]] = {}
                    for place, cell in enumerate(cells):
                        if column := self._names.get(folded(cell).strip(" *:?")):
                            places.setdefault(column, []).append(place)
                    found.append(_Header(separator, number, cells, places))
            except csv.Error:
                continue
        best = max(found, key=lambda each: len(each.places), default=None)
        return best if best and len(best.places) > 1 else None

    def _header_problems(self, header: _Header) -> Iterator[tuple[Problem, str]]:
        taken = {place for places in header.places.values() for place in places}
        extra = [cell for place, cell in enumerate(header.cells) if cell and place not in taken][: limits.ROWS]
        for name, column in self._columns.items():
            if len(header.places.get(name, ())) > 1:
                yield problems.ColumnTwice(), name
            elif name not in header.places:
                likeness = _LIKENESS if column.optional else _LIKENESS - 0.2
                near = [(cell, word) for cell in extra if (word := nearest(cell, column.spellings, likeness))]
                if near:
                    yield problems.UnknownColumn(*map(quoted, near[0])), name
                elif not column.optional:
                    yield problems.MissingColumn(), name

    def _read_row(self, header: _Header, cells: list[str], number: int, origin: Origin, faults: list[Fault]) -> R:
        values = {}
        if any(cells[len(header.cells) :]):
            faults.append(Fault(problems.TooManyCells(), origin.file, number))
            origin.unread.add((number, ""))
            return self._row_type()
        for name, (place, *_others) in header.places.items():
            try:
                values[name] = self._columns[name].read(cells[place] if place < len(cells) else "")
            except CodedError as error:
                faults.append(Fault(error.as_problem(), origin.file, number, name))
                origin.unread.add((number, name))
        return self._row_type(**values)


def _rows(text: str, separator: str) -> Iterator[tuple[int, list[str]]]:
    """May raise csv.Error."""
    for number, cells in enumerate(csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True), 1):
        # A quote that is never closed would swallow the rows after it.
        if any(cell.count("\n") and cell.count(separator) >= len(cells) + 3 for cell in cells[-1:]):
            raise csv.Error
        yield number, [unescaped(trimmed(cell)) for cell in cells]


def _cell(value: object, joiner: str) -> str | int | float:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, tuple):
        return joiner.join(value)
    if isinstance(value, int | float):
        return int(value) if value == int(value) else value
    return "" if value is None else str(value)
