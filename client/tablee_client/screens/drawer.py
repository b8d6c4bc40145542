"""A table's log and chat."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from tablee.engine.game import Json
from tablee.protocol.limits import CHAT_LENGTH
from tablee_client.language import _
from tablee_client.stage.canvas import LEFT, Canvas
from tablee_client.stage.palette import DUSK, GOLD, MIST, SLATE
from tablee_client.stage.tween import clamp, smooth
from tablee_client.stage.ui import Ui
from tablee_client.stage.widgets import Field
from tablee_client.table.director import Director
from tablee_client.table.marks import emblem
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
        self._read = len(director.feed.talk)
        self._field = Field(most=CHAT_LENGTH)

    @property
    def sliding(self) -> bool:
        return self._out != self.open

    @property
    def unread(self) -> bool:
        return len(self._director.feed.talk) > self._read

    def toggle(self) -> None:
        self.open = not self.open
        self._show("chat" if self.unread else self.tab)

    def scroll(self, by: int) -> None:
        self._skipped = max(0, min(len(self._lines()) - 1, self._skipped - by))

    def advance(self, seconds: float) -> None:
        self._out = clamp(self._out + (seconds if self.open else -seconds) / _SLIDE_SECONDS)
        if self.open and self.tab == "chat":
            self._read = len(self._director.feed.talk)

    def draw(self, ui: Ui, area: FRect) -> None:
        if not self._out:
            return
        out = 1 if ui.canvas.reduced_motion else smooth(self._out)
        box = FRect(area.right - (_WIDTH + 8) * out, area.y + 8, _WIDTH, area.h - 16)
        ui.cover(box)
        ui.canvas.shadow(box, 16)
        ui.canvas.panel(box, DUSK, 16, SLATE)
        room = box.inflate(-28, -28)
        ui.choice(
            "tab", (room.x, room.y, room.w - 50, 42), [("log", _("Log")), ("chat", _("Chat"))], self.tab, self._show
        )
        ui.button("drawer-close", (room.right - 42, room.y, 42, 42), "", self.toggle, "close", tip=_("Close"))
        room = FRect(room.x, room.y + 54, room.w, room.h - 54)
        if self.tab == "chat":
            room.h -= 56
            say = partial(self._say, ui)
            ui.entry("chat", (room.x, room.bottom + 12, room.w - 52, 44), self._field, _("Say something…"), say)
            ui.button("say", (room.right - 44, room.bottom + 12, 44, 44), "", say, "arrow", tip=_("Send"))
        lines = self._lines()
        if not lines:
            ui.canvas.text(_("Nothing yet."), room, 16, MIST)
        draw_lines(ui.canvas, room, lines[: len(lines) - self._skipped])

    def _show(self, tab: str) -> None:
        self.tab, self._skipped = tab, 0

    def _lines(self) -> list[LogLine]:
        if self.tab == "log":
            return list(self._director.playback.log)
        return [LogLine(line["seat"], spoken(line)) for line in self._director.feed.talk[-200:]]

    def _say(self, ui: Ui) -> None:
        feed, seat = self._director.feed, self._director.seat
        if self._field.text.strip():
            feed.say(seat if seat in feed.info["yours"] else None, None, text=self._field.text)
        self._field.text, self._skipped, ui.typing = "", 0, self._field


def spoken(line: Json) -> str:
    return _("{name}: {words}", name=line["name"], words=line.get("text", ""))


def draw_lines(canvas: Canvas, room: FRect, lines: Sequence[LogLine]) -> None:
    """The latest at the bottom, and as many as fit."""
    bottom = room.bottom
    with canvas.clipped(room):
        for seat, words in reversed(lines):
            height = max(22, canvas.measure(words, 15, width=room.w - 30).y + 2)
            bottom -= height + 5
            if seat is None:
                canvas.disc((room.x + 10, bottom + 11), 8, GOLD)
            else:
                emblem(canvas, seat, (room.x, bottom + 1, 20, 20))
            canvas.text(words, (room.x + 30, bottom, room.w - 30, height), 15, align=LEFT, top=True, may_cut=True)
            if bottom < room.top:
                break
