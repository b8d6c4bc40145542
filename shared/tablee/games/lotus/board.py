"""What never changes in a game. A set of provinces is an int, with one bit for each."""

from collections.abc import Iterable, Mapping, Sequence

from tablee.games.lotus.tiles import Kind, Worth


class Board:
    def __init__(
        self, name: str | None, neighbours: Mapping[str, Sequence[str]], dragons: Sequence[str], aid: dict[Kind, Worth]
    ) -> None:
        self.name = name
        self.neighbours = {id: tuple(others) for id, others in neighbours.items()}
        self.dragons = tuple(dragons)
        self.aid = aid
        self.ids = tuple(neighbours)
        self.bit = {id: 1 << index for index, id in enumerate(self.ids)}
        self.borders = {id: self.set_of(others) for id, others in neighbours.items()}
        self.dragon_set = self.set_of(dragons)
        self.whole = (1 << len(self.ids)) - 1
        self.actions = {verb: {id: f"{verb} {id}" for id in self.ids} for verb in ("claim", "resolve", "seize", "lay")}

    def set_of(self, ids: Iterable[str]) -> int:
        return sum(self.bit[id] for id in ids)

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
        largest = 0
        while provinces.bit_count() > largest.bit_count():
            group = edge = provinces & -provinces
            while edge := self.around(edge) & provinces & ~group:
                group |= edge
            provinces ^= group
            if group.bit_count() > largest.bit_count():
                largest = group
        return largest
