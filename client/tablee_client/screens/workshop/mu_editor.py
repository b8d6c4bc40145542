"""Editing Mū's cards and boards: the gallery, and beside it the form of the one that is chosen."""

from collections.abc import Hashable
from pathlib import Path
from typing import Any

import pygame
from msgspec.structs import replace
from pygame import FRect

from tablee.engine.errors import CodedError
from tablee.packs import limits
from tablee.packs.cells import trimmed
from tablee.packs.faults import FIRST_ROW, Fault
from tablee.packs.mu import MuPack
from tablee.packs.mu_cards import our_pictures
from tablee.packs.mu_sheets import BuildingRow, ProjectRow
from tablee.packs.pictures import SUFFIXES, read_picture
from tablee_client import language
from tablee_client.components.dialogs import Message
from tablee_client.language import _
from tablee_client.screens.workshop.editor_screen import EditorScreen
from tablee_client.screens.workshop.mu_board_form import BoardForm
from tablee_client.screens.workshop.mu_building_form import BuildingForm
from tablee_client.screens.workshop.mu_form import Form
from tablee_client.screens.workshop.mu_gallery import TABS, Gallery, GalleryItem, Tab
from tablee_client.screens.workshop.mu_picture_picker import PicturePicker
from tablee_client.screens.workshop.mu_project_form import ProjectForm
from tablee_client.shell.screen import Navigator, card
from tablee_client.stage.canvas import LEFT
from tablee_client.stage.field import Field
from tablee_client.stage.gamepads import PadPress
from tablee_client.stage.key_labels import KeyLabel
from tablee_client.stage.palette import GOLD, NIGHT
from tablee_client.stage.ui import Ui
from tablee_client.storage.error_texts import cannot_open
from tablee_client.storage.pack_library import PackFile

_FORM = 640
_NEXT = KeyLabel("N", "y")
_DIGITS = {getattr(pygame, f"K_{pad}{digit}"): digit for digit in range(10) for pad in ("", "KP")}


class MuEditor(EditorScreen[MuPack]):
    """After the last row stands a blank one, which joins the pack at its first change."""

    def __init__(self, nav: Navigator, file: PackFile[MuPack]) -> None:
        super().__init__(nav, file)
        self._ours = MuPack.built_in("", language.current())
        self._forms: dict[Tab, Form[Any]] = {
            "buildings": BuildingForm(),
            "projects": ProjectForm(),
            "boards": BoardForm(),
        }
        self._gallery = Gallery()
        self._card_name = Field("", limits.NAME_LENGTH)
        self._choose(0)

    @property
    def form(self) -> Form[Any]:
        return self._forms[self._gallery.tab]

    @property
    def rows(self) -> list[Any]:
        """Those that the form takes."""
        return self._rows_of(self._gallery.tab)

    @property
    def row(self) -> Any:
        return self.rows[self.chosen] if self.chosen < len(self.rows) else self.form.blank(self.rows)

    def fault_place(self, fault: Fault) -> str:
        if not (fault.row and (tab := _tab_of(fault))):
            return ""
        name: str = getattr(self._rows_of(tab)[fault.row - FIRST_ROW], self._forms[tab].name_field)
        return name or _("{name}, no. {n}", name=_(TABS[tab]), n=fault.row - FIRST_ROW + 1)

    def show_fault(self, fault: Fault) -> None:
        self._gallery.tab = _tab_of(fault) or self._gallery.tab
        self._choose(fault.row - FIRST_ROW if fault.row else len(self.rows))

    def restored(self) -> None:
        self._choose(self.chosen)

    def scroll(self, by: int) -> None:
        self._gallery.scroll(by)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._keep_name()

    def take_key(self, event: pygame.Event) -> bool:
        if event.key in _DIGITS:
            self._type(_DIGITS[event.key])
        elif event.key == pygame.K_BACKSPACE:
            self._change(self.form.stepped_back(self.row), "digits")
        elif event.key == pygame.K_n:
            self._next()
        else:
            return super().take_key(event)
        return True

    def take_pad(self, press: PadPress) -> bool:
        if press.button == _NEXT.button:
            self._next()
        return press.button == _NEXT.button or super().take_pad(press)

    def take_file(self, path: Path) -> bool:
        is_photo = self._gallery.tab != "boards" and path.suffix.lower() in SUFFIXES
        if is_photo:
            self._add_photo(path)
        return is_photo

    def draw_editor(self, ui: Ui, bounds: FRect) -> None:
        gallery, (buildings, projects, starting, boards) = self._gallery, self.pack.counts()
        left = FRect(*bounds.topleft, bounds.w - _FORM - 12, bounds.h)
        counts = zip(TABS.items(), (buildings, projects + starting, boards), strict=True)
        tabs = [(tab, f"{_(name)} · {count}") for (tab, name), count in counts]
        ui.choice("tab", (*left.topleft, left.w, 44), tabs, gallery.tab, self._choose_tab)
        count = min(len(self.rows) + 1, limits.ROWS)
        gallery.draw(ui, FRect(left.x, left.y + 52, left.w, left.h - 52), count, self._item, self.chosen, self._choose)
        self._draw_form(ui, card(ui, FRect(bounds.right - _FORM, bounds.y, _FORM, bounds.h)))

    def _draw_form(self, ui: Ui, box: FRect) -> None:
        exists = self.chosen < len(self.rows)
        ui.entry("card-name", (*box.topleft, box.w - 212, 44), self._card_name, _("Name"), self._next)
        if self._gallery.tab != "boards":
            ui.button("picture", (box.right - 202, box.y, 146, 44), _("Picture"), self._pick_picture, "eye", size=16)
        delete = self._delete if exists else None
        ui.button("delete", (box.right - 48, box.y, 48, 44), "", delete, "trash", tip=_("Delete"))
        self.form.draw(ui, FRect(box.x, box.y + 56, box.w, box.h - 150), self.row, self._change)
        keys = FRect(box.x, box.bottom - 84, box.w - 172, 84)
        ui.canvas.panel(keys, NIGHT, 10)
        ui.canvas.sprite("common/keyboard", (keys.x + 12, keys.centery - 16, 32, 32), GOLD)
        words = self.form.prompt(self.row) or _("Type its name, and Enter for the next one.")
        ui.canvas.text(words, (keys.x + 56, keys.y + 4, keys.w - 64, keys.h - 8), 15, align=LEFT)
        place, press = (box.right - 160, keys.centery - 28, 160, 56), self._next if exists else None
        ui.button("next", place, _("Next"), press, "next", True, tip=_("Next (N)"), key_label=_NEXT, rank=0)

    def _rows_of(self, tab: Tab) -> list[Any]:
        rows: list[Any] | None = getattr(self.pack, tab)
        return getattr(self._ours, tab) if rows is None else rows

    def _item(self, index: int) -> GalleryItem:
        if index == len(self.rows):
            return self.form.item(self.form.blank(self.rows))._replace(note=_("New"))
        place = self._gallery.tab, index + FIRST_ROW
        faulty = any((_tab_of(fault), fault.row) == place for fault in self.file.faults)
        return self.form.item(self.rows[index])._replace(faulty=faulty)

    def _choose_tab(self, tab: Tab) -> None:
        self._gallery.tab = tab
        self._choose(0)

    def _choose(self, index: int) -> None:
        self.chosen, self.form.step = min(index, len(self.rows), limits.ROWS - 1), 0
        self._card_name.text = getattr(self.row, self.form.name_field)
        self._gallery.reveal(self.chosen)

    def _next(self) -> None:
        self._keep_name()
        self.app.ui.typing = None
        self._choose(self.chosen + 1)

    def _keep_name(self) -> None:
        name = trimmed(self._card_name.text)[: limits.NAME_LENGTH]
        self._change(replace(self.row, **{self.form.name_field: name}), "name")

    def _type(self, digit: int) -> None:
        row = self.form.with_digit(self.row, digit)
        self.app.ui.sound.play("refuse" if row is None else "click")
        if row is not None:
            self._change(row, "digits")
            self.form.step += 1
            if not self.form.prompt(row):
                self.app.ui.typing, self._card_name.select_all = self._card_name, True

    def _change(self, row: object, editing: Hashable) -> None:
        if row != self.row:
            rows = [*self.rows[: self.chosen], row, *self.rows[self.chosen + 1 :]]
            tab = self._gallery.tab
            self.file.change(replace(self.pack, **{tab: rows}), editing and (tab, self.chosen, editing))

    def _delete(self) -> None:
        rows = [row for index, row in enumerate(self.rows) if index != self.chosen]
        self.file.change(replace(self.pack, **{self._gallery.tab: rows}))
        self._choose(self.chosen)

    def _pick_picture(self) -> None:
        names = our_pictures(BuildingRow if self._gallery.tab == "buildings" else ProjectRow)
        self.nav.open(PicturePicker(self.nav, self._gallery.tab, names, self._set_picture, self._add_photo))

    def _set_picture(self, art: str) -> None:
        self._change(replace(self.row, art=art), None)

    def _add_photo(self, path: Path) -> None:
        try:
            self._set_picture(self.app.packs.pictures.add(read_picture(path)))
        except (OSError, CodedError) as error:
            self.nav.open(Message(self.nav, cannot_open(path, error)))


def _tab_of(fault: Fault) -> Tab | None:
    return next((tab for tab in TABS if fault.file == f"{tab}.csv"), None)
