"""How much of some long work is done."""

from pygame import FRect

from tablee_client.stage.canvas import Canvas
from tablee_client.stage.palette import GOLD, SLATE


def draw_progress(canvas: Canvas, track: FRect, share: float) -> None:
    canvas.panel(track, SLATE, track.h / 2)
    with canvas.clipped((track.x, track.y, track.w * share, track.h)):
        canvas.panel(track, GOLD, track.h / 2)
