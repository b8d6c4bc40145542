"""Long work is written as a generator, and done a few milliseconds at a time."""

from collections.abc import Generator
from time import perf_counter
from typing import TypeVar

SLICE_SECONDS = 0.002

T = TypeVar("T")
Sliced = Generator[None, None, T]


class Unfinished(Exception):
    """The request has changed nothing yet, and is to be tried again in its client's next turn."""


def advance(work: Sliced[T]) -> T:
    """The work's result. Raises Unfinished if one more slice does not reach it."""
    end = perf_counter() + SLICE_SECONDS
    try:
        while perf_counter() < end:
            next(work)
    except StopIteration as done:
        result: T = done.value
        return result
    raise Unfinished
