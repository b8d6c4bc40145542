"""What the canvas works out for each thing that it draws. Most lie where they lay a frame ago, so it is remembered."""

from functools import lru_cache
from math import ceil, log

import pygame
from pygame import Surface

from tablee_client.stage import fonts
from tablee_client.stage import text as text_layout

_LEAST_TEXT = 14
# Things in motion are rasterised only at sizes that are powers of this, and scaled from there.
_MOTION_STEP = 1.4
_SMALL_PIXELS, _LARGE_PIXELS = 150_000, 600_000
_SMOOTHLY_TURNED_PIXELS = 10_000

_scale_small = lru_cache(24)(pygame.transform.smoothscale)
_scale_large = lru_cache(6)(pygame.transform.smoothscale)


@lru_cache(4096)
def pixels(scale: float, x: float, y: float, width: float, height: float) -> tuple[int, int, int, int]:
    return round(x * scale), round(y * scale), max(1, round(width * scale)), max(1, round(height * scale))


@lru_cache(2048)
def fit(
    words: str, width: int, height: int, size: float, bold: bool, scale: float, zoom: float, shrink: bool = True
) -> text_layout.Block:
    most = max(1, round(size * (zoom if size <= 20 else 1) * scale))
    # Hinting makes letters a tenth wider at some sizes. What fits at the design size may go a pixel lower at another.
    least = min(most, max(1, round(min(size, _LEAST_TEXT) * scale) - (scale != 1))) if shrink else most
    return text_layout.fit(words, width, height, most, least, bold)


@lru_cache(512)
def measure(words: str, size: float, bold: bool, width: float, scale: float, zoom: float) -> tuple[float, float]:
    block = fit(words, round(width * scale), 100_000, size, bold, scale, zoom, shrink=False)
    widest = max(fonts.face(block.size, bold).width(line) for line in block.lines)
    return widest + 2, len(block.lines) * block.size * text_layout.LEADING + 2


def scaled(surface: Surface, width: int, height: int) -> Surface:
    """Much of what moves keeps its size."""
    if surface.size == (width, height):
        return surface
    if width * height > _LARGE_PIXELS:
        return pygame.transform.smoothscale(surface, (width, height))
    return (_scale_small if width * height <= _SMALL_PIXELS else _scale_large)(surface, (width, height))


def turned(surface: Surface, width: int, height: int, angle: float, roughly: bool) -> Surface:
    """A rough turn takes a third of the time, and is smoothed only by the scaling that follows it."""
    if not roughly or width * height <= _SMOOTHLY_TURNED_PIXELS:
        return pygame.transform.rotozoom(scaled(surface, width, height), angle, 1)
    factors = width / surface.width, height / surface.height
    return pygame.transform.smoothscale_by(pygame.transform.rotate(surface, angle), factors)


@lru_cache(64)
def faded(surface: Surface, alpha: int) -> Surface:
    """A blit that fades as it goes takes twice as long."""
    faded = surface.copy()
    faded.fill((255, 255, 255, alpha), special_flags=pygame.BLEND_RGBA_MULT)
    return faded


@lru_cache(256)
def size_in_motion(natural: tuple[float, float], width: int, height: int) -> tuple[int, int]:
    wanted = max(width, height * natural[0] / natural[1], 8)
    step = _MOTION_STEP ** ceil(log(wanted, _MOTION_STEP))
    return round(step), max(1, round(step * natural[1] / natural[0]))
