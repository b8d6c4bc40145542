"""What never changes in a game.

A set of provinces is an int, with one bit for each. `x & -x` is the lowest bit of `x`, and so its first province.
"""

from collections.abc import Iterable, Mapping, Sequence
from typing import Annotated

from msgspec import Meta, Struct

from tablee.games.lotus.actions import Claim, Lay, ProvinceAction, Resolve, Seize, write_for_each_province
from tablee.games.lotus.tiles import Kind, Worth

Coordinate = Annotated[float, Meta(ge=-(10**6), le=10**6)]


class Place(Struct, frozen=True):
    """For drawing a map that is not ours. The rules ignore it."""

    name: Annotated[str, Meta(max_length=60)]
    x: Coordinate
    y: Coordinate


class Board:
    def __init__(
        self,
        name: str | None,
        neighbours: Mapping[str, Sequence[str]],
        dragons: Sequence[str],
        aid: dict[Kind, Worth],
        places: dict[str, Place] | None = None,
    ) -> None:
        self.name = name
        self.places = places
        self.neighbours = {id: tuple(others) for id, others in neighbours.items()}
        self.dragons = tuple(dragons)
        self.aid = aid
        self.ids = tuple(neighbours)
        self.bit = {id: 1 << index for index, id in enumerate(self.ids)}
        self.borders = {id: self.set_of(others) for id, others in neighbours.items()}
        self.dragon_set = self.set_of(dragons)
        self.whole = (1 << len(self.ids)) - 1
        # Written once, since every list of legal actions is made of them.
        self.action_strings: dict[type[ProvinceAction], dict[str, str]] = {
            kind: write_for_each_province(kind, self.ids) for kind in (Claim, Resolve, Seize, Lay)
        }

    def set_of(self, ids: Iterable[str]) -> int:
        return sum(map(self.bit.__getitem__, ids))

    def in_map_order(self, ids: Iterable[str]) -> list[str]:
        return sorted(ids, key=self.bit.__getitem__)

    def members(self, provinces: int) -> list[str]:
        """The ids of a set, in the order of the map."""
        ids, found = self.ids, []
        while provinces:
            lowest = provinces & -provinces
            found.append(ids[lowest.bit_length() - 1])
            provinces ^= lowest
        return found

    def around(self, provinces: int) -> int:
        """All that borders one of these provinces."""
        ids, borders, found = self.ids, self.borders, 0
        while provinces:
            lowest = provinces & -provinces
            found |= borders[ids[lowest.bit_length() - 1]]
            provinces ^= lowest
        return found

    def largest_group(self, provinces: int) -> int:
        """The largest connected part of a set. Among equals, the first in the order of the map."""
        largest = 0
        while provinces.bit_count() > largest.bit_count():
            group = self._first_group(provinces)
            provinces ^= group
            if group.bit_count() > largest.bit_count():
                largest = group
        return largest

    def _first_group(self, provinces: int) -> int:
        """The provinces of a set that are connected to its first one."""
        group = edge = provinces & -provinces
        while edge := self.around(edge) & provinces & ~group:
            group |= edge
        return group
