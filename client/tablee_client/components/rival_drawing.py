"""What several screens draw of the ladder: a rival's speech, the label of a bot, a change of rating, a calendar."""

from pygame import FRect
from pygame.typing import Point

from tablee_client.language import _
from tablee_client.stage.boxes import around
from tablee_client.stage.canvas import Canvas
from tablee_client.stage.palette import GREEN, INK, MIST, NIGHT, PAPER, ROSE
from tablee_client.table.common_drawing import label


def draw_speech(canvas: Canvas, box: FRect, words: str, from_above: bool = False, size: float = 17) -> None:
    """Its speaker is to the left, unless above."""
    tail = (box.centerx, box.y - 5) if from_above else (box.x - 5, box.centery)
    canvas.sprite("ladder/speech-tail", around(tail, 24), angle=0 if from_above else 90)
    canvas.panel(box, PAPER, 14)
    canvas.text(words, box.inflate(-24, -8), size, INK)


def draw_bot_label(canvas: Canvas, centre: Point) -> None:
    label(canvas, _("bot"), centre, MIST, NIGHT)


def draw_change(canvas: Canvas, centre: Point, change: int, size: float = 16) -> None:
    words = f"{change:+}".replace("-", "−")
    label(canvas, words, centre, GREEN if change > 0 else ROSE if change else MIST, size=size)


def draw_calendar(canvas: Canvas, box: FRect, day: str) -> None:
    canvas.sprite("ladder/calendar", box)
    canvas.text(day, (box.x, box.y + 0.34 * box.h, box.w - 2, 0.6 * box.h), 0.4 * box.h, INK, True)
