"""A picture that is declared anew with each frame, and painted again only where it has changed."""

from collections.abc import Callable, Sequence
from itertools import compress, count, filterfalse, pairwise, zip_longest
from operator import itemgetter, ne
from typing import Any

import pygame
from pygame import Rect, Surface
from pygame.typing import Point

# A tall shape is kept with only this many of its middle rows, which are repeated.
BAND = 32
_MOST_PATCHES = 40

Box = tuple[int, int, int, int]
# How to paint it, with what, and the part of it that no clip cuts off. Equal calls paint the same pixels.
DrawCall = tuple[Callable[..., None], tuple[Any, ...], Box]


class Layer:
    """Its first call must hide all that was there."""

    def __init__(self, size: tuple[int, int], like: Surface) -> None:
        self.surface = Surface(size, 0, like)
        self._calls: list[DrawCall] = []

    def paint(self, calls: list[DrawCall]) -> None:
        if calls == self._calls:
            return
        before, self._calls = self._calls, calls
        if line in map(itemgetter(0), calls):
            # It is smoothed differently where a clip cuts it.
            paint(self.surface, calls, self.surface.get_rect())
            return
        patches, boxes = self._patches(before, calls), [call[2] for call in calls]
        while patches:
            patch = patches.pop()
            met = [calls[index] for index in patch.collidelistall(boxes)]
            if covers := [index for index, call in enumerate(met) if call[0] is cover]:
                hidden = patch.clip(met[covers[-1]][2])
                patches += frame(patch, hidden)
                patch, met = hidden, met[covers[-1] :]
            paint(self.surface, met, patch)

    def _patches(self, before: list[DrawCall], after: list[DrawCall]) -> list[Rect]:
        patches: list[Rect] = []
        for call in _changed(before, after):
            patch = Rect(call[2])
            while (met := patch.collidelist(patches)) >= 0:
                patch.union_ip(patches.pop(met))
            patches.append(patch)
        return patches if len(patches) <= _MOST_PATCHES else [self.surface.get_rect()]


def _changed(before: list[DrawCall], after: list[DrawCall]) -> set[DrawCall]:
    """The draw calls that have come, gone or changed places."""
    for _end in range(2):
        alike = next(compress(count(), map(ne, before, after)), min(len(before), len(after)))
        before, after = before[alike:][::-1], after[alike:][::-1]
    changed = set(before) ^ set(after)
    stayed = zip_longest(*(filterfalse(changed.__contains__, calls) for calls in (before, after)))
    return changed | {each for pair in stayed if pair[0] != pair[1] for each in pair if each}


def frame(whole: Rect, hole: Rect) -> list[Rect]:
    """What is left around a hole."""
    hole = hole.clip(whole)
    sides = (
        Rect(whole.x, whole.y, whole.w, hole.top - whole.top),
        Rect(whole.x, hole.bottom, whole.w, whole.bottom - hole.bottom),
        Rect(whole.x, hole.y, hole.left - whole.left, hole.h),
        Rect(hole.right, hole.y, whole.right - hole.right, hole.h),
    )
    return [side for side in sides if side] if hole else [whole]


def paint(target: Surface, calls: list[DrawCall], patch: Rect) -> None:
    before = target.get_clip()
    for draw, arguments, box in calls:
        target.set_clip(patch.clip(box))
        draw(target, *arguments)
    target.set_clip(before)


def cover(target: Surface, colour: str, box: Box) -> None:
    """What lies under it need not be painted."""
    target.fill(colour, box)


def blit(target: Surface, surface: Surface, x: int, y: int, alpha: int = 255, flags: int = 0) -> None:
    if alpha == 255:
        target.blit(surface, (x, y), None, flags)
    else:
        surface.set_alpha(alpha)
        target.blit(surface, (x, y))
        surface.set_alpha(255)


def blit_tall(target: Surface, surface: Surface, x: int, y: int, more: int) -> None:
    """With `more` rows in its middle."""
    width, height = surface.size
    top = (height - BAND) // 2
    parts = [(surface, (x, y), (0, 0, width, top)), (surface, (x, y + top + more), (0, top, width, height))]
    clip = target.get_clip()
    rows = range(max(0, clip.top - y - top), min(more, clip.bottom - y - top), BAND)
    parts += [(surface, (x, y + top + row), (0, top, width, min(BAND, more - row))) for row in rows]
    target.blits(parts, False)


def veil(target: Surface, colour: str, alpha: int) -> None:
    band = Surface((target.width, BAND), pygame.SRCALPHA)
    band.fill((*pygame.Color(colour)[:3], alpha))
    target.fblits([(band, (0, y)) for y in range(0, target.height, BAND)])


def line(target: Surface, points: Sequence[Point], colour: str, width: int) -> None:
    for start, end in pairwise(points):
        pygame.draw.aaline(target, colour, start, end, width)
    for point in points:
        pygame.draw.aacircle(target, colour, point, width / 2)
