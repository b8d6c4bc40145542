"""Rasterised pictures, kept within a budget of memory."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from concurrent.futures import Future
from math import inf
from time import perf_counter
from weakref import WeakValueDictionary

from pygame import Surface

# Once a frame has spent this long on making pictures, it makes only those that it cannot do without.
_MAKING_SECONDS = 0.0005
# Pictures up to this size, such as texts and icons, keep a share of the budget however long they go unused.
_SMALL, _SMALL_SHARE = 20_000, 0.15


class _OutOfTime(Exception):
    pass


class SurfaceCache:
    """A picture may be a *draft*, and so is all that is painted with it. It is made again when it can be made well."""

    def __init__(self, pixels: int) -> None:
        self._budget = pixels
        self._pixels = self._small_pixels = 0
        self._kept: OrderedDict[Hashable, Surface] = OrderedDict()
        # What has been pushed out lasts while a repeated part of a scene still shows it.
        self._shown: WeakValueDictionary[Hashable, Surface] = WeakValueDictionary()
        # What each draft waits for.
        self._drafts: dict[Hashable, set[Future[Surface] | None]] = {}
        # The same for each picture that is being made, the outermost first.
        self._making: list[set[Future[Surface] | None]] = []
        self._spent = 0.0
        # What is left for the pieces of the picture that is being attempted.
        self._allowed = inf
        self.drafts_served = 0

    @property
    def out_of_time(self) -> bool:
        """Never within a picture, so that one that is begun gets finished."""
        return self._spent > _MAKING_SECONDS and len(self._making) <= 1

    def begin_frame(self) -> None:
        self._spent = 0.0

    def get(self, key: Hashable, make: Callable[[], Surface]) -> Surface:
        return self.find(key) or self._make(key, make)

    def find(self, key: Hashable) -> Surface | None:
        """None if it is time to make it."""
        surface = self._kept.get(key)
        if surface is None:
            return None
        self._kept.move_to_end(key)
        if self._drafts and (awaited := self._drafts.get(key)):
            if self._spent <= _MAKING_SECONDS and all(each is None or each.done() for each in awaited):
                return None
            self.drafts_served += 1
            if self._making:
                self._making[-1] |= awaited
        return surface

    def attempt(self, make: Callable[[], Surface]) -> Surface | None:
        """None if this frame has not the time. The pieces made so far are kept, so the next attempt gets further."""
        if self.out_of_time:
            return None
        if len(self._making) > 1 or self._allowed < inf:
            return make()
        self._allowed = _MAKING_SECONDS
        try:
            return make()
        except _OutOfTime:
            return None
        finally:
            self._allowed = inf

    def mark_as_draft(self, until: Future[Surface] | None = None) -> None:
        """Said of the picture that is being made."""
        if self._making:
            self._making[-1].add(until)

    def reset(self, pixels: int) -> None:
        self._budget, self._pixels, self._small_pixels = pixels, 0, 0
        self._kept.clear()
        self._shown.clear()
        self._drafts.clear()

    def _make(self, key: Hashable, make: Callable[[], Surface]) -> Surface:
        start, allowed = perf_counter(), self._allowed
        if allowed < 0:
            raise _OutOfTime
        self._making.append(set())
        try:
            surface = self._shown.pop(key, None) or make()
        finally:
            awaited, took = self._making.pop(), perf_counter() - start
            self._allowed = allowed - took
            self._spent += 0 if self._making else took
        self._forget(key)
        self._kept[key] = surface
        self._count(surface, 1)
        if awaited:
            self._drafts[key] = awaited
            self.drafts_served += 1
        if self._making:
            self._making[-1] |= awaited
        self._trim()
        return surface

    def _trim(self) -> None:
        while self._pixels > self._budget and len(self._kept) > 1:
            key, oldest = next(iter(self._kept.items()))
            if oldest.width * oldest.height <= _SMALL and self._small_pixels <= _SMALL_SHARE * self._budget:
                self._kept.move_to_end(key)
                continue
            if key not in self._drafts:
                self._shown[key] = oldest
            self._forget(key)

    def _forget(self, key: Hashable) -> None:
        self._drafts.pop(key, None)
        if surface := self._kept.pop(key, None):
            self._count(surface, -1)

    def _count(self, surface: Surface, sign: int) -> None:
        pixels = surface.width * surface.height
        self._pixels += sign * pixels
        self._small_pixels += sign * pixels * (pixels <= _SMALL)


CACHE = SurfaceCache(16_000_000)
