"""Lists that scroll, by the wheel, by keys and by their own two buttons."""

from collections.abc import Hashable, Iterable
from functools import partial
from typing import Generic, TypeVar

from pygame import FRect

from tablee_client.stage.palette import MIST, NIGHT
from tablee_client.stage.ui import Ui

K = TypeVar("K", bound=Hashable)

BAR = 34


class Scroller:
    def __init__(self, key: str) -> None:
        self.key = key
        # The index of the first row that is shown.
        self.first = 0
        self.box = FRect()

    def scroll(self, by: int) -> None:
        self.first = max(0, self.first + by)

    def is_pointed(self, ui: Ui) -> bool:
        focus = ui.focus
        return self.box.collidepoint(focus.pointer if focus.by_mouse or not focus.spot else focus.spot.box.center)

    def rows(self, ui: Ui, box: FRect, count: int, height: float, gap: float = 6) -> list[tuple[int, FRect]]:
        """Space for the bar is always left, so that no row changes as the list grows."""
        self.box, fit = box, int((box.h + gap) // height)
        self.first = max(0, min(self.first, count - fit))
        if count > fit:
            self.draw_bar(ui, self.first, fit, count)
        shown = range(self.first, min(count, self.first + fit))
        return [(index, FRect(box.x, box.y + n * height, box.w - BAR, height - gap)) for n, index in enumerate(shown)]

    def draw_bar(self, ui: Ui, first: int, shown: int, count: int) -> None:
        bar, page = FRect(self.box.right - BAR + 4, self.box.y, BAR - 4, self.box.h), max(1, shown - 1)
        up = partial(self.scroll, -page) if first > 0 else None
        down = partial(self.scroll, page) if first + shown < count else None
        ui.button(f"{self.key}:up", (bar.x, bar.y, bar.w, 36), "", up, "up", rank=-1)
        ui.button(f"{self.key}:down", (bar.x, bar.bottom - 36, bar.w, 36), "", down, "down", rank=-1)
        track = FRect(bar.centerx - 4, bar.y + 42, 8, bar.h - 84)
        length = round(max(18, track.h * shown / count))
        ui.canvas.panel(track, NIGHT, 4)
        ui.canvas.panel((track.x, track.y + (track.h - length) * first / max(1, count - shown), 8, length), MIST, 4)


def scroll_pointed(ui: Ui, scrollers: list[Scroller], by: int) -> None:
    """The first, unless the pointer or the focus is on another."""
    next((each for each in scrollers if each.is_pointed(ui)), scrollers[0]).scroll(by)


class SteadyOrder(Generic[K]):
    """While a list is pointed at, its rows keep their places: new ones go last, and those that go leave a gap."""

    def __init__(self) -> None:
        self._keys: list[K] = []

    def arrange(self, wanted: Iterable[K], pointed: bool) -> list[K]:
        self._keys = list(dict.fromkeys([*(self._keys if pointed else ()), *wanted]))
        return self._keys
