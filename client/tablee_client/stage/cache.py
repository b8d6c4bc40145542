"""Rasterised pictures, kept within a budget of memory."""

from collections import OrderedDict
from collections.abc import Callable, Hashable

from pygame import Surface


class SurfaceCache:
    def __init__(self, pixels: int) -> None:
        self._budget = pixels
        self._pixels = 0
        self._kept: OrderedDict[Hashable, Surface] = OrderedDict()

    def get(self, key: Hashable, make: Callable[[], Surface]) -> Surface:
        surface = self._kept.get(key)
        if surface is not None:
            self._kept.move_to_end(key)
            return surface
        surface = self._kept[key] = make()
        self._pixels += surface.width * surface.height
        while self._pixels > self._budget and len(self._kept) > 1:
            _, oldest = self._kept.popitem(last=False)
            self._pixels -= oldest.width * oldest.height
        return surface

    def reset(self, pixels: int) -> None:
        self._budget, self._pixels = pixels, 0
        self._kept.clear()


CACHE = SurfaceCache(16_000_000)
