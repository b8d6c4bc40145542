"""Drawing the sea and the land."""

from collections.abc import Sequence
from functools import lru_cache

from pygame import FRect

from tablee_client.games.fondations.board_layout import MARGIN, BoardLayout, corners_of, extent, xy
from tablee_client.stage.boxes import around
from tablee_client.stage.canvas import Canvas, Picture, painted, sprite


def tile(site: str) -> Picture:
    x, y = xy(site)
    return sprite(f"fondations/site-{(x + 2 * y) % 3 + 1}")


@lru_cache(16)
def land_picture(sites: tuple[str, ...]) -> Picture:
    """The empty board."""
    whole = extent(sites).inflate(2 * MARGIN, 2 * MARGIN)

    def paint(canvas: Canvas) -> None:
        board = BoardLayout(FRect(-100 * whole.x, -100 * whole.y, 100, 100))
        for site in sites:
            canvas.show(tile(site), board.site(site))
        for corner in corners_of(sites):
            canvas.sprite("fondations/corner", around(board.point(corner), 42))

    return painted(("ground", sites), (100 * whole.w, 100 * whole.h), paint)


def draw_sea(canvas: Canvas) -> None:
    canvas.backdrop("fondations/felt")


def draw_land(canvas: Canvas, board: BoardLayout, sites: Sequence[str]) -> None:
    canvas.show(land_picture(tuple(sites)), board.box(extent(sites).inflate(2 * MARGIN, 2 * MARGIN)))


def draw_free_site(canvas: Canvas, board: BoardLayout, site: str, pointed: bool) -> None:
    """A place in the sea where a site may be laid."""
    canvas.show(tile(site), board.site(site), 0.9 if pointed else 0.2)
