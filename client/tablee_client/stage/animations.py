"""How cards and tokens move, in every game."""

from collections.abc import Callable
from math import cos, pi

from pygame import FRect

from tablee_client.stage.boxes import arc, around, scaled, squashed
from tablee_client.stage.canvas import Canvas, Picture
from tablee_client.stage.easing import overshoot, smooth, there_and_back
from tablee_client.stage.particles import Particles
from tablee_client.stage.timeline import Animation, Tween

# Asked on each frame, since the window may be resized while something is on its way.
Place = Callable[[], FRect]
_LIFTED = 0.14


def card(canvas: Canvas, picture: Picture, box: FRect, lift: float = 4, alpha: float = 1) -> None:
    canvas.shadow(box, 10, lift, 0.45 * alpha)
    canvas.show(picture, box, alpha)


def fly(canvas: Canvas, picture: Picture, start: FRect, end: FRect, t: float, spin: float = 0) -> None:
    if canvas.reduced_motion:
        canvas.show(picture, start, 1 - t)
        canvas.show(picture, end, t)
    else:
        canvas.show(picture, arc(start, end, t), angle=spin * there_and_back(t))


def placement(picture: Picture, start: Place, end: Place, sound: str, particles: Particles) -> Animation:
    """Arc from where it came from, squash on landing, and raise a puff."""
    yield Tween(0.25, lambda canvas, t: fly(canvas, picture, start(), end(), t))
    particles.puff(end().center, max(14, end().w * 0.6))
    yield Tween(
        0.1, lambda canvas, t: canvas.show(picture, end() if canvas.reduced_motion else squashed(end(), t)), sound
    )


def flip(canvas: Canvas, back: Picture, face: Picture, box: FRect, t: float) -> None:
    """Lift, turn edge-on with the shadow, and land on the face."""
    if canvas.reduced_motion:
        card(canvas, back, box)
        canvas.show(face, box, t)
        return
    lift, width = there_and_back(t), max(0.03, abs(cos(pi * smooth(t))))
    turning = around(box.center, box.w * width * (1 + _LIFTED * lift), box.h * (1 + _LIFTED * lift)).move(0, -14 * lift)
    if t < 0.5:
        before_flip(canvas, face, box)
    card(canvas, back if t < 0.5 else face, turning, 4 + 18 * lift)


def before_flip(canvas: Canvas, face: Picture, box: FRect) -> None:
    """Start on a face that is about to be turned up there."""
    canvas.prepare(face, scaled(box, 1 + _LIFTED))


def pop(canvas: Canvas, picture: Picture, box: FRect, t: float) -> None:
    """Appear where it stands."""
    size = 1 if canvas.reduced_motion else overshoot(t)
    canvas.show(picture, around(box.center, box.w * size, box.h * size), min(1, 3 * t))


def shatter(canvas: Canvas, picture: Picture, box: FRect, t: float) -> None:
    """Break into shards that scatter and fall."""
    if canvas.reduced_motion:
        canvas.show(picture, box, 1 - t)
        return
    width, height = box.w / 3, box.h / 3
    for shard in range(9):
        column, line = shard % 3, shard // 3
        wobble = (shard * 7 % 5 - 2) / 6
        shift = ((column - 1 + wobble) * box.w * 0.55 * t, box.h * ((line - 2.2 + wobble) * 0.4 * t + 0.9 * t * t))
        with canvas.clipped(FRect(box.x + column * width, box.y + line * height, width, height).move(shift)):
            canvas.show(picture, box.move(shift), 1 - t * t)
