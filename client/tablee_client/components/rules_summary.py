"""A game in a few pictures, for those who are about to play it."""

from pygame import FRect

from tablee_client.language import _
from tablee_client.stage.boxes import around, row
from tablee_client.stage.canvas import LEFT, Canvas
from tablee_client.stage.palette import INK, PAPER, SLATE
from tablee_client.stage.seat_colours import seat_colour
from tablee_client.table.game_descriptor import GameDescriptor

_LEAST_HEIGHT, _MOST_HEIGHT = 176, 280
_LEAST_PICTURE = 58
_GAP = 10


def draw_rules_summary(canvas: Canvas, descriptor: GameDescriptor, bounds: FRect) -> None:
    """The first page of the rules as a row of cards, at the foot of the bounds, if it is high enough."""
    if bounds.h < _LEAST_HEIGHT:
        return
    paragraphs, height = descriptor.rules[0].paragraphs, min(bounds.h, _MOST_HEIGHT)
    width = (bounds.w + _GAP) / len(paragraphs) - _GAP
    tallest = max(canvas.measure(_(words), 15, width=width - 16).y for _picture, words in paragraphs)
    if tallest + 8 > height - _LEAST_PICTURE:
        _draw_as_list(canvas, paragraphs, FRect(bounds.x, bounds.bottom - height, bounds.w, height))
        return
    text = min(tallest + 22, height - _LEAST_PICTURE)
    places = row((bounds.centerx, bounds.bottom - height / 2), len(paragraphs), width, height, _GAP)
    for (picture, words), box in zip(paragraphs, places, strict=True):
        canvas.panel(box, PAPER, 14)
        window = FRect(box.x + 6, box.y + 6, box.w - 12, box.h - text - 6)
        canvas.panel(window, SLATE, 10)
        canvas.sprite(picture, around(window.center, min(104, window.h - 14)), seat_colour(0))
        canvas.text(_(words), (box.x + 8, window.bottom + 2, box.w - 16, text - 4), 15, INK)


def _draw_as_list(canvas: Canvas, paragraphs: tuple[tuple[str, str], ...], bounds: FRect) -> None:
    height = bounds.h / len(paragraphs)
    canvas.panel(bounds, PAPER, 14)
    for number, (picture, words) in enumerate(paragraphs):
        line = FRect(bounds.x + 6, bounds.y + number * height, bounds.w - 12, height)
        icon = around((line.x + 19, line.centery), 38)
        canvas.panel(icon, SLATE, 8)
        canvas.sprite(picture, icon.inflate(-6, -6), seat_colour(0))
        canvas.text(_(words), (line.x + 46, line.y, line.w - 46, line.h), 15, INK, align=LEFT)
