"""Writing CSV files that a spreadsheet opens rightly, and in which no text becomes a formula."""

import csv
import io
import re
from collections.abc import Iterable

# Where a cell could begin, also if the file is opened with another separator than ours.
_CELL_START = r"((?:^|[,;\t\r\n])[\s\"]*)"
_FORMULA = re.compile(_CELL_START + r"(?='*[=+\-@])")
_ESCAPED = re.compile(_CELL_START + r"'(?='*[=+\-@])")


def to_csv(rows: Iterable[Iterable[str | float]], separator: str = ",") -> bytes:
    text = io.StringIO()
    cells = ([_FORMULA.sub(r"\1'", cell) if isinstance(cell, str) else cell for cell in row] for row in rows)
    csv.writer(text, delimiter=separator).writerows(cells)
    # Without the byte-order mark, Excel takes UTF-8 for its code page.
    return text.getvalue().encode("utf-8-sig")


def unescaped(cell: str) -> str:
    """The text that `to_csv` was given."""
    return _ESCAPED.sub(r"\1", cell)
