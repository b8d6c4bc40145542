"""The laid sites. Sites and corners are numbered, and their distances and action strings are worked out once."""

from collections.abc import Callable, Collection, Sequence
from functools import cached_property, lru_cache

from tablee.games.fondations.actions import Birth, Muster, Step
from tablee.games.fondations.json_types import Piece

SITES = 18
SPAN = 9
# The distance to a place that cannot be reached.
UNREACHABLE = 99

Point = tuple[int, int]
# For each place, the actions from it: where each puts its piece, and its string.
ActionTable = list[list[tuple[int, str]]]


def point(place: str) -> Point:
    x, y = place.split(",")
    return int(x), int(y)


def place(at: Point) -> str:
    return f"{at[0]},{at[1]}"


def beside(at: Point) -> list[Point]:
    x, y = at
    return [(x - 1, y), (x, y - 1), (x, y + 1), (x + 1, y)]


def fits(points: Collection[Point]) -> bool:
    return all(max(axis) - min(axis) < SPAN for axis in zip(*points, strict=True))


def reachable(links: Sequence[Sequence[int]], start: int, most: int, enters: Callable[[int], bool]) -> dict[int, int]:
    """The places within `most` steps, nearest first, each with the place that it is reached from."""
    previous, frontier = {start: start}, [start]
    for _ in range(most):
        reached = []
        for here in frontier:
            for there in links[here]:
                if there not in previous and enters(there):
                    previous[there] = here
                    reached.append(there)
        if not reached:
            break
        frontier = reached
    return previous


def distances(links: Sequence[Sequence[int]], start: int, most: int, enters: Callable[[int], bool]) -> list[int]:
    steps = [UNREACHABLE] * len(links)
    for there, here in reachable(links, start, most, enters).items():
        steps[there] = 0 if there == start else steps[here] + 1
    return steps


class Board:
    """Never changes. Sites are numbered as laid; corners by x, then y, which is the order in a siege's action."""

    def __init__(self, sites: tuple[str, ...]) -> None:
        self.sites = sites
        self.points = [point(site) for site in sites]
        squares = [((x, y), (x, y + 1), (x + 1, y), (x + 1, y + 1)) for x, y in self.points]
        self.corners = tuple(map(place, sorted({at for square in squares for at in square})))
        self.site = {name: site for site, name in enumerate(sites)}
        self.corner = {name: corner for corner, name in enumerate(self.corners)}
        self.corners_of = [tuple(self.corner[place(at)] for at in square) for square in squares]
        # Each site, followed by its corners.
        self.squares = [(site, *square) for site, square in enumerate(self.corners_of)]
        self._nearest: dict[tuple[int, ...], list[int]] = {}

    @cached_property
    def neighbours(self) -> list[list[int]]:
        """For each site, those that share a side."""
        return [[self.site[name] for name in map(place, beside(at)) if name in self.site] for at in self.points]

    @cached_property
    def sides(self) -> list[list[int]]:
        """For each corner, those at the other end of a side."""
        ends: list[set[int]] = [set() for _ in self.corners]
        for north_west, south_west, north_east, south_east in self.corners_of:
            for one in (north_west, south_east):
                for other in (south_west, north_east):
                    ends[one].add(other)
                    ends[other].add(one)
        return [sorted(each) for each in ends]

    @cached_property
    def step_actions(self) -> dict[Piece, ActionTable]:
        def table(piece: Piece, names: Sequence[str], links: list[list[int]]) -> ActionTable:
            return [
                [(there, Step(piece, name, names[there]).text) for there in ends]
                for name, ends in zip(names, links, strict=True)
            ]

        return {
            "unit": table("unit", self.corners, self.sides),
            "army": table("army", self.corners, self.sides),
            "founder": table("founder", self.sites, self.neighbours),
        }

    @cached_property
    def step_action_to(self) -> dict[Piece, list[dict[int, str]]]:
        """The same strings, by where the step starts and then by where it ends."""
        return {piece: list(map(dict, table)) for piece, table in self.step_actions.items()}

    @cached_property
    def birth_actions(self) -> ActionTable:
        return self._on_corners(Birth)

    @cached_property
    def muster_actions(self) -> ActionTable:
        return self._on_corners(Muster)

    @cached_property
    def corner_steps(self) -> list[list[int]]:
        """The steps between any two corners of the empty board."""
        return [distances(self.sides, corner, UNREACHABLE, lambda _: True) for corner in range(len(self.corners))]

    @cached_property
    def site_steps(self) -> list[list[int]]:
        """The founder's steps between any two sites of the empty board."""
        return [distances(self.neighbours, site, UNREACHABLE, lambda _: True) for site in range(len(self.sites))]

    @cached_property
    def steps_to_site(self) -> list[list[int]]:
        """For each site, the steps from every corner to the nearest of its own."""
        return [list(map(min, *(self.corner_steps[corner] for corner in square))) for square in self.corners_of]

    @cached_property
    def gaps(self) -> list[list[int]]:
        """The steps between the nearest corners of any two sites."""
        return [[min(near[corner] for corner in square) for square in self.corners_of] for near in self.steps_to_site]

    def nearest(self, sites: tuple[int, ...]) -> list[int]:
        """The steps from every corner to the nearest corner of any of these sites."""
        if sites not in self._nearest:
            self._nearest[sites] = [
                min(steps) for steps in zip(*(self.steps_to_site[site] for site in sites), strict=True)
            ]
        return self._nearest[sites]

    def layable_sites(self) -> list[str]:
        """The sites that share a side with a laid one, and keep the board within its span."""
        free = {at for laid in self.points for at in beside(laid)} - set(self.points)
        bounds = [min(self.points), max(self.points), *(pick(self.points, key=lambda at: at[1]) for pick in (min, max))]
        return [place(at) for at in sorted(free) if fits([*bounds, at])]

    def _on_corners(self, action: type[Birth | Muster]) -> ActionTable:
        return [
            [(corner, action(name, self.corners[corner]).text) for corner in square]
            for name, square in zip(self.sites, self.corners_of, strict=True)
        ]


@lru_cache(maxsize=128)
def board_of(sites: tuple[str, ...]) -> Board:
    return Board(sites)
