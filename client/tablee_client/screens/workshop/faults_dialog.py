"""All that is wrong with a pack."""

from functools import partial
from typing import NamedTuple

from pygame import FRect

from tablee.packs.faults import Fault
from tablee_client.components.pager import Pager
from tablee_client.language import _
from tablee_client.shell.screen import Navigator, Screen
from tablee_client.stage.canvas import LEFT
from tablee_client.stage.focus import Spot
from tablee_client.stage.palette import GOLD, MIST, ROSE, ROW, SLATE
from tablee_client.stage.ui import Press, Ui
from tablee_client.storage.error_texts import about, fault_text

_LINE = 62
_LINES = 7


class FaultRow(NamedTuple):
    place: str
    words: str
    show: Press = None

    @property
    def line(self) -> str:
        return about(self.place, self.words) if self.place else self.words


def file_row(fault: Fault) -> FaultRow:
    """For a fault in someone's files."""
    row, column = _("row {n}", n=fault.row), _("column {name}", name=fault.column)
    parts = (fault.file, fault.row and row, fault.column and column)
    return FaultRow(", ".join(part for part in parts if part), fault_text(fault))


class FaultsDialog(Screen):
    def __init__(self, nav: Navigator, title: str, rows: list[FaultRow], note: str = "") -> None:
        super().__init__(nav)
        self.rows = rows
        self._title = title
        self._note = note
        self._pager = Pager()

    def scroll(self, by: int) -> None:
        self._pager.first += by

    def draw(self, ui: Ui) -> None:
        canvas, listed = ui.canvas, _LINE * min(len(self.rows), _LINES) + 36 * (len(self.rows) > _LINES) + 10
        bounds = self.dialog(ui, 1000, 160 + listed + 34 * bool(self._note), self._title)
        canvas.text(self._note, (bounds.x, bounds.y - 6, bounds.w, 30), 17, MIST, may_cut=True)
        area = FRect(bounds.x, bounds.y + 34 * bool(self._note), bounds.w, listed)
        for index, box in self._pager.rows(ui, "faults", area, len(self.rows), _LINE):
            place, words, show = self.rows[index]
            pointed = ui.spot(Spot(f"fault:{index}", box, show and partial(self._show, index), sound="click"))
            canvas.panel(box, SLATE if pointed and show else ROW, 10)
            canvas.sprite("common/warning", (box.x + 12, box.centery - 12, 24, 24), ROSE)
            text = FRect(box.x + 48, box.y + 3, box.w - 60, 24 if place else box.h - 6)
            canvas.text(place, text, 15, GOLD, True, LEFT, may_cut=True)
            canvas.text(words, text.move(0, 23 * bool(place)), 16, align=LEFT, may_cut=True)
        self.close_button(ui, bounds)

    def _show(self, index: int) -> None:
        self.nav.close(self)
        if show := self.rows[index].show:
            show()
