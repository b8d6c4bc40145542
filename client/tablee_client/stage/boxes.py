"""Making boxes, and moving them from one place to another. Time runs from 0 to 1."""

from pygame import FRect, Vector2
from pygame.typing import Point

from tablee_client.stage.easing import smooth, there_and_back


def around(centre: Point, width: float, height: float | None = None) -> FRect:
    height = width if height is None else height
    return FRect(centre[0] - width / 2, centre[1] - height / 2, width, height)


def scaled(box: FRect, factor: float) -> FRect:
    return around(box.center, box.width * factor, box.height * factor)


def between(start: FRect, end: FRect, t: float) -> FRect:
    centre = Vector2(start.center) + (Vector2(end.center) - start.center) * t
    return around(centre, start.w + (end.w - start.w) * t, start.h + (end.h - start.h) * t)


def arc(start: FRect, end: FRect, t: float) -> FRect:
    height = min(90, 12 + 0.22 * Vector2(start.center).distance_to(end.center))
    return between(start, end, smooth(t)).move(0, -height * there_and_back(t))


def squashed(box: FRect, t: float) -> FRect:
    """Flattened against the ground, and back."""
    give = 0.24 * there_and_back(t)
    flat = around(box.center, box.w * (1 + give), box.h * (1 - give))
    flat.bottom = box.bottom
    return flat


def in_row(index: int, centre: Point, count: int, width: float, height: float, gap: float) -> FRect:
    return around((centre[0] + (index - (count - 1) / 2) * (width + gap), centre[1]), width, height)


def row(centre: Point, count: int, width: float, height: float, gap: float) -> list[FRect]:
    """Boxes side by side, around a centre."""
    return [in_row(n, centre, count, width, height, gap) for n in range(count)]
