"""Each seat's score, move by move."""

from collections.abc import Sequence
from itertools import count
from math import ceil

from pygame import FRect, Surface, Vector2

from tablee_client.language import _, _n
from tablee_client.stage import seat_colours, sprites
from tablee_client.stage.boxes import around
from tablee_client.stage.canvas import LEFT, RIGHT, Canvas, Picture
from tablee_client.stage.palette import DUSK, GOLD, MIST, SLATE
from tablee_client.stage.seat_colours import seat_colour
from tablee_client.table.common_drawing import emblem

_EMBLEM = 24
_POINTS = 80
_MARGIN = 8
_PEN = 'fill="none" stroke-width="2.4" stroke-linejoin="round" stroke-linecap="round"'
# Each seat's line has its own dashes, for those who cannot tell the colours apart.
DASHES = ("none", "12 6", "1.5 4.5", "5.5 5.5", "14 5 1.5 5", "8 4.5 1 4.5 1 4.5")

Scores = Sequence[Sequence[int]]


def draw_chart(canvas: Canvas, box: FRect, scores: Scores, share: float = 1) -> None:
    """The lines are drawn up to `share` of the game. Each ends in its seat's emblem."""
    canvas.text(_("Score over time"), (box.x, box.y + 6, box.w, 24), 15, GOLD, True)
    moves = len(scores) - 1
    plot = FRect(box.x + 44, box.y + 46, box.w - 94, box.h - 78)
    marks = _marks(min(0, *map(min, scores)), max(map(max, scores)))

    def place(step: int, score: int) -> Vector2:
        return Vector2(step / max(1, moves) * plot.w, (marks[-1] - score) / (marks[-1] - marks[0]) * plot.h)

    for mark in marks:
        y = plot.y + place(0, mark).y
        canvas.line([(plot.x, y), (plot.right, y)], SLATE if mark == 0 else DUSK, 1)
        canvas.text(str(mark), (box.x + 2, y - 10, 36, 20), 14, MIST, align=RIGHT, may_cut=True)
    foot = (plot.x, plot.bottom + 6, plot.w, 22)
    canvas.text("0", foot, 14, MIST, align=LEFT)
    canvas.text(_n("{n} move", "{n} moves", moves), foot, 14, MIST, align=RIGHT)
    steps = sorted({round(n * moves / _POINTS) for n in range(_POINTS + 1)})
    samples = tuple((step, tuple(scores[step])) for step in steps)

    def rasterise(size: tuple[int, int]) -> Surface:
        lines = []
        for seat in range(len(scores[0])):
            # Lines that run together lie side by side.
            shift = Vector2(_MARGIN) + Vector2(0, 1.6 * (seat - (len(scores[0]) - 1) / 2))
            points = " ".join("{:.1f},{:.1f}".format(*(place(step, row[seat]) + shift)) for step, row in samples)
            line = f'<polyline points="{points}" stroke="{seat_colour(seat)}" {_PEN}'
            lines.append(f'{line} opacity="0.3"/>{line} stroke-dasharray="{DASHES[seat]}"/>')
        return sprites.rasterise_text(f'<svg width="{whole.w}" height="{whole.h}">{"".join(lines)}</svg>', size)

    whole = plot.inflate(2 * _MARGIN, 2 * _MARGIN)
    with canvas.clipped((whole.x, whole.y, _MARGIN + plot.w * share + 2, whole.h)):
        canvas.show(Picture(("chart", samples, seat_colours.current()), whole.size, rasterise), whole)
    step = round(share * moves)
    ends = [place(step, score) + plot.topleft for score in scores[step]]
    for seat, (end, y) in enumerate(zip(ends, _apart([end.y for end in ends], plot), strict=True)):
        canvas.line([end, (end.x + 18, y)], seat_colour(seat), 1)
        emblem(canvas, seat, around((end.x + 28, y), _EMBLEM))


def _marks(least: int, most: int) -> list[int]:
    """A few round numbers that span the scores."""
    gaps = (digit * 10**power for power in count() for digit in (1, 2, 5))
    gap = next(gap for gap in gaps if gap * 5 >= most - least)
    return list(range(least // gap * gap, max(1, ceil(most / gap)) * gap + 1, gap))


def _apart(heights: list[float], plot: FRect) -> list[float]:
    """Near these heights and in their order, but with no emblem over another."""
    order = sorted(range(len(heights)), key=heights.__getitem__)
    spread, above = list(heights), plot.top - _EMBLEM
    for rank, seat in enumerate(order):
        lowest = plot.bottom - _EMBLEM * (len(order) - 1 - rank)
        spread[seat] = above = min(max(heights[seat], above + _EMBLEM), lowest)
    return spread
