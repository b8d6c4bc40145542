"""Where the sites, the corners and the pieces on them lie."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from pygame import FRect, Vector2

from tablee.games.fondations.board import point
from tablee.games.fondations.json_types import FondationsView, Piece, Troop
from tablee_client.stage.boxes import around

# In sites: the space around the board for the pieces on its outer corners.
MARGIN = 0.42
_LARGEST_SITE = 150
# Where one to four pieces stand on a corner, back to front.
_OFFSETS = (
    ((0, 0.09),),
    ((-0.14, 0.09), (0.14, 0.09)),
    ((0, -0.05), (-0.14, 0.23), (0.14, 0.23)),
    ((-0.14, -0.05), (0.14, -0.05), (-0.14, 0.24), (0.14, 0.24)),
)
_SIZES: dict[Piece, tuple[float, float]] = {"unit": (0.27, 0.27), "army": (0.27, 0.378), "founder": (0.27, 0.459)}
_STACK = (0.62, 0.744)
# The centre of the ground, and of each tier's top, as shares of a stack's height.
_LEVELS = (0.7, 0.59, 0.41, 0.225)

# For each seat, how many of each of TROOPS stand on a corner.
Counts = Sequence[Sequence[int]]
TROOPS: tuple[Troop, ...] = ("unit", "army")
EMPTY: Counts = ((0, 0), (0, 0))


class PlacedTroop(NamedTuple):
    seat: int
    kind: Troop
    box: FRect


def tier_at(view: FondationsView, site: str) -> int:
    """The height of the stack on a site: 0 with no city."""
    city = view["cities"].get(site)
    return city["tier"] if city else 0


# Asked for every site and corner on every frame.
xy = lru_cache(512)(point)


def corners_of(sites: Iterable[str]) -> list[str]:
    """North to south, so that nearer pieces are drawn later."""
    points = {(x + east, y + south) for x, y in map(xy, sites) for east in (0, 1) for south in (0, 1)}
    return [f"{x},{y}" for x, y in sorted(points, key=lambda point: point[::-1])]


def extent(sites: Iterable[str]) -> FRect:
    xs, ys = zip(*map(xy, sites), strict=True)
    return FRect(min(xs), min(ys), max(xs) - min(xs) + 1, max(ys) - min(ys) + 1)


class BoardLayout(NamedTuple):
    """`origin` is the square of site 0,0."""

    origin: FRect

    @classmethod
    def fitting(cls, shown: FRect, bounds: FRect) -> "BoardLayout":
        cell = min(bounds.w / (shown.w + 2 * MARGIN), bounds.h / (shown.h + 2 * MARGIN), _LARGEST_SITE)
        return cls(FRect(bounds.center - Vector2(shown.center) * cell, (cell, cell)))

    @property
    def cell(self) -> float:
        return self.origin.w

    def point(self, corner: str) -> Vector2:
        return self.origin.topleft + Vector2(xy(corner)) * self.cell

    def site(self, site: str) -> FRect:
        return FRect(self.point(site), self.origin.size)

    def corner(self, corner: str) -> FRect:
        return around(self.point(corner), self.cell * 0.58)

    def stack(self, site: str) -> FRect:
        box = around(self.site(site).center, self.cell * _STACK[0], self.cell * _STACK[1])
        return box.move(0, -self.cell * 0.09)

    def founder(self, site: str, tier: int) -> FRect:
        stack = self.stack(site)
        return self._standing("founder", Vector2(stack.centerx, stack.y + stack.h * _LEVELS[tier] + self.cell * 0.04))

    def troops(self, corner: str, counts: Counts) -> list[PlacedTroop]:
        """Armies stand behind, since they are taller."""
        here = [(seat, TROOPS[index]) for index in (1, 0) for seat in (0, 1) for _ in range(counts[seat][index])]
        feet = (self.point(corner) + Vector2(offset) * self.cell for offset in _OFFSETS[len(here) - 1])
        return [
            PlacedTroop(seat, kind, self._standing(kind, foot)) for (seat, kind), foot in zip(here, feet, strict=False)
        ]

    def troop_boxes(self, corner: str, counts: Counts, seat: int, kind: Troop) -> list[FRect]:
        return [troop.box for troop in self.troops(corner, counts) if (troop.seat, troop.kind) == (seat, kind)]

    def _standing(self, kind: Piece, foot: Vector2) -> FRect:
        width, height = Vector2(_SIZES[kind]) * self.cell
        return FRect(foot.x - width / 2, foot.y - height + self.cell * 0.03, width, height)
