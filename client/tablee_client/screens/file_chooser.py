"""Choosing a file to open, or a place to save one."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from pygame import FRect

from tablee.system.files import write_new
from tablee_client.components.dialogs import Message
from tablee_client.components.pager import Pager
from tablee_client.language import _
from tablee_client.shell.screen import Navigator, Screen
from tablee_client.stage import key_labels
from tablee_client.stage.canvas import LEFT
from tablee_client.stage.field import Field
from tablee_client.stage.focus import Spot
from tablee_client.stage.palette import GOLD, MIST, NIGHT, PAPER, ROW, SLATE
from tablee_client.stage.ui import Ui
from tablee_client.storage import file_browsing
from tablee_client.storage.error_texts import about, cause_of

_PATH_LENGTH = 1024
_PATH_SHOWN = 64
_PLACES = 8


class FileChooser(Screen):
    def __init__(
        self,
        nav: Navigator,
        then: Callable[[Path], object],
        save_as: str | None = None,
        suffixes: Sequence[str] = (".json",),
    ) -> None:
        """It stays open until `then` closes it, so that a file that is refused costs no second search."""
        super().__init__(nav)
        self._then = then
        self._save_as = save_as
        self._suffixes = suffixes
        self._field = Field(save_as or "", _PATH_LENGTH)
        self._places = file_browsing.places()[:_PLACES]
        self._pager = Pager()
        self._entries: list[file_browsing.Entry] = []
        last = self.app.profile.browsed
        self.folder = last if last and file_browsing.is_folder(last) else self._places[0][1]

    def opened(self) -> None:
        self._enter(self.folder)

    def scroll(self, by: int) -> None:
        self._pager.first += by

    def draw(self, ui: Ui) -> None:
        canvas, saves = ui.canvas, self._save_as is not None
        bounds = self.dialog(ui, 1040, 660, _("Export") if saves else _("Open a file"))
        for number, (name, path) in enumerate(self._places):
            place = (bounds.x, bounds.y + 54 * number, 200, 46)
            ui.button(f"place:{number}", place, name, partial(self._enter, path), chosen=path == self.folder, size=16)
        side = FRect(bounds.x + 216, bounds.y, bounds.w - 216, bounds.h - 68)
        up = partial(self._enter, self.folder.parent) if self.folder.parent != self.folder else None
        ui.button("up", (side.x, side.y, 56, 46), "", up, "folder-up", tip=_("Up one folder"))
        here = str(self.folder)
        here = here if len(here) <= _PATH_SHOWN else "…" + here[-_PATH_SHOWN:]
        canvas.text(here, (side.x + 68, side.y, side.w - 68, 46), 17, GOLD, True, LEFT, may_cut=True)
        self._draw_entries(ui, FRect(side.x, side.y + 54, side.w, side.h - 54))
        foot = FRect(bounds.x, bounds.bottom - 52, bounds.w, 52)
        ui.entry("path", (foot.x, foot.y + 2, foot.w - 364, 48), self._field, _("Type or paste a path"), self._submit)
        cancel = (foot.right - 348, foot.y, 160, 52)
        ui.button("cancel", cancel, _("Cancel"), self.back, key_label=key_labels.BACK, rank=0 if self._entries else 1)
        ui.button(
            "choose",
            (foot.right - 176, foot.y, 176, 52),
            _("Export") if saves else _("Open"),
            self._submit if self._field.text.strip() else None,
            "save" if saves else "folder",
            primary=True,
            why=_("Choose a file, or type its name."),
        )

    def _draw_entries(self, ui: Ui, bounds: FRect) -> None:
        canvas = ui.canvas
        canvas.panel(bounds, NIGHT, 12)
        if not self._entries:
            canvas.text(_("No such file here, and no folder."), bounds, 17, MIST)
        for index, box in self._pager.rows(ui, "entries", bounds.inflate(-16, -16), len(self._entries), 46):
            path, is_folder = self._entries[index]
            press = partial(self._enter if is_folder else self._pick, path)
            pointed = ui.spot(Spot(f"entry:{path.name}", box, press, rank=1, sound="click"))
            canvas.panel(box, SLATE if pointed else ROW, 9)
            icon, tint = ("folder", GOLD) if is_folder else ("log", PAPER)
            canvas.sprite(f"common/{icon}", (box.x + 10, box.y + 7, 24, 24), tint)
            canvas.text(path.name, (box.x + 46, box.y, box.w - 56, box.h), 17, align=LEFT, may_cut=True)

    def _enter(self, folder: Path) -> None:
        try:
            self._entries = file_browsing.entries(folder, self._suffixes)
        except OSError as error:
            self.app.ui.tell(about(folder, cause_of(error)))
        else:
            self.folder, self._pager.first = folder, 0

    def _pick(self, path: Path) -> None:
        if self._save_as is None:
            self._choose(path)
        else:
            self._field.text = path.name

    def _submit(self) -> None:
        path = file_browsing.typed_path(self._field.text, self.folder)
        if file_browsing.is_folder(path):
            self._field.text = self._save_as or ""
            self._enter(path.resolve())
        elif self._save_as is not None and path.suffix.lower() not in self._suffixes:
            self._choose(path.with_name(path.name + self._suffixes[0]))
        else:
            self._choose(path)

    def _choose(self, path: Path) -> None:
        if file_browsing.is_folder(path.parent):
            self.app.profile.browse(path.parent)
        self._then(path)


class ExportChooser(FileChooser):
    """Asks where to save something. No file is ever replaced."""

    def __init__(self, nav: Navigator, name: str, content: bytes) -> None:
        super().__init__(nav, self._save, name, [Path(name).suffix])
        self._content = content

    def _save(self, path: Path) -> None:
        nav = self.nav
        try:
            write_new(path, self._content)
        except FileExistsError:
            other = file_browsing.free_name(path)
            words = _("“{name}” already exists. Export as “{other}” instead?", name=path.name, other=other.name)
            nav.open(Message(nav, words, (_("Keep both"), partial(self._save, other))))
        except OSError as error:
            nav.open(Message(nav, _("It was not exported. {cause}", cause=about(path, cause_of(error)))))
        else:
            nav.close(self)
            nav.open(Message(nav, _("Exported to {path}", path=path), icon="check"))
