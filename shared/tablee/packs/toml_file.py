"""A TOML file of a pack."""

import json
import re
import tomllib
from typing import NamedTuple

from tablee.packs import problems
from tablee.packs.cells import folded
from tablee.packs.faults import Fault
from tablee.packs.files import PackFiles


class TomlFile(NamedTuple):
    name: str
    text: str
    values: dict[str, object]

    def line_of(self, key: str, after: int = 0) -> int:
        """The first line that sets this key or opens this table, or else `after`."""
        for number, line in enumerate(self.text.splitlines()[after:], after + 1):
            if (found := re.match(r"([^=]*)=|\s*\[(.*)\]", line)) and folded(found[found.lastindex or 0]).strip(
                '"'
            ) == folded(key):
                return number
        return after


def read_toml(files: PackFiles, name: str) -> TomlFile | None:
    if (text := files.text(name)) is None:
        return None
    try:
        return TomlFile(name, text, tomllib.loads(text.replace("\u00a0", " ")))
    except (ValueError, RecursionError) as error:
        line = re.search(r"at line (\d+)", str(error))
        files.faults.append(Fault(problems.BrokenToml(), name, int(line[1]) if line else len(text.splitlines())))
        return None


def value_of(table: dict[str, object], *spellings: str) -> object:
    return next((value for key, value in table.items() if folded(key) in spellings), None)


def toml_text(text: str) -> str:
    """JSON's strings are TOML's too."""
    return json.dumps(text, ensure_ascii=False)
