"""Easing curves. Time runs from 0 to 1."""

from math import pi, sin


def clamp(t: float) -> float:
    return 0.0 if t < 0 else 1.0 if t > 1 else t


def span(t: float, start: float, end: float) -> float:
    """The progress of a part that runs from `start` to `end` of the whole."""
    return clamp((t - start) / (end - start))


def stagger(t: float, index: int, count: int, spread: float = 0.4) -> float:
    """The progress of one among several things that set off in turn."""
    delay = spread * index / max(1, count - 1)
    return span(t, delay, delay + 1 - spread * (count > 1))


def smooth(t: float) -> float:
    return t * t * (3 - 2 * t)


def ease_out(t: float) -> float:
    return 1 - (1 - t) ** 3


def overshoot(t: float) -> float:
    return 1 + 2.7 * (t - 1) ** 3 + 1.7 * (t - 1) ** 2


def wind_up(t: float) -> float:
    """Draw back, then strike."""
    return t * t * (2.2 * t - 1.2)


def there_and_back(t: float) -> float:
    return sin(pi * t)
