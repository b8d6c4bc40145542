"""The lines of a log or a chat, which hold still while they are being read back."""

from collections.abc import Sequence

from pygame import FRect

from tablee_client.components.scrolling import BAR, Scroller
from tablee_client.language import _
from tablee_client.stage.canvas import LEFT
from tablee_client.stage.palette import GOLD, MIST
from tablee_client.stage.ui import Ui
from tablee_client.table.common_drawing import emblem
from tablee_client.table.playback import LogLine


class LinesView(Scroller):
    def __init__(self, key: str) -> None:
        super().__init__(key)
        # How many lines there are down to the lowest that is shown. None follows the latest.
        self._end: int | None = None
        self._count = 0
        self._top_reached = True

    def scroll(self, by: int) -> None:
        if by > 0 or not self._top_reached:
            end = max(1, (self._count if self._end is None else self._end) + by)
            self._end = end if end < self._count else None

    def to_latest(self) -> None:
        self._end = None

    def draw(self, ui: Ui, box: FRect, lines: Sequence[LogLine], empty: str = "") -> None:
        canvas, self.box, self._count = ui.canvas, box, len(lines)
        if not lines:
            canvas.text(empty or _("Nothing yet."), box, 16, MIST)
        end = min(len(lines), self._end or len(lines))
        width = box.w - BAR - 28

        def height(line: LogLine) -> float:
            return max(22, canvas.measure(line.text, 15, width=width).y + 2) + 5

        first, bottom = end, box.bottom + 5
        while first and bottom > box.top:
            first -= 1
            bottom -= height(lines[first])
        self._top_reached = bottom >= box.top - 1
        if self._top_reached and end < len(lines):
            # The first line is at the top, and later ones fill the rest.
            bottom = box.top
        shown = first
        with canvas.clipped(box):
            while shown < len(lines) and bottom < box.bottom:
                seat, words, colour = line = lines[shown]
                if seat is None:
                    canvas.disc((box.x + 10, bottom + 11), 8, GOLD)
                else:
                    emblem(canvas, seat, (box.x, bottom + 1, 20, 20))
                place = (box.x + 28, bottom, width, height(line) - 5)
                canvas.text(words, place, 15, colour, align=LEFT, top=True, may_cut=True)
                shown, bottom = shown + 1, bottom + height(line)
        if self._end or not self._top_reached:
            hidden = first + (not self._top_reached)
            self.draw_bar(ui, hidden, max(1, end - hidden), len(lines))
        if self._end:
            place = (box.x + (box.w - BAR) / 2 - 80, box.bottom - 36, 160, 34)
            ui.button(f"{self.key}:latest", place, _("Latest"), self.to_latest, "down", size=15, rank=-1)
