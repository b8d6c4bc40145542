"""Drawing in design units: a window is at least 1280×720 of them, whatever its pixels."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache, partial
from math import sin
from typing import ClassVar, NamedTuple

import pygame
from pygame import FRect, Rect, Surface, Vector2
from pygame.typing import Point, RectLike

from tablee_client.stage import draw_calculations, retained_layer, seat_colours, shapes, sprites
from tablee_client.stage import text as text_layout
from tablee_client.stage.background_rasteriser import RASTERISER
from tablee_client.stage.boxes import around
from tablee_client.stage.palette import GLOW, PAPER
from tablee_client.stage.surface_cache import CACHE

DESIGN = (1280, 720)
LEFT, CENTRE, RIGHT = 0.0, 0.5, 1.0
# Below this scale a card is only a thumbnail.
_READABLE = 0.79
_VEIL = "#100e34"
_SHADOW = "#0a0c18"
# What covers a shadow may have round or ragged edges, within half of this.
_RIM = 80


class SpriteSource(NamedTuple):
    name: str
    tint: str | None


class PaintedSource(NamedTuple):
    paint: Callable[["Canvas"], None]


class SvgSource(NamedTuple):
    svg: Callable[[], str]


class Picture(NamedTuple):
    """Something that can be rasterised at any size. Pictures with equal keys look the same."""

    key: Hashable
    size: tuple[float, float]
    rasterise: Callable[[tuple[int, int]], Surface]
    # What it is made from, if a phone may have to draw it.
    source: SpriteSource | PaintedSource | SvgSource | None = None

    def within(self, box: RectLike) -> FRect:
        bounds, (width, height) = FRect(box), self.size
        factor = min(bounds.w / width, bounds.h / height)
        return around(bounds.center, width * factor, height * factor)


def sprite(name: str, tint: str | None = None) -> Picture:
    """A name that ends in a seat's number takes that seat's colour."""
    return _sprite(name, tint, seat_colours.current())


@lru_cache(1024)
def _sprite(name: str, tint: str | None, colours: tuple[int, ...]) -> Picture:
    name, tint = source = SpriteSource(*sprites.for_seat(name, tint, colours))
    return Picture(tuple(source), sprites.natural_size(name), lambda size: RASTERISER.sprite(name, size, tint), source)


def painted(key: Hashable, size: tuple[float, float], paint: Callable[["Canvas"], None]) -> Picture:
    """A picture made of sprites and text, such as a card."""

    def rasterise(pixels: tuple[int, int]) -> Surface:
        surface = Surface(pixels, pygame.SRCALPHA)
        paint(Canvas(surface, pixels[0] / size[0]))
        return surface

    return Picture(key, size, rasterise, PaintedSource(paint))


def mirrored(picture: Picture) -> Picture:
    return Picture(
        ("mirrored", picture.key),
        picture.size,
        lambda size: pygame.transform.flip(picture.rasterise(size), True, False),
    )


class Canvas:
    # The setting's text size, for the pictures of cards, which each have a canvas of their own.
    card_text_scale: ClassVar[float] = 1.0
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
        self._layers: dict[tuple[int, int], retained_layer.Layer] = {}
        self._calls: list[retained_layer.DrawCall] | None = None

    @contextmanager
    def retained(self, height: float | None = None) -> Iterator[None]:
        """Draw a backdrop and what lies on it, most of which is as it was a frame ago. With a height, only the top."""
        size = (self.surface.width, self._length(height)) if height else self.surface.size
        layer = self._layer(size)
        with self.recording() as calls:
            yield
        layer.paint(calls)
        self.surface.blit(layer.surface)

    def warm(self) -> Iterator[None]:
        """Fresh memory of the window's size takes half a frame to get, and a table's first frame is long enough."""
        self._layer(self.surface.size)
        yield

    @contextmanager
    def recording(self) -> Iterator[list[retained_layer.DrawCall]]:
        """Collect draw calls instead of painting them."""
        before, self._calls = self._calls, []
        try:
            yield self._calls
        finally:
            self._calls = before

    def repeat(self, calls: list[retained_layer.DrawCall]) -> None:
        if self._calls is None:
            retained_layer.paint(self.surface, calls, self.surface.get_clip())
        else:
            self._calls += calls

    @property
    def state(self) -> object:
        """All but the time that makes the same calls draw other pixels."""
        return self.scale, self.text_scale, self.reduced_motion, self._moving, self.surface.get_clip()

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
        return Rect(draw_calculations.pixels(self.scale, *FRect(box)))

    def show(self, picture: Picture, box: RectLike, alpha: float = 1, angle: float = 0) -> None:
        """Fill the box with the picture."""
        if alpha <= 0:
            return
        x, y, width, height = draw_calculations.pixels(self.scale, *FRect(box))
        size = draw_calculations.size_in_motion(picture.size, width, height) if self._moving else (width, height)
        key = (picture.key, size)
        surface = CACHE.find(key) or CACHE.get(key, lambda: RASTERISER.picture(picture.key, size, picture.rasterise))
        if angle:
            surface = draw_calculations.turned(
                surface, width, height, angle, roughly=self._moving and RASTERISER.is_open
            )
            x, y = surface.get_rect(center=(x + width // 2, y + height // 2)).topleft
        elif self._moving:
            surface = draw_calculations.scaled(surface, width, height)
        self._blit(surface, (x, y), alpha)

    def tile(self, picture: Picture, target: Rect, alpha: float = 1) -> None:
        """Fill these very pixels with a part of a large picture. In motion, its last size is roughly stretched."""
        size = draw_calculations.size_in_motion(picture.size, *target.size) if self._moving else target.size
        surface = RASTERISER.latest(picture.key) if self._moving else None
        surface = surface or CACHE.get((picture.key, size), lambda: picture.rasterise(size))
        if surface.size != target.size and alpha > 0:
            surface = pygame.transform.scale(surface, target.size)
        self._blit(surface, target.topleft, alpha)

    def prepare(self, picture: Picture, box: RectLike) -> None:
        """If this frame has the time, make a picture that is about to be shown in the box."""
        if RASTERISER.is_open:
            size = self.pixels(box).size
            size = draw_calculations.size_in_motion(picture.size, *size) if self._moving else size
            make = partial(RASTERISER.picture, picture.key, size, picture.rasterise)
            CACHE.attempt(lambda: CACHE.get((picture.key, size), make))

    def sprite(self, name: str, box: RectLike, tint: str | None = None, alpha: float = 1, angle: float = 0) -> None:
        """Draw a sprite as large as fits in the box."""
        picture = sprite(name, tint)
        self.show(picture, picture.within(box), alpha, angle)

    def backdrop(self, name: str) -> None:
        """Cover the canvas with a sprite, cropping what is too much."""
        size = self.surface.size
        self._blit(CACHE.get(("backdrop", name, size), lambda: RASTERISER.backdrop(name, size)), (0, 0), 1)

    def veil(self, alpha: float, colour: str = _VEIL) -> None:
        if alpha > 0:
            self._draw_call(retained_layer.veil, (colour, round(255 * min(1, alpha))), (0, 0, *self.surface.size))

    def panel(
        self,
        box: RectLike,
        fill: str | None,
        radius: float = 12,
        border: str | None = None,
        width: float = 2,
        alpha: float = 1,
    ) -> None:
        x, y, across, down = draw_calculations.pixels(self.scale, *FRect(box))
        curve, edge = self._length(radius), self._length(width) if border else 0
        kept = min(down, 2 * (curve + edge) + retained_layer.BAND)
        self._blit_tall(shapes.panel((across, kept), curve, fill, border, edge), x, y, down - kept, alpha)

    def disc(self, centre: Point, size: float, fill: str | None, border: str | None = None, alpha: float = 1) -> None:
        self.panel(around(centre, size), fill, size, border, max(2, size / 14), alpha)

    def shadow(
        self, box: RectLike, radius: float = 12, lift: float = 4, alpha: float = 0.45, covered: bool = False
    ) -> None:
        """If the box is about to be `covered` by something opaque, what it will hide is not painted."""
        cast = FRect(box).move(lift / 2, lift)
        if not covered:
            self._halo(cast, radius, _SHADOW, 10, False, alpha)
            return
        whole, hole = self.surface.get_clip(), self.pixels(FRect(box).inflate(-_RIM, -_RIM))
        for part in retained_layer.frame(whole, hole):
            self.surface.set_clip(part)
            self._halo(cast, radius, _SHADOW, 10, False, alpha)
        self.surface.set_clip(whole)
        hidden = (hole.x, hole.y, hole.w, hole.h)
        self._draw_call(retained_layer.cover, (_SHADOW, hidden), hidden)

    def glow(self, box: RectLike, radius: float = 12, colour: str = GLOW, strong: bool = False) -> None:
        """Mark something that may be chosen."""
        pulse = 1 if strong else 0.8 + 0.2 * sin(4 * self.time)
        self._halo(box, radius, colour, 12, True, pulse)
        self.panel(FRect(box).inflate(4, 4), None, radius + 2, colour, 4 if strong else 2.5, pulse)

    def line(self, points: Sequence[Point], colour: str, width: float) -> None:
        scaled = tuple((point[0] * self.scale, point[1] * self.scale) for point in points)
        self._draw_call(retained_layer.line, (scaled, colour, self._length(width)), (0, 0, *self.surface.size))

    def widget(self, image: Surface, box: Rect) -> None:
        """An image of pygame-gui's, which nothing may change afterwards."""
        self._draw_call(
            retained_layer.blit, (image, box.x, box.y, 255, pygame.BLEND_PREMULTIPLIED), (box.x, box.y, *image.size)
        )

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
        """Wrap and shrink the words to fit. Only what players wrote `may_cut`. Returns the box taken."""
        scale = self.scale
        x, y, width, height = draw_calculations.pixels(scale, *FRect(box))
        block = draw_calculations.fit(words, width, height, size, bold, scale, self.text_scale)
        if block.cut and not may_cut and scale >= _READABLE:
            self.overflows.add(words)
        key = (block, bold, colour, align)
        drawn = CACHE.find(key) or CACHE.get(key, lambda: text_layout.render(block, bold, colour, align))
        across, down = drawn.size
        x += round((width - across) * align)
        y += 0 if top else (height - down) // 2
        self._blit(drawn, (x, y), alpha)
        return FRect(x / scale, y / scale, across / scale, down / scale)

    def measure(self, words: str, size: float = 16, bold: bool = False, width: float = 4000) -> Vector2:
        """The size that the words need at this size."""
        return Vector2(draw_calculations.measure(words, size, bold, width, self.scale, self.text_scale)) / self.scale

    def _layer(self, size: tuple[int, int]) -> retained_layer.Layer:
        if size not in self._layers:
            self._layers[size] = retained_layer.Layer(size, self.surface)
        return self._layers[size]

    def _halo(self, box: RectLike, radius: float, colour: str, blur: float, hollow: bool, alpha: float) -> None:
        target, spread = self.pixels(box), self._length(blur)
        if self._moving:
            target = Rect(around(target.center, target.w // 6 * 6 + 3, target.h // 6 * 6 + 3))
        curve = self._length(radius)
        kept = min(target.h, 2 * (curve + spread) + retained_layer.BAND)
        drawn = shapes.halo((target.w, kept), curve, colour, spread, hollow)
        self._blit_tall(drawn, target.x - spread, target.y - spread, target.h - kept, alpha)

    def _length(self, units: float) -> int:
        return max(1, round(units * self.scale))

    def _blit_tall(self, surface: Surface, x: int, y: int, more: int, alpha: float) -> None:
        """With `more` rows in its middle."""
        if alpha <= 0:
            return
        if alpha < 1:
            surface = draw_calculations.faded(surface, round(255 * alpha))
        width, height = surface.size
        if more:
            self._draw_call(retained_layer.blit_tall, (surface, x, y, more), (x, y, width, height + more))
        else:
            self._draw_call(retained_layer.blit, (surface, x, y), (x, y, width, height))

    def _blit(self, surface: Surface, where: tuple[int, int], alpha: float) -> None:
        if alpha > 0:
            opacity = 255 if alpha >= 1 else round(255 * alpha)
            self._draw_call(retained_layer.blit, (surface, *where, opacity), where + surface.size)

    def _draw_call(self, paint: Callable[..., None], arguments: tuple[object, ...], box: retained_layer.Box) -> None:
        if self._calls is None:
            paint(self.surface, *arguments)
        elif seen := self.surface.get_clip().clip(box):
            self._calls.append((paint, arguments, (seen.x, seen.y, seen.w, seen.h)))
