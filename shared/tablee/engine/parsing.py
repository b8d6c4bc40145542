"""Typed reading of set-ups and built-in content."""

from collections import Counter
from collections.abc import Iterable
from importlib.resources import files
from typing import Annotated, TypeVar

import msgspec

from tablee.engine import setup_problems
from tablee.engine.errors import InvalidSetup, quoted
from tablee.engine.msgspec_errors import msgspec_errors_as

T = TypeVar("T")

# An id is a word of an action string.
Id = Annotated[str, msgspec.Meta(pattern=r"\A[^\s\x00-\x1f]{1,40}\Z")]
Names = dict[str, str]


def parse_setup(setup: object, shape: type[T]) -> T:
    with msgspec_errors_as(InvalidSetup, "setup"):
        parsed = msgspec.convert(setup, shape)
        # Text that cannot be written out would fail later, in a view.
        msgspec.json.encode(parsed)
    return parsed


def load_content(package: str, name: str, shape: type[T]) -> T:
    return msgspec.toml.decode(files(package).joinpath(name).read_bytes(), type=shape)


def check_distinct(what: str, values: Iterable[object], place: str = "setup") -> None:
    values = list(values)
    if len(set(values)) == len(values):
        return
    for value, count in Counter(values).items():
        if count > 1:
            raise InvalidSetup(setup_problems.Repeated(what, quoted(value), count), place)
