"""The small things that every table draws: emblems, faces, labels, counters, the pointing arrow and the phase track."""

from math import sin

from pygame import FRect
from pygame.typing import Point, RectLike

from tablee.protocol.server_messages import GameResult
from tablee_client.stage import sprites
from tablee_client.stage.boxes import around
from tablee_client.stage.canvas import LEFT, Canvas, Picture
from tablee_client.stage.easing import ease_out, span
from tablee_client.stage.palette import GOLD, MIST, NIGHT, PAPER, PINK
from tablee_client.stage.seat_colours import seat_colour

# In a replay, the next move's choice is drawn faintly: the last one of a step is revealed as soon as it is made.
COMING = 0.6


def emblem(canvas: Canvas, seat: int, box: RectLike, alpha: float = 1) -> None:
    canvas.sprite(f"common/emblem-{seat}", box, alpha=alpha)


def avatar(canvas: Canvas, seat: int, bot: str | None, box: RectLike, alpha: float = 1) -> None:
    """A seat's emblem or, for a bot, its face in the seat's colour with the emblem on its shoulder."""
    if not sprites.exists(f"bots/{bot}"):
        emblem(canvas, seat, box, alpha)
        return
    face = FRect(box)
    canvas.sprite(f"bots/{bot}", face)
    canvas.disc(face.center, face.w, None, seat_colour(seat))
    badge = around((face.x + 0.86 * face.w, face.y + 0.78 * face.h), 0.46 * face.w)
    canvas.disc(badge.center, badge.w + 3, NIGHT)
    emblem(canvas, seat, badge)


def plate(canvas: Canvas, box: RectLike, alpha: float = 1, border: str | None = None) -> None:
    """A dark ground that keeps text readable on any backdrop."""
    canvas.panel(box, NIGHT, 12, border, alpha=0.8 * alpha)


def label(
    canvas: Canvas, words: str, centre: Point, fill: str = GOLD, colour: str = NIGHT, size: float = 14, alpha: float = 1
) -> FRect:
    bounds = canvas.measure(words, size, True)
    box = around(centre, bounds.x + size + 2, bounds.y + size / 3)
    canvas.panel(box, fill, box.h / 2, alpha=alpha)
    canvas.text(words, box, size, colour, True, alpha=alpha, may_cut=True)
    return box


def counter(canvas: Canvas, icon: str, value: object, box: RectLike, colour: str = PAPER) -> None:
    """A picture, and a number beside it."""
    x, y, width, height = FRect(box)
    canvas.sprite(icon, (x, y, height, height))
    size = max(14, min(20, height * 0.72))
    canvas.text(str(value), (x + height + 3, y, width - height - 3, height), size, colour, True, LEFT)


def pointer(canvas: Canvas, thing: FRect, size: float, gap: float, below: bool = False) -> FRect:
    """An arrow that points at a thing. Its middle bobs around a point that is `gap` away."""
    away = thing.h / 2 + gap + 4 * sin(5 * canvas.time)
    arrow = around((thing.centerx, thing.centery + (away if below else -away)), size)
    canvas.sprite("common/pointer", arrow, PINK, angle=180 * below)
    return arrow


def banner(canvas: Canvas, picture: Picture, words: str, t: float) -> None:
    """News that concerns the whole table: it comes, stays and goes."""
    alpha = span(t, 0, 0.12) - span(t, 0.86, 1)
    band = around(canvas.box.center, canvas.box.w + 20, 150)
    canvas.panel(band, NIGHT, 1, GOLD, 3, 0.92 * alpha)
    width = min(canvas.measure(words, 40, True).x, 900)
    slide = 0 if canvas.reduced_motion else 80 * (1 - ease_out(span(t, 0, 0.25)))
    crest = FRect(band.centerx - (width + 140) / 2 - slide, band.y + 20, 110, 110)
    canvas.show(picture, picture.within(crest), alpha)
    canvas.text(words, (crest.right + 30 + 2 * slide, band.y, width, band.h), 40, GOLD, True, alpha=alpha, may_cut=True)


def step(canvas: Canvas, box: FRect, words: str, number: int, present: int, bounds: FRect | None = None) -> None:
    """One step of a phase track."""
    now = number == present
    canvas.panel(box, GOLD if now else NIGHT, 10, alpha=1 if now else 0.8 if number > present else 0.5)
    canvas.text(words, bounds or box.inflate(-6, 0), 14, NIGHT if now else PAPER if number > present else MIST, True)


def ranking(result: GameResult) -> list[int]:
    """The seats, from first to last. A winner may have the lower score."""
    return sorted(
        range(len(result["scores"])), key=lambda seat: (seat not in result["winners"], -result["scores"][seat])
    )
