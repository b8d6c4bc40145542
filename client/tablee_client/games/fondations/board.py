"""Where the sites, the corners and the pieces on them lie."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from pygame import FRect, Vector2

from tablee_client.stage.boxes import around
from tablee_client.stage.canvas import Canvas, Picture, painted, sprite

# In sites: the room around the board for the pieces on its outer corners.
_MARGIN = 0.42
_LARGEST_SITE = 150
# Where one to four pieces stand on a corner, back to front.
_STANDS = (
    ((0, 0.09),),
    ((-0.14, 0.09), (0.14, 0.09)),
    ((0, -0.05), (-0.14, 0.23), (0.14, 0.23)),
    ((-0.14, -0.05), (0.14, -0.05), (-0.14, 0.24), (0.14, 0.24)),
)
_SIZES = {"unit": (0.27, 0.27), "army": (0.27, 0.378), "founder": (0.27, 0.459)}
_STACK = (0.62, 0.744)
# The centre of the ground, and of each tier's top, as shares of a stack's height.
_LEVELS = (0.7, 0.59, 0.41, 0.225)
TIERS = ("city", "citadel", "capital")

Counts = Sequence[Sequence[int]]
EMPTY: Counts = ((0, 0), (0, 0))


class Piece(NamedTuple):
    seat: int
    kind: str
    box: FRect

    @property
    def picture(self) -> Picture:
        return picture(self.kind, self.seat)


def picture(kind: str, seat: int) -> Picture:
    return sprite(f"fondations/{kind}-{seat}")


@lru_cache(512)
def xy(place: str) -> tuple[int, int]:
    x, y = place.split(",")
    return int(x), int(y)


def corners_of(sites: Iterable[str]) -> list[str]:
    """North to south, so that nearer pieces are drawn later."""
    points = {(x + east, y + south) for x, y in map(xy, sites) for east in (0, 1) for south in (0, 1)}
    return [f"{x},{y}" for x, y in sorted(points, key=lambda point: point[::-1])]


def extent(sites: Iterable[str]) -> FRect:
    xs, ys = zip(*map(xy, sites), strict=True)
    return FRect(min(xs), min(ys), max(xs) - min(xs) + 1, max(ys) - min(ys) + 1)


class Board(NamedTuple):
    """`origin` is the square of site 0,0."""

    origin: FRect

    @classmethod
    def fitting(cls, shown: FRect, bounds: FRect) -> "Board":
        cell = min(bounds.w / (shown.w + 2 * _MARGIN), bounds.h / (shown.h + 2 * _MARGIN), _LARGEST_SITE)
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

    def pieces(self, corner: str, counts: Counts) -> list[Piece]:
        """Armies stand behind, since they are taller."""
        here = [
            (seat, kind)
            for index, kind in ((1, "army"), (0, "unit"))
            for seat in (0, 1)
            for _ in range(counts[seat][index])
        ]
        stands = (self.point(corner) + Vector2(stand) * self.cell for stand in _STANDS[len(here) - 1])
        return [Piece(seat, kind, self._standing(kind, foot)) for (seat, kind), foot in zip(here, stands, strict=False)]

    def draw_ground(self, canvas: Canvas, sites: Sequence[str]) -> None:
        if sites:
            whole = extent(sites).inflate(2 * _MARGIN, 2 * _MARGIN)
            box = FRect(self.origin.topleft + Vector2(whole.topleft) * self.cell, Vector2(whole.size) * self.cell)
            canvas.show(ground(tuple(sites)), box)

    def _standing(self, kind: str, foot: Vector2) -> FRect:
        width, height = Vector2(_SIZES[kind]) * self.cell
        return FRect(foot.x - width / 2, foot.y - height + self.cell * 0.03, width, height)


def tile(site: str) -> Picture:
    x, y = xy(site)
    return sprite(f"fondations/site-{(x + 2 * y) % 3 + 1}")


@lru_cache(16)
def ground(sites: tuple[str, ...]) -> Picture:
    whole = extent(sites).inflate(2 * _MARGIN, 2 * _MARGIN)

    def paint(canvas: Canvas) -> None:
        board = Board(FRect(-100 * whole.x, -100 * whole.y, 100, 100))
        for site in sites:
            canvas.shadow(board.site(site), 8, 5, 0.5)
        for site in sites:
            canvas.show(tile(site), board.site(site))
        for corner in corners_of(sites):
            canvas.sprite("fondations/corner", around(board.point(corner), 42))

    return painted(("ground", sites), (100 * whole.w, 100 * whole.h), paint)


def draw_piece(canvas: Canvas, piece: Piece, lift: float = 0) -> None:
    box = piece.box
    canvas.sprite("fondations/shadow", around((box.centerx + box.w * 0.08, box.bottom - box.w * 0.12), box.w * 1.35))
    canvas.show(piece.picture, box.move(0, -lift))
