"""A small picture of a puzzle: the part of its board where the pieces are."""

from functools import cache, partial
from math import dist

from pygame import FRect

from tablee.games.fondations.puzzles.puzzle import puzzles
from tablee_client.games.fondations.board_layout import BoardLayout, corners_of, xy
from tablee_client.games.fondations.land.drawing import part_picture
from tablee_client.games.fondations.land.grid import SITE_DEPTH, SITE_WIDTH
from tablee_client.games.fondations.land.painting import Part
from tablee_client.games.fondations.lifted_pieces import LiftedPieces
from tablee_client.games.fondations.piece_drawing import draw_pieces
from tablee_client.stage.background_rasteriser import RASTERISER
from tablee_client.stage.boxes import around
from tablee_client.stage.canvas import Canvas, painted
from tablee_client.stage.surface_cache import CACHE

_SEA, _SURF, _SAND, _ROAD, _STONE = "#1f6f8b", "#4fb0b8", "#e3cf9c", "#dcc796", "#b9ad92"
_GRASS = ("#7eab54", "#6c9c4c")
# How many sites wide each picture is.
_PREVIEW, _THUMBNAIL = 3.8, 3.6


def draw_preview(canvas: Canvas, index: int, box: FRect) -> None:
    """On the land as the table paints it."""
    shown, board = _framing(index, box, _PREVIEW)
    canvas.panel(box, _SEA, 1)
    canvas.show(part_picture(Part(tuple(puzzles()[index].view["sites"]), (shown.x, shown.y, shown.w, shown.h))), box)
    canvas.show(painted(("puzzle preview", index), box.size, partial(_draw_pieces, index, board)), box)


def draw_thumbnail(canvas: Canvas, index: int, box: FRect) -> None:
    """On plain land, since thirty painted ones take seconds, and hide pieces this small."""

    def paint(canvas: Canvas) -> None:
        _shown, board = _framing(index, box, _THUMBNAIL)
        canvas.panel((0, 0, *box.size), _SEA, 1)
        _draw_plain_land(puzzles()[index].view["sites"], board, canvas)
        _draw_pieces(index, board, canvas)

    picture = painted(("puzzle thumbnail", index), box.size, paint)
    # In the real loop they come one in each frame.
    if RASTERISER.is_open and CACHE.out_of_time and not RASTERISER.latest(picture.key):
        canvas.panel(box, _SEA, 1)
    else:
        canvas.show(picture, box)


def _draw_pieces(index: int, board: BoardLayout, canvas: Canvas) -> None:
    draw_pieces(canvas, board, puzzles()[index].view, LiftedPieces(), None)


def _draw_plain_land(sites: list[str], board: BoardLayout, canvas: Canvas) -> None:
    cell = board.cell
    for colour, width in ((_SURF, 0.86), (_SAND, 0.6), (_GRASS[0], 0.42), (_ROAD, 0.08)):
        for site in sites:
            canvas.panel(board.site(site).inflate(cell * width, cell * width), colour, cell * width / 2)
    for site in sites:
        canvas.panel(board.site(site).inflate(cell * -0.08, cell * -0.08), _GRASS[sum(xy(site)) % 2], 3)
    for corner in corners_of(sites):
        canvas.disc(board.point(corner), cell * 0.2, _STONE)


def _framing(index: int, box: FRect, sites_across: float) -> tuple[FRect, BoardLayout]:
    """The part that is shown, in sites, and where the board lies in a picture of the box's size."""
    width = box.w / sites_across
    depth = width * SITE_DEPTH / SITE_WIDTH
    shown = around(_centre(index), sites_across, box.h / depth)
    return shown, BoardLayout(FRect(-shown.x * width, -shown.y * depth, width, depth))


@cache
def _centre(index: int) -> tuple[float, float]:
    """The site with the most cities and troops around it. So the picture tells nothing of the solution."""
    view = puzzles()[index].view
    things = [*map(xy, view["corners"]), *2 * [(x + 0.5, y + 0.5) for x, y in map(xy, view["cities"])]]
    middles = [(x + 0.5, y + 0.4) for x, y in map(xy, view["sites"])]
    return max(middles, key=lambda middle: sum(1 / (1 + dist(middle, thing)) for thing in things))
