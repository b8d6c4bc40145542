"""The parts of a game's views that were built before, so that an action costs only what it has changed."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from itertools import compress, count
from operator import ne
from typing import Any, TypeVar

from msgspec import Raw
from msgspec.json import encode

T = TypeVar("T")

# Some of a view's fields, by name.
Fields = Mapping[str, object]


class ViewCache:
    """For one game, until an action is taken back. Views built through the same cache share parts: never change them.

    A part is built again only once its `shows` differs: a copy of what it depends on, or of what changes along with it.
    """

    def __init__(self, encodes: bool = False) -> None:
        self._encodes = encodes
        self._kept: dict[Hashable, tuple[Any, Any]] = {}

    def part(self, name: Hashable, shows: object, build: Callable[[], T]) -> T:
        kept = self._kept.get(name)
        if kept is None or kept[0] != shows:
            kept = self._kept[name] = shows, build()
        part: T = kept[1]
        return part

    def each(self, name: Hashable, shows: Sequence[object], build: Callable[[int], T]) -> list[T]:
        """A part for each seat, with a `shows` for each."""
        if kept := self._kept.get(name):
            parts: list[T] = kept[1][:]
            for seat in compress(count(), map(ne, shows, kept[0])):
                parts[seat] = build(seat)
        else:
            parts = [*map(build, range(len(shows)))]
        self._kept[name] = shows, parts
        return parts

    def for_viewers(
        self, name: Hashable, shows: Sequence[object], build: Callable[[int | None], T], seats: Sequence[int | None]
    ) -> list[T]:
        """As `each`, for these seats only. None is a spectator, whose part is not kept."""
        # Not a list, in which -1 would be another seat.
        parts = dict(enumerate(self.each(name, shows, build)))
        return [build(None) if seat is None else parts[seat] for seat in seats]

    def field(self, name: Hashable, shows: object, build: Callable[[], T]) -> T:
        """A part that is only ever put in a view."""
        kept = self._kept.get(name)
        if kept is None or kept[0] != shows:
            kept = self._kept[name] = shows, self.finished(build())
        part: T = kept[1]
        return part

    def finished(self, value: T) -> T:
        """If the cache encodes, this is JSON text, which is far cheaper to keep, compare and send than its objects."""
        return Raw(encode(value)) if self._encodes else value  # type: ignore[return-value]
