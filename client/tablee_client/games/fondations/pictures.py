"""The pictures of Fondations' pieces and of its board."""

from collections.abc import Sequence
from functools import lru_cache

from pygame import FRect, Vector2

from tablee.games.fondations.json_types import Piece, TierName
from tablee_client.games.fondations.board_layout import MARGIN, BoardLayout, corners_of, extent, xy
from tablee_client.stage.boxes import around
from tablee_client.stage.canvas import Canvas, Picture, painted, sprite

# From the bottom of a stack up.
TIERS: tuple[TierName, ...] = ("city", "citadel", "capital")


def picture(kind: Piece | TierName, seat: int) -> Picture:
    return sprite(f"fondations/{kind}-{seat}")


def tier_icon(tier: TierName, seat: int) -> Picture:
    return sprite(f"fondations/icon-{tier}-{seat}")


def tile(site: str) -> Picture:
    x, y = xy(site)
    return sprite(f"fondations/site-{(x + 2 * y) % 3 + 1}")


@lru_cache(16)
def ground(sites: tuple[str, ...]) -> Picture:
    """The empty board."""
    whole = extent(sites).inflate(2 * MARGIN, 2 * MARGIN)

    def paint(canvas: Canvas) -> None:
        board = BoardLayout(FRect(-100 * whole.x, -100 * whole.y, 100, 100))
        for site in sites:
            canvas.shadow(board.site(site), 8, 5, 0.5)
        for site in sites:
            canvas.show(tile(site), board.site(site))
        for corner in corners_of(sites):
            canvas.sprite("fondations/corner", around(board.point(corner), 42))

    return painted(("ground", sites), (100 * whole.w, 100 * whole.h), paint)


def draw_ground(canvas: Canvas, board: BoardLayout, sites: Sequence[str]) -> None:
    if sites:
        whole = extent(sites).inflate(2 * MARGIN, 2 * MARGIN)
        box = FRect(board.origin.topleft + Vector2(whole.topleft) * board.cell, Vector2(whole.size) * board.cell)
        canvas.show(ground(tuple(sites)), box)
