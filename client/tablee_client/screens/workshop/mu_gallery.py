"""Mū's cards and boards side by side: in its editor, and to look up during a game."""

from collections.abc import Callable, Sequence
from functools import partial
from math import ceil
from typing import Literal, NamedTuple

from pygame import FRect

from tablee.games.mu.cards import TYPES
from tablee.games.mu.json_types import MuView
from tablee_client.components.pager import Pager
from tablee_client.games.mu import pictures, texts
from tablee_client.language import N_, _, alphabetical
from tablee_client.shell.screen import Navigator, Screen
from tablee_client.stage import key_labels
from tablee_client.stage.boxes import around
from tablee_client.stage.canvas import Picture
from tablee_client.stage.focus import Spot
from tablee_client.stage.palette import GOLD, NIGHT, PAPER, ROSE
from tablee_client.stage.ui import Ui
from tablee_client.table.common_drawing import label

Tab = Literal["buildings", "projects", "boards"]
TABS: dict[Tab, str] = {"buildings": N_("Buildings"), "projects": N_("Projects"), "boards": N_("Boards")}
# The least width and the height of each one's place.
_CELLS: dict[Tab, tuple[int, int]] = {"buildings": (104, 114), "projects": (198, 146), "boards": (180, 226)}


class GalleryItem(NamedTuple):
    picture: Picture
    tip: str = ""
    note: str = ""
    faulty: bool = False


class Gallery:
    def __init__(self) -> None:
        self.tab: Tab = "buildings"
        self._pagers = {tab: Pager() for tab in TABS}
        self._columns, self._rows = 1, 1

    def scroll(self, by: int) -> None:
        self._pagers[self.tab].first += by

    def reveal(self, index: int) -> None:
        pager, line = self._pagers[self.tab], index // self._columns
        pager.first = max(min(pager.first, line), line - self._rows + 1)

    def draw(
        self,
        ui: Ui,
        box: FRect,
        count: int,
        item: Callable[[int], GalleryItem],
        chosen: int | None = None,
        choose: Callable[[int], object] | None = None,
    ) -> None:
        width, height = _CELLS[self.tab]
        self._columns = columns = int(box.w // width)
        lines = self._pagers[self.tab].rows(ui, "gallery", box, ceil(count / columns), height)
        self._rows = max(len(lines), int((box.h - 44) // height))
        for line, strip in lines:
            for index in range(line * columns, min(count, (line + 1) * columns)):
                picture, tip, note, faulty = item(index)
                pitch = box.w / columns
                place = picture.within((box.x + pitch * (index % columns) + 4, strip.y + 3, pitch - 8, strip.h - 2))
                press = partial(choose, index) if choose else None
                pointed = ui.spot(Spot(f"card:{index}", place, press, tip, sound="click"))
                if index == chosen or pointed:
                    ui.canvas.glow(place, 10, GOLD if index == chosen else PAPER, strong=index == chosen)
                ui.canvas.show(picture, place)
                if note:
                    label(ui.canvas, note, (place.centerx, place.bottom + 2), PAPER, NIGHT, 14)
                if faulty:
                    ui.canvas.disc((place.right - 12, place.y + 12), 28, ROSE)
                    ui.canvas.sprite("common/warning", around((place.right - 12, place.y + 11), 18), NIGHT)


class GalleryDialog(Screen):
    """It tells nothing of where a card is."""

    def __init__(self, nav: Navigator, view: MuView) -> None:
        super().__init__(nav)
        self._gallery = Gallery()
        self._buildings = sorted(
            view["cards"]["buildings"].values(),
            key=lambda card: (TYPES.index(card["type"]), alphabetical(texts.building_name(card))),
        )
        self._projects = sorted(
            view["cards"]["projects"].values(), key=lambda card: alphabetical(texts.project_name(card))
        )
        self._rims = [player["rim"] for player in view["players"]]

    def scroll(self, by: int) -> None:
        self._gallery.scroll(by)

    def draw(self, ui: Ui) -> None:
        bounds, gallery = self.dialog(ui, 1240, 700), self._gallery
        tabs = [(tab, _(name)) for tab, name in TABS.items()]
        ui.choice("tab", (*bounds.topleft, 600, 46), tabs, gallery.tab, partial(setattr, gallery, "tab"))
        place = (bounds.right - 180, bounds.y, 180, 46)
        ui.button("close", place, _("Close"), self.back, primary=True, key_label=key_labels.BACK)
        shown: dict[Tab, Sequence[object]] = {
            "buildings": self._buildings,
            "projects": self._projects,
            "boards": self._rims,
        }
        gallery.draw(ui, FRect(bounds.x, bounds.y + 60, bounds.w, bounds.h - 56), len(shown[gallery.tab]), self._item)

    def _item(self, index: int) -> GalleryItem:
        if self._gallery.tab == "buildings":
            return GalleryItem(pictures.building(self._buildings[index]), texts.building_tip(self._buildings[index]))
        if self._gallery.tab == "projects":
            return GalleryItem(pictures.project(self._projects[index]), texts.project_tip(self._projects[index]))
        return GalleryItem(pictures.board(self._rims[index]))
