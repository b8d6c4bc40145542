"""Smooth rounded panels, shadows and halos of any size, stretched from their corners."""

from itertools import product

import pygame
from pygame import Color, Surface
from pygame.typing import ColorLike

from tablee_client.stage.surface_cache import CACHE


def panel(size: tuple[int, int], radius: int, fill: str | None, border: str | None, width: int) -> Surface:
    radius = min(radius, min(size) // 2)
    key = (radius, fill, border, width)

    def corners() -> Surface:
        fine = 4 if radius < 100 else 2
        half = max(radius, width) + 1
        large = clear((half * fine, half * fine), border or fill or "#000000")
        _corner(large, border or fill or "#000000", 0, radius * fine)
        if border:
            _corner(large, fill or (*Color(border)[:3], 0), width * fine, max(0, radius - width) * fine)
        return _unfold(pygame.transform.smoothscale(large, (half, half)))

    return CACHE.get(("panel", size, key), lambda: stretch(CACHE.get(("corners", key), corners), size))


def halo(size: tuple[int, int], radius: int, colour: str, blur: int, hollow: bool) -> Surface:
    """A blurred panel, larger by `blur` on each side."""
    radius = min(radius, min(size) // 2)
    key, roomy = (radius, colour, blur, hollow), min(size) > 2 * (radius + blur)

    def corners() -> Surface:
        half = radius + blur * (2 if roomy else 1) + 1
        sharp, grown = clear((half, half), colour), blur // 4 if hollow else 0
        _corner(sharp, colour, blur - grown, radius + grown)
        soft = pygame.transform.box_blur(pygame.transform.box_blur(sharp, blur // 3 + 1), blur // 3 + 1)
        if hollow:
            _corner(soft, (*Color(colour)[:3], 0), blur + 1, radius)
        return _unfold(soft)

    whole = (size[0] + 2 * blur, size[1] + 2 * blur)
    return CACHE.get(("halo", size, key), lambda: stretch(CACHE.get(("blur", roomy, key), corners), whole))


def _corner(surface: Surface, colour: ColorLike, inset: int, radius: int) -> None:
    """The top left of a rounded box. `draw.rect` takes ten times as long over it."""
    centre = inset + radius
    surface.fill(colour, ((centre, inset), surface.size))
    surface.fill(colour, ((inset, centre), surface.size))
    pygame.draw.circle(surface, colour, (centre, centre), radius)


def clear(size: tuple[int, int], colour: str) -> Surface:
    # Clear pixels carry the shape's colour, or scaling would darken its edge.
    surface = Surface(size, pygame.SRCALPHA)
    surface.fill((*Color(colour)[:3], 0))
    return surface


def _unfold(corner: Surface) -> Surface:
    """All four corners, from the top left one."""
    half = corner.width
    whole = Surface((2 * half, 2 * half), pygame.SRCALPHA)
    for right, low in product((False, True), repeat=2):
        flipped = pygame.transform.flip(corner, right, low)
        whole.blit(flipped, (half * right, half * low), special_flags=pygame.BLEND_RGBA_MAX)
    return whole


def stretch(model: Surface, size: tuple[int, int], corner: int | None = None) -> Surface:
    """Keep the corners, and stretch what lies between them. By default, that is the middle row and column."""
    whole, kept = Surface(size, pygame.SRCALPHA), corner or model.width // 2 - 1

    def cuts(side: int, length: int) -> list[tuple[int, int, int, int]]:
        end = min(kept, length // 2)
        middle = side - 2 * end if corner else 1
        return [(0, end, 0, end), (end, middle, end, length - 2 * end), (side - end, end, length - end, end)]

    for x, width, to_x, to_width in cuts(model.width, size[0]):
        for y, height, to_y, to_height in cuts(model.height, size[1]):
            if to_width > 0 and to_height > 0:
                target = whole.subsurface(to_x, to_y, to_width, to_height)
                pygame.transform.scale(model.subsurface(x, y, width, height), target.size, target)
    return whole
