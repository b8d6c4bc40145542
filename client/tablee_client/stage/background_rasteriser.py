"""Keeps rasterising out of the frames.

While the studio is open, a picture's first frames at a new size are scaled from another size, and a thread rasterises
the real one. While it is shut, as for `--shots`, every frame is final.
"""

from collections.abc import Callable, Hashable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import contextmanager
from weakref import WeakValueDictionary

import pygame
from pygame import Rect, Surface

from tablee_client.stage import sprites
from tablee_client.stage.surface_cache import CACHE

_SKETCH_SIDE = 960
_SKETCHES_A_STEP = 12
# A draft is never enlarged by more than this from a picture's other size.
_MOST_ENLARGED = 2.1
# Smooth scaling to more pixels than this would take milliseconds.
_SMOOTH_PIXELS = 400_000

Size = tuple[int, int]


class BackgroundRasteriser:
    def __init__(self) -> None:
        self._painter: ThreadPoolExecutor | None = None
        # Each sprite at a modest size, whatever the window's.
        self._sketches: dict[tuple[str, str | None], Future[Surface]] = {}
        self._early: dict[Hashable, Future[Surface]] = {}
        # These last as long as a draft waits for them, or the cache holds them.
        self._orders: WeakValueDictionary[Hashable, Future[Surface]] = WeakValueDictionary()
        self._latest: WeakValueDictionary[Hashable, Surface] = WeakValueDictionary()

    @contextmanager
    def open(self) -> Iterator[Iterator[None]]:
        """Yields steps that order the sketches. Its threads have ended when this does, so that pygame may quit."""
        sketcher, painter = ThreadPoolExecutor(1, "sketcher"), ThreadPoolExecutor(1, "painter")

        def order_sketches() -> Iterator[None]:
            for number, each in enumerate(sprites.of_the_games(), 1):
                self._sketches[each] = sketcher.submit(_sketch, *each)
                if number % _SKETCHES_A_STEP == 0:
                    yield

        self._painter = painter
        try:
            yield order_sketches()
        finally:
            self._painter, self._sketches = None, {}
            self._orders.clear()
            wait(self._early.values())
            for thread in (sketcher, painter):
                thread.shutdown(cancel_futures=True)

    @property
    def is_open(self) -> bool:
        return self._painter is not None

    @property
    def sketching(self) -> bool:
        return not all(sketch.done() for sketch in self._sketches.values())

    def begin(self, name: str, size: Size) -> None:
        """Start on a backdrop that the first frame will wait for."""
        thread = ThreadPoolExecutor(1, "early")
        self._early = {(name, size): thread.submit(sprites.backdrop, name, size)}
        thread.shutdown(wait=False)

    def sprite(self, name: str, size: Size, tint: str | None = None) -> Surface:
        """Only for the cache, which will ask again if this is a draft."""
        sketch = self._sketches.get((name, tint))
        if not (self._painter and sketch and sketch.done()):
            return sprites.rasterise(name, size, tint)
        return self._order(self._painter, sprites.rasterise, name, size, tint) or _scaled(sketch.result(), size)

    def backdrop(self, name: str, size: Size) -> Surface:
        """Likewise."""
        if early := self._early.pop((name, size), None):
            return early.result()
        sketch = self._sketches.get((name, None))
        if not (self._painter and sketch and sketch.done()):
            return sprites.backdrop(name, size)
        if final := self._order(self._painter, sprites.backdrop, name, size):
            return final
        whole = sketch.result().get_rect()
        return _scaled(sketch.result().subsurface(Rect((0, 0), size).fit(whole)).convert(), size)

    def overlay(self, svg: str, size: Size) -> Surface:
        """Likewise, for a highlight. When dozens light up at once, most come a frame or two later."""
        if self._painter and (CACHE.pressed_for_time or (svg, size) in self._orders):
            return self._order(self._painter, sprites.rasterise_text, svg, size) or Surface(size, pygame.SRCALPHA)
        return sprites.rasterise_text(svg, size)

    def picture(self, key: Hashable, size: Size, rasterise: Callable[[Size], Surface]) -> Surface:
        """Likewise. When several cards grow or shrink at once, they take turns to be painted."""
        if not self._painter:
            return rasterise(size)
        other = self._latest.get(key)
        if not other or size[0] > other.width * _MOST_ENLARGED:
            surface = rasterise(size)
        elif made := CACHE.attempt(lambda: rasterise(size)):
            surface = made
        else:
            CACHE.call_it_a_draft()
            return _scaled(other, size)
        self._latest[key] = surface
        return surface

    def _order(self, painter: ThreadPoolExecutor, rasterise: Callable[..., Surface], *what: Hashable) -> Surface | None:
        order = self._orders.get(what)
        if order is None:
            order = self._orders[what] = painter.submit(rasterise, *what)
        elif order.done():
            return order.result()
        CACHE.call_it_a_draft(order)
        return None


def _sketch(name: str, tint: str | None) -> Surface:
    width, height = sprites.natural_size(name)
    factor = min(1, _SKETCH_SIDE / max(width, height))
    return sprites.rasterise(name, (round(width * factor), round(height * factor)), tint)


def _scaled(surface: Surface, size: Size) -> Surface:
    scale = pygame.transform.smoothscale if size[0] * size[1] <= _SMOOTH_PIXELS else pygame.transform.scale
    return scale(surface, size)


RASTERISER = BackgroundRasteriser()
