"""Draws the lines of a log or a chat."""

from collections.abc import Sequence

from pygame import FRect

from tablee_client.stage.canvas import LEFT, Canvas
from tablee_client.stage.palette import GOLD
from tablee_client.table.common_drawing import emblem
from tablee_client.table.playback import LogLine


def draw_lines(canvas: Canvas, bounds: FRect, lines: Sequence[LogLine]) -> None:
    """The latest at the bottom, and as many as fit."""
    bottom = bounds.bottom
    with canvas.clipped(bounds):
        for seat, words in reversed(lines):
            height = max(22, canvas.measure(words, 15, width=bounds.w - 30).y + 2)
            bottom -= height + 5
            if seat is None:
                canvas.disc((bounds.x + 10, bottom + 11), 8, GOLD)
            else:
                emblem(canvas, seat, (bounds.x, bottom + 1, 20, 20))
            canvas.text(words, (bounds.x + 30, bottom, bounds.w - 30, height), 15, align=LEFT, top=True, may_cut=True)
            if bottom < bounds.top:
                break
