"""Drawing in design units: a window is at least 1280×720 of them, whatever its pixels."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache
from itertools import pairwise
from math import ceil, log, sin
from typing import ClassVar, NamedTuple

import pygame
from pygame import FRect, Rect, Surface, Vector2
from pygame.typing import Point, RectLike

from tablee_client.stage import shapes, sprites
from tablee_client.stage import text as lettering
from tablee_client.stage.cache import CACHE
from tablee_client.stage.palette import GLOW, PAPER, SEATS
from tablee_client.stage.tween import around

DESIGN = (1280, 720)
LEAST_TEXT = 14
LEFT, CENTRE, RIGHT = 0.0, 0.5, 1.0
# Below this scale a card is only a thumbnail.
_READABLE = 0.79
_SEAT_TINTS = {f"-{seat}": colour for seat, colour in enumerate(SEATS)}
_VEIL = "#100e34"
_SHADOW = "#0a0c18"
# Things in motion are rasterised only at sizes that are powers of this, and scaled from there.
_MOTION_STEP = 1.4


class Picture(NamedTuple):
    """Something that can be rasterised at any size. Pictures with equal keys look the same."""

    key: Hashable
    size: tuple[float, float]
    rasterise: Callable[[tuple[int, int]], Surface]

    def within(self, box: RectLike) -> FRect:
        room = FRect(box)
        factor = min(room.w / self.size[0], room.h / self.size[1])
        return around(room.center, self.size[0] * factor, self.size[1] * factor)


@lru_cache(1024)
def sprite(name: str, tint: str | None = None) -> Picture:
    """A name that ends in a seat's number takes that seat's colour."""
    tint = _SEAT_TINTS.get(name[-2:], tint)
    return Picture((name, tint), sprites.natural_size(name), lambda size: sprites.rasterise(name, size, tint))


def painted(key: Hashable, size: tuple[float, float], paint: Callable[["Canvas"], None]) -> Picture:
    """A picture made of sprites and text, such as a card."""

    def rasterise(pixels: tuple[int, int]) -> Surface:
        surface = Surface(pixels, pygame.SRCALPHA)
        paint(Canvas(surface, pixels[0] / size[0]))
        return surface

    return Picture(key, size, rasterise)


def mirrored(picture: Picture) -> Picture:
    return Picture(
        ("mirrored", picture.key),
        picture.size,
        lambda size: pygame.transform.flip(picture.rasterise(size), True, False),
    )


class Canvas:
    # Texts that did not fit, for the tests to find.
    overflows: ClassVar[set[str]] = set()

    def __init__(self, surface: Surface, scale: float | None = None) -> None:
        self.surface = surface
        self.scale = scale or min(surface.width / DESIGN[0], surface.height / DESIGN[1])
        self.box = FRect(0, 0, surface.width / self.scale, surface.height / self.scale)
        # The clock of ambient motion, which comes to rest when nothing happens.
        self.time = 0.0
        self.reduced_motion = False
        self.text_scale = 1.0
        self._moving = False

    @contextmanager
    def in_motion(self, moving: bool = True) -> Iterator[None]:
        """Draw things whose size changes with each frame."""
        before, self._moving = self._moving, moving
        yield
        self._moving = before

    @contextmanager
    def clipped(self, box: RectLike) -> Iterator[None]:
        before = self.surface.get_clip()
        self.surface.set_clip(self.pixels(box).clip(before))
        yield
        self.surface.set_clip(before)

    def pixels(self, box: RectLike) -> Rect:
        x, y, width, height = FRect(box)
        scale = self.scale
        return Rect(round(x * scale), round(y * scale), max(1, round(width * scale)), max(1, round(height * scale)))

    def show(self, picture: Picture, box: RectLike, alpha: float = 1, angle: float = 0) -> None:
        """Fill the box with the picture."""
        if alpha <= 0:
            return
        target = self.pixels(box)
        size = target.size
        if self._moving:
            wanted = max(size[0], size[1] * picture.size[0] / picture.size[1], 8)
            width = _MOTION_STEP ** ceil(log(wanted, _MOTION_STEP))
            size = (round(width), max(1, round(width * picture.size[1] / picture.size[0])))
        surface = CACHE.get((picture.key, size), lambda: picture.rasterise(size))
        if size != target.size:
            surface = pygame.transform.smoothscale(surface, target.size)
        if angle:
            surface = pygame.transform.rotozoom(surface, angle, 1)
            target = surface.get_rect(center=target.center)
        self._blit(surface, target.topleft, alpha)

    def sprite(self, name: str, box: RectLike, tint: str | None = None, alpha: float = 1, angle: float = 0) -> None:
        """Draw a sprite as large as fits in the box."""
        picture = sprite(name, tint)
        self.show(picture, picture.within(box), alpha, angle)

    def backdrop(self, name: str) -> None:
        """Cover the canvas with a sprite, cropping what is too much."""
        whole = self.surface.get_rect()

        def crop() -> Surface:
            width, height = sprites.natural_size(name)
            factor = max(whole.w / width, whole.h / height)
            size = (ceil(width * factor), ceil(height * factor))
            drawn = sprites.rasterise(name, size).convert()
            return drawn.subsurface(whole.move((size[0] - whole.w) // 2, (size[1] - whole.h) // 2)).copy()

        self.surface.blit(CACHE.get(("backdrop", name, whole.size), crop))

    def veil(self, alpha: float, colour: str = _VEIL) -> None:
        def plain() -> Surface:
            surface = Surface(self.surface.size).convert()
            surface.fill(colour)
            return surface

        if alpha > 0:
            self._blit(CACHE.get(("veil", colour, self.surface.size), plain), (0, 0), alpha)

    def panel(
        self,
        box: RectLike,
        fill: str | None,
        radius: float = 12,
        border: str | None = None,
        width: float = 2,
        alpha: float = 1,
    ) -> None:
        target = self.pixels(box)
        drawn = shapes.panel(target.size, self._length(radius), fill, border, self._length(width) if border else 0)
        self._blit(drawn, target.topleft, alpha)

    def disc(self, centre: Point, size: float, fill: str | None, border: str | None = None, alpha: float = 1) -> None:
        self.panel(around(centre, size), fill, size, border, max(2, size / 14), alpha)

    def shadow(self, box: RectLike, radius: float = 12, lift: float = 4, alpha: float = 0.45) -> None:
        self._halo(FRect(box).move(lift / 2, lift), radius, _SHADOW, 10, False, alpha)

    def glow(self, box: RectLike, radius: float = 12, colour: str = GLOW, strong: bool = False) -> None:
        """Mark something that may be chosen."""
        pulse = 1 if strong else 0.8 + 0.2 * sin(4 * self.time)
        self._halo(box, radius, colour, 12, True, pulse)
        self.panel(FRect(box).inflate(4, 4), None, radius + 2, colour, 4 if strong else 2.5, pulse)

    def line(self, points: Sequence[Point], colour: str, width: float) -> None:
        for start, end in pairwise(Vector2(point) * self.scale for point in points):
            pygame.draw.aaline(self.surface, colour, start, end, self._length(width))
        for point in points:
            pygame.draw.aacircle(self.surface, colour, Vector2(point) * self.scale, self._length(width) / 2)

    def text(
        self,
        words: str,
        box: RectLike,
        size: float = 16,
        colour: str = PAPER,
        bold: bool = False,
        align: float = CENTRE,
        top: bool = False,
        alpha: float = 1,
        may_cut: bool = False,
    ) -> FRect:
        """Wrap and shrink the words to fit. Only what players wrote `may_cut`. Returns the room taken."""
        room = self.pixels(box)
        block = self._fit(words, room.size, size, bold)
        if block.cut and not may_cut and self.scale >= _READABLE:
            self.overflows.add(words)
        drawn = CACHE.get((block, bold, colour, align), lambda: lettering.render(block, bold, colour, align))
        x = room.x + round((room.w - drawn.width) * align)
        y = room.y if top else room.y + (room.h - drawn.height) // 2
        self._blit(drawn, (x, y), alpha)
        return FRect(x / self.scale, y / self.scale, drawn.width / self.scale, drawn.height / self.scale)

    def measure(self, words: str, size: float = 16, bold: bool = False, width: float = 4000) -> Vector2:
        """The room that the words need at this size."""
        block = self._fit(words, (round(width * self.scale), 100_000), size, bold, shrink=False)
        widest = max(lettering.font(block.size, bold).size(line)[0] for line in block.lines)
        return Vector2(widest + 2, len(block.lines) * block.size * lettering.LEADING + 2) / self.scale

    def _fit(self, words: str, room: tuple[int, int], size: float, bold: bool, shrink: bool = True) -> lettering.Block:
        pixels = self._length(size * (self.text_scale if size <= 20 else 1))
        least = min(pixels, self._length(min(size, LEAST_TEXT))) if shrink else pixels
        return lettering.fit(words, *room, pixels, least, bold)

    def _halo(self, box: RectLike, radius: float, colour: str, blur: float, hollow: bool, alpha: float) -> None:
        target, spread = self.pixels(box), self._length(blur)
        if self._moving:
            target = Rect(around(target.center, target.w // 6 * 6 + 3, target.h // 6 * 6 + 3))
        drawn = shapes.halo(target.size, self._length(radius), colour, spread, hollow)
        self._blit(drawn, (target.x - spread, target.y - spread), alpha)

    def _length(self, units: float) -> int:
        return max(1, round(units * self.scale))

    def _blit(self, surface: Surface, where: Point, alpha: float) -> None:
        if alpha >= 1:
            self.surface.blit(surface, where)
        elif alpha > 0:
            surface.set_alpha(round(255 * alpha))
            self.surface.blit(surface, where)
            surface.set_alpha(255)
