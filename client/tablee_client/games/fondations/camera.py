"""Which part of the land is in view: all of it, unless the player has zoomed in on a long map."""

from pygame import FRect, Vector2
from pygame.math import clamp
from pygame.typing import Point

from tablee_client.games.fondations.board_layout import MARGIN, BoardLayout
from tablee_client.stage.eased_boxes import EasedBoxes

_ZOOM_STEP = 1.45
# Zooming stops before a site is wider than this.
_WIDEST_SITE = 200
# In sites: how far from the edge of the view `show` keeps a place.
_CLEARANCE = 0.7


class Camera:
    def __init__(self, land: FRect, bounds: FRect) -> None:
        """`land` is in sites, and `bounds` on the screen."""
        self._land, self._bounds = land, bounds
        self._level = 0
        # In sites.
        self._centre = Vector2(land.center)
        self._dragged_at: Vector2 | None = None
        self._eased = EasedBoxes()

    @property
    def board(self) -> BoardLayout:
        """As it lies now, on its way to `resting_board`."""
        return BoardLayout(self._eased.at("board", self.resting_board.origin))

    @property
    def resting_board(self) -> BoardLayout:
        whole = BoardLayout.fitting(self._land, self._bounds)
        if not self._level:
            return whole
        size = Vector2(whole.origin.size) * _ZOOM_STEP**self._level
        return BoardLayout(FRect(self._bounds.center - size.elementwise() * self._centre, size))

    @property
    def is_zoomed(self) -> bool:
        return self._level > 0

    @property
    def can_zoom_in(self) -> bool:
        return self.resting_board.cell * _ZOOM_STEP <= _WIDEST_SITE

    def fit(self, land: FRect, bounds: FRect) -> None:
        """While sites are laid, the board shrinks smoothly to keep them all in view."""
        if (land, bounds) != (self._land, self._bounds):
            if bounds != self._bounds:
                self._eased.forget()
            self._land, self._bounds = land, bounds
            while self._level and self.resting_board.cell > _WIDEST_SITE:
                self._level -= 1
            self._move_to(self._centre)

    def zoom(self, by: int, anchor: Point | None = None) -> None:
        """One level in or out. The land under `anchor` stays there, as far as the coast allows."""
        if self.can_zoom_in if by > 0 else self.is_zoomed:
            fixed = Vector2(anchor if anchor and self._bounds.collidepoint(anchor) else self._bounds.center)
            before = self._in_sites(fixed)
            self._level += 1 if by > 0 else -1
            self._move_to(self._centre + before - self._in_sites(fixed))

    def drag(self, pointer: Point | None) -> None:
        """Follow the pointer from frame to frame. None ends the drag."""
        if pointer is not None and self._dragged_at is not None:
            self._move_to(self._centre + self._in_sites(self._dragged_at) - self._in_sites(pointer))
            self._eased.forget()
        self._dragged_at = None if pointer is None else Vector2(pointer)

    def show(self, x: float, y: float) -> None:
        """Move no more than it takes to bring a point, in sites, well into view."""
        spare = self._half_view() - Vector2(_CLEARANCE)
        across, down = self._centre
        self._move_to(Vector2(clamp(across, x - spare.x, x + spare.x), clamp(down, y - spare.y, y + spare.y)))

    def advance(self, seconds: float) -> bool:
        return self._eased.advance(seconds)

    def _half_view(self) -> Vector2:
        return Vector2(self._bounds.size).elementwise() / Vector2(self.resting_board.origin.size) / 2

    def _in_sites(self, point: Point) -> Vector2:
        origin = self.resting_board.origin
        return (Vector2(point) - origin.topleft).elementwise() / Vector2(origin.size)

    def _move_to(self, centre: Vector2) -> None:
        spare = Vector2(self._land.size) / 2 + Vector2(MARGIN) - self._half_view()
        for axis, middle in enumerate(self._land.center):
            self._centre[axis] = clamp(centre[axis], middle - max(0, spare[axis]), middle + max(0, spare[axis]))
