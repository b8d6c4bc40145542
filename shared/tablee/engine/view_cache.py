"""The parts of a game's views that were built before, so that an action costs only what it has changed."""

from collections.abc import Callable, Hashable, Mapping
from typing import Any, TypeVar

T = TypeVar("T")

# Some of a view's fields, by name.
Fields = Mapping[str, object]


class ViewCache:
    """For one game. Views that are built through the same cache share parts, and must never be changed."""

    def __init__(self) -> None:
        self._kept: dict[Hashable, tuple[object, Any]] = {}

    def part(self, name: Hashable, shows: object, build: Callable[[], T]) -> T:
        """Built again only once `shows` differs: a copy of all that the part depends on and that can change."""
        kept = self._kept.get(name)
        if kept is None or kept[0] != shows:
            kept = self._kept[name] = shows, build()
        part: T = kept[1]
        return part
