"""Keeps rasterising out of the frames.

While it is open, a picture's first frames at a new size are scaled from another size, and a thread rasterises
the real one. While it is closed, as for `--shots`, every frame is final.
"""

from collections.abc import Callable, Hashable, Iterator, Mapping
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import contextmanager
from weakref import WeakValueDictionary

import pygame
from pygame import Rect, Surface

from tablee_client.stage import sprites
from tablee_client.stage.surface_cache import CACHE

_PREVIEW_SIDE = 560
_PREVIEWS_A_STEP = 12
# A draft is never enlarged by more than this from a picture's other size.
_MOST_ENLARGED = 2.1
# Smooth scaling to more pixels than this would take milliseconds.
_SMOOTH_PIXELS = 400_000

Size = tuple[int, int]


class BackgroundRasteriser:
    def __init__(self) -> None:
        self._worker: ThreadPoolExecutor | None = None
        # Each sprite at a modest size, whatever the window's.
        self._previews: dict[tuple[str, str | None], Future[Surface]] = {}
        self._early: dict[Hashable, Future[Surface]] = {}
        # These last as long as a draft waits for them, or the cache holds them.
        self._requests: WeakValueDictionary[Hashable, Future[Surface]] = WeakValueDictionary()
        self._latest: WeakValueDictionary[Hashable, Surface] = WeakValueDictionary()

    @contextmanager
    def open(self) -> Iterator[Iterator[None]]:
        """Yields steps that request the previews. Its threads have ended when this does, so that pygame may quit."""
        previewer, worker = ThreadPoolExecutor(1, "sketcher"), ThreadPoolExecutor(1, "painter")

        def request_previews() -> Iterator[None]:
            for number, each in enumerate(sprites.of_the_games(), 1):
                self._previews[each] = previewer.submit(_preview, *each)
                if number % _PREVIEWS_A_STEP == 0:
                    yield

        self._worker = worker
        try:
            yield request_previews()
        finally:
            self._worker, self._previews = None, {}
            self._requests.clear()
            wait(self._early.values())
            for thread in (previewer, worker):
                thread.shutdown(cancel_futures=True)

    @property
    def is_open(self) -> bool:
        return self._worker is not None

    @property
    def making_previews(self) -> bool:
        return not all(preview.done() for preview in self._previews.values())

    def begin(self, backdrops: Mapping[str, Size], others: Mapping[str, Size]) -> None:
        """Start on the sprites that the first frame will wait for."""
        thread = ThreadPoolExecutor(1, "early")
        self._early = {each: thread.submit(sprites.backdrop, *each) for each in backdrops.items()}
        self._early |= {each: thread.submit(sprites.rasterise, *each) for each in others.items()}
        thread.shutdown(wait=False)

    def sprite(self, name: str, size: Size, tint: str | None = None) -> Surface:
        """Only for the cache, which will ask again if this is a draft."""
        if early := self._early.pop((name, size), None):
            return early.result()
        preview = self._previews.get((name, tint))
        if not (self._worker and preview and preview.done()):
            return sprites.rasterise(name, size, tint)
        return self._request(self._worker, sprites.rasterise, name, size, tint) or _scaled(preview.result(), size)

    def backdrop(self, name: str, size: Size) -> Surface:
        """Likewise."""
        if early := self._early.pop((name, size), None):
            return early.result()
        preview = self._previews.get((name, None))
        if not (self._worker and preview and preview.done()):
            return sprites.backdrop(name, size)
        if final := self._request(self._worker, sprites.backdrop, name, size):
            return final
        whole = preview.result().get_rect()
        return _scaled(preview.result().subsurface(Rect((0, 0), size).fit(whole)).convert(), size)

    def overlay(self, svg: str, size: Size) -> Surface:
        """Likewise, for a highlight. When dozens light up at once, most come a frame or two later."""
        if self._worker and (CACHE.out_of_time or (svg, size) in self._requests):
            return self._request(self._worker, sprites.rasterise_text, svg, size) or Surface(size, pygame.SRCALPHA)
        return sprites.rasterise_text(svg, size)

    def picture(self, key: Hashable, size: Size, rasterise: Callable[[Size], Surface]) -> Surface:
        """Likewise. When several cards grow or shrink at once, they take turns to be painted."""
        if not self._worker:
            return rasterise(size)
        other = self._latest.get(key)
        if not other or size[0] > other.width * _MOST_ENLARGED:
            surface = rasterise(size)
        elif made := CACHE.attempt(lambda: rasterise(size)):
            surface = made
        else:
            CACHE.mark_as_draft()
            return _scaled(other, size)
        self._latest[key] = surface
        return surface

    def slow(
        self,
        key: Hashable,
        size: Size,
        rasterise: Callable[[Size], Surface],
        stand_in: Callable[[], Surface],
        urgent: bool,
    ) -> Surface:
        """Likewise, for a picture that is too slow for any frame. Its drafts are scaled from `stand_in`.

        One that is not `urgent` waits until the thread is free, so it is never made if it has left the screen by then.
        """
        if not self._worker:
            return rasterise(size)
        may_ask = urgent or (key, size) in self._requests
        if not may_ask and (unfinished := [each for each in self._requests.values() if not each.done()]):
            CACHE.mark_as_draft(unfinished[-1])
        elif final := self._request(self._worker, lambda _key, size: rasterise(size), key, size):
            self._latest[key] = final
            return final
        return pygame.transform.scale(stand_in(), size)

    def latest(self, key: Hashable) -> Surface | None:
        """The picture at the size at which it was last made, while that is kept."""
        return self._latest.get(key)

    def _request(
        self, worker: ThreadPoolExecutor, rasterise: Callable[..., Surface], *what: Hashable
    ) -> Surface | None:
        request = self._requests.get(what)
        if request is None:
            request = self._requests[what] = worker.submit(rasterise, *what)
        elif request.done():
            return request.result()
        CACHE.mark_as_draft(request)
        return None


def _preview(name: str, tint: str | None) -> Surface:
    width, height = sprites.natural_size(name)
    factor = min(1, _PREVIEW_SIDE / max(width, height))
    return sprites.rasterise(name, (round(width * factor), round(height * factor)), tint)


def _scaled(surface: Surface, size: Size) -> Surface:
    scale = pygame.transform.smoothscale if size[0] * size[1] <= _SMOOTH_PIXELS else pygame.transform.scale
    return scale(surface, size)


RASTERISER = BackgroundRasteriser()
