"""A table's log and chat."""

from collections.abc import Sequence

from pygame import FRect

from tablee_client.language import _
from tablee_client.screens.play.talk import Talk
from tablee_client.stage import bindings
from tablee_client.stage.canvas import LEFT, Canvas
from tablee_client.stage.easing import clamp, smooth
from tablee_client.stage.palette import DUSK, GOLD, MIST, SLATE
from tablee_client.stage.ui import Ui
from tablee_client.table.common_drawing import emblem
from tablee_client.table.director import Director
from tablee_client.table.playback import LogLine

_WIDTH = 400
_SLIDE_SECONDS = 0.18


class Drawer:
    def __init__(self, director: Director) -> None:
        self.open = False
        self.tab = "log"
        self._director = director
        self._out = 0.0
        self._skipped = 0
        self.talk = Talk(director)

    @property
    def busy(self) -> bool:
        return self._out != self.open or self.talk.busy

    def open_chat(self) -> None:
        self.open = True
        self._show("chat")

    def toggle(self) -> None:
        self.open = not self.open
        self._show("chat" if self.talk.unread else self.tab)

    def scroll(self, by: int) -> None:
        self._skipped = max(0, min(len(self._lines()) - 1, self._skipped - by))

    def advance(self, seconds: float) -> bool:
        """True when someone has just spoken."""
        self._out = clamp(self._out + (seconds if self.open else -seconds) / _SLIDE_SECONDS)
        return self.talk.advance(seconds, self.open and self.tab == "chat")

    def draw(self, ui: Ui, area: FRect) -> None:
        out = bool(self._out) if ui.canvas.reduced_motion else smooth(self._out)
        box = FRect(area.right - (_WIDTH + 8) * out, area.y + 8, _WIDTH, area.h - 16)
        self._director.scene.avoid_drawer(box.x)
        if not self._out:
            return
        ui.cover(box)
        ui.canvas.shadow(box, 16)
        ui.canvas.panel(box, DUSK, 16, SLATE)
        bounds = box.inflate(-28, -28)
        ui.choice(
            "tab",
            (bounds.x, bounds.y, bounds.w - 50, 42),
            [("log", _("Log")), ("chat", _("Chat"))],
            self.tab,
            self._show,
        )
        close = (bounds.right - 42, bounds.y, 42, 42)
        ui.button("drawer-close", close, "", self.toggle, "close", tip=_("Close"), binding=bindings.BACK)
        bounds = FRect(bounds.x, bounds.y + 54, bounds.w, bounds.h - 54)
        if self.tab == "chat":
            bounds.h -= self.talk.draw_controls(ui, bounds) + 10
        lines = self._lines()
        if not lines:
            ui.canvas.text(_("Nothing yet."), bounds, 16, MIST)
        draw_lines(ui.canvas, bounds, lines[: len(lines) - self._skipped])

    def _show(self, tab: str) -> None:
        self.tab, self._skipped = tab, 0

    def _lines(self) -> list[LogLine]:
        return list(self._director.playback.log) if self.tab == "log" else self.talk.lines()


def draw_lines(canvas: Canvas, bounds: FRect, lines: Sequence[LogLine]) -> None:
    """The latest at the bottom, and as many as fit."""
    bottom = bounds.bottom
    with canvas.clipped(bounds):
        for seat, words in reversed(lines):
            height = max(22, canvas.measure(words, 15, width=bounds.w - 30).y + 2)
            bottom -= height + 5
            if seat is None:
                canvas.disc((bounds.x + 10, bottom + 11), 8, GOLD)
            else:
                emblem(canvas, seat, (bounds.x, bottom + 1, 20, 20))
            canvas.text(words, (bounds.x + 30, bottom, bounds.w - 30, height), 15, align=LEFT, top=True, may_cut=True)
            if bottom < bounds.top:
                break
