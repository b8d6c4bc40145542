"""Dust, flying stones, flashes and rings on the land. Each depends only on a place and a time, so it follows a zoom."""

from pygame import FRect, Vector2
from pygame.typing import Point

from tablee_client.stage.boxes import around
from tablee_client.stage.canvas import Canvas, sprite
from tablee_client.stage.easing import ease_out, span, there_and_back

_CLOUDS, _STONES = 7, 11


def ground(box: FRect) -> Vector2:
    """The middle of the base of a miniature."""
    return Vector2(box.centerx, box.bottom - box.w * 0.24)


def dust(canvas: Canvas, centre: Point, width: float, t: float) -> None:
    """Clouds roll out from a base of this width, and thin away."""
    if canvas.reduced_motion or not 0 < t < 1:
        return
    for cloud in range(_CLOUDS):
        across = 2 * (cloud * 3 % _CLOUDS) / (_CLOUDS - 1) - 1
        age = span(t, 0.04 * (cloud % 3), 0.8 + 0.05 * (cloud % 5))
        size = width * (0.36 + 0.09 * (cloud % 3)) * (0.4 + 0.6 * ease_out(span(age, 0, 0.4))) * (1 - age**4)
        shift = Vector2(across * (0.36 + 0.24 * ease_out(age)), 0.14 * (1 - across * across) - 0.2 * age * (cloud % 2))
        canvas.show(sprite("fondations/dust"), around(centre + shift * width, size, size * 0.8), 1 - span(age, 0.5, 1))


def flying_stones(canvas: Canvas, city: FRect, t: float) -> None:
    if canvas.reduced_motion or not 0 < t < 1:
        return
    for stone in range(_STONES):
        across, flight = 2 * stone / (_STONES - 1) - 1, span(t, 0, 0.5 + 0.05 * (stone * 3 % 5))
        start = Vector2(across * 0.25, -0.2 - 0.08 * (stone * 7 % 4))
        end = Vector2(across * 0.78, 0.3 - 0.09 * (stone * 5 % 4))
        place = start.lerp(end, flight) - Vector2(0, (0.25 + 0.1 * (stone % 4)) * there_and_back(flight))
        size = city.w * (0.1 + 0.03 * (stone % 3))
        box = around(ground(city) + place * city.w, size, size * 0.875)
        canvas.show(sprite("fondations/stone"), box, 1 - span(t, 0.8, 1), across * 300 * flight)


def flash(canvas: Canvas, centre: Point, size: float, t: float) -> None:
    """Where a blow lands."""
    if not canvas.reduced_motion and t < 1:
        canvas.show(sprite("fondations/clash"), around(centre, size * (0.7 + 0.3 * ease_out(t))), 1 - t**3)


def ring(canvas: Canvas, centre: Point, width: float, colour: str, alpha: float) -> None:
    canvas.show(sprite("fondations/ring", colour), around(centre, width, width * 0.7), alpha)


def ripple(canvas: Canvas, centre: Point, width: float, colour: str, t: float) -> None:
    """A ring that spreads to this width."""
    if 0 < t < 1:
        ring(canvas, centre, width * (1 if canvas.reduced_motion else 0.4 + 0.6 * ease_out(t)), colour, 1 - t * t)
