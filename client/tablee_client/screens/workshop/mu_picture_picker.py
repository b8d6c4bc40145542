"""Choosing a card's picture: one of ours, or a photo."""

from collections.abc import Callable
from functools import partial
from math import ceil
from pathlib import Path

from pygame import FRect

from tablee.packs.pictures import SUFFIXES
from tablee_client.language import _
from tablee_client.shell.screen import Navigator, Screen
from tablee_client.stage import key_labels
from tablee_client.stage.boxes import row
from tablee_client.stage.focus import Spot
from tablee_client.stage.palette import GOLD, PAPER
from tablee_client.stage.ui import Ui

_COLUMNS, _CELL = 8, 112


class PicturePicker(Screen):
    def __init__(
        self,
        nav: Navigator,
        folder: str,
        names: list[str],
        choose: Callable[[str], object],
        add: Callable[[Path], object],
    ) -> None:
        super().__init__(nav)
        self._folder, self._names, self._choose, self._add = folder, names, choose, add

    def take_file(self, path: Path) -> bool:
        self.back()
        self._add(path)
        return True

    def draw(self, ui: Ui) -> None:
        bounds = self.dialog(ui, _COLUMNS * _CELL + 48, ceil(len(self._names) / _COLUMNS) * _CELL + 166, _("Picture"))
        for number, name in enumerate(self._names):
            line, column = divmod(number, _COLUMNS)
            place = FRect(bounds.x + _CELL * column, bounds.y + _CELL * line, _CELL - 8, _CELL - 8)
            pointed = ui.spot(Spot(f"art:{name}", place, partial(self._take, name), sound="click"))
            ui.canvas.panel(place, PAPER, 12, GOLD if pointed else None, 4)
            ui.canvas.sprite(f"mu/{self._folder}/{name}", place.inflate(-12, -12))
        cancel, own = row((bounds.centerx, bounds.bottom - 25), 2, 320, 50, 16)
        ui.button("cancel", cancel, _("Cancel"), self.back, key_label=key_labels.BACK)
        choose, tip = partial(self.nav.choose_file, self.take_file, SUFFIXES), _("You can also drop it on the window.")
        ui.button("photo", own, _("A photo of your own…"), choose, "folder", True, tip=tip)

    def _take(self, name: str) -> None:
        self.back()
        self._choose(name)
