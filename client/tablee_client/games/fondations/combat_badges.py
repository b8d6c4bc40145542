"""The strengths and the words that are shown over a combat."""

from collections.abc import Sequence

from pygame import FRect

from tablee_client.stage.boxes import around, row
from tablee_client.stage.canvas import Canvas
from tablee_client.stage.palette import NIGHT, RED, WHITE
from tablee_client.stage.seat_colours import seat_colour
from tablee_client.table.common_drawing import emblem, label

_WIDTH, _HEIGHT, _GAP = 82, 44, 10
# The table's top bar, and the sentence at its foot.
_BAR = 56
_WORDS = 26


def badges_box(window: FRect, fight: FRect, width: float = 2 * _WIDTH + _GAP) -> FRect:
    """Above the fight, or below it if there is no room, and always inside the window."""
    bounds, box = window.inflate(-16, -2 * _BAR), around(fight.center, width, _HEIGHT)
    box.bottom = fight.top - 4
    if box.top < bounds.top:
        box.top = fight.bottom + 4
    return box.clamp(bounds)


def draw_strengths(canvas: Canvas, fight: FRect, strengths: Sequence[float], alpha: float) -> None:
    """By seat, from left to right."""
    for seat, box in enumerate(row(badges_box(canvas.box, fight).center, 2, _WIDTH, _HEIGHT, _GAP)):
        canvas.panel(box, NIGHT, _HEIGHT / 2, seat_colour(seat), 3, alpha)
        emblem(canvas, seat, around((box.x + 22, box.centery), 28), alpha)
        canvas.text(str(round(strengths[seat])), (box.x + 36, box.y - 1, 40, box.h), 30, WHITE, True, alpha=alpha)


def draw_outcome(canvas: Canvas, fight: FRect, words: str, alpha: float) -> None:
    width = canvas.measure(words, _WORDS, True).x + 2 * _WORDS
    label(canvas, words, badges_box(canvas.box, fight, width).center, RED, WHITE, _WORDS, alpha)
