"""Choosing who goes into a siege, one press at a time."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from tablee.engine.json_types import View


class Siege(NamedTuple):
    action: str
    army: bool
    corners: Counter[str]

    @classmethod
    def of(cls, words: list[str]) -> "Siege":
        return cls(" ".join(["siege", *words]), words[1] == "army", Counter(words[2:]))


def usual(ways: Sequence[Siege], view: View, seat: int) -> Siege:
    """Units go before an army, and from where they leave the most corners held."""

    def cost(way: Siege) -> tuple[bool, int]:
        return way.army, sum(sum(view["corners"][corner][seat]) == count for corner, count in way.corners.items())

    return min(ways, key=cost)


def changed(present: Siege, ways: Sequence[Siege], corner: str, army: bool, touched: list[str]) -> Siege | None:
    """The nearest way that takes more from this corner, or else less. The corners `touched` last give way last."""
    units = Counter() if present.army else present.corners

    def concerns(way: Siege) -> bool:
        return way != present and corner in way.corners if way.army else way.corners[corner] != units[corner]

    def unlikeness(way: Siege) -> tuple[int, int, int]:
        if way.army:
            return (0 if army else 2), 0, 0
        dropped = units - way.corners
        freshness = sum(touched.index(place) + 1 for place in dropped if place in touched)
        return (1 if way.corners[corner] > units[corner] else 3), dropped.total(), freshness

    return min(filter(concerns, ways), key=unlikeness, default=None)
