"""Where the sites and the corners lie. The land is seen slightly from above, so a site is wider than it is deep."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from pygame import FRect, Vector2

from tablee.games.fondations.board import point
from tablee_client.stage.boxes import around

# In sites: how far the grass goes on past the outer corners, between capes and bays.
COAST = 0.3
# In sites: the space that a board needs on each side, for its coast and for the pieces on its outer corners.
MARGIN = 0.44
# A site's depth, as a share of its width: at the least, and at the most.
_FLATTEST, _DEEPEST = 0.76, 0.9
_WIDEST_SITE = 190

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
    """`origin` is the box of site 0,0."""

    origin: FRect

    @classmethod
    def fitting(cls, shown: FRect, bounds: FRect) -> "BoardLayout":
        """`shown` is in sites."""
        widest, deepest = bounds.w / (shown.w + 2 * MARGIN), bounds.h / (shown.h + 2 * MARGIN)
        width = min(widest, deepest / _FLATTEST, _WIDEST_SITE)
        size = Vector2(width, min(deepest, width * _DEEPEST))
        return cls(FRect(bounds.center - size.elementwise() * Vector2(shown.center), size))

    @property
    def cell(self) -> float:
        """A site's width: the measure of all that stands on the land."""
        return self.origin.w

    def at(self, x: float, y: float) -> Vector2:
        """The place of a point that is given in sites."""
        return Vector2(self.origin.x + x * self.origin.w, self.origin.y + y * self.origin.h)

    def box(self, part: FRect) -> FRect:
        """The place of a box that is given in sites."""
        return FRect(self.at(*part.topleft), (part.w * self.origin.w, part.h * self.origin.h))

    def point(self, corner: str) -> Vector2:
        return self.at(*xy(corner))

    def site(self, site: str) -> FRect:
        return FRect(self.point(site), self.origin.size)

    def corner(self, corner: str) -> FRect:
        return around(self.point(corner), self.origin.w * 0.54, self.origin.h * 0.58)
