"""Adding a pack from a zip or a folder."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from pygame import FRect

from tablee.packs.faults import InvalidPack
from tablee.packs.pack import Pack
from tablee.packs.reading import read_pack
from tablee_client.components.dialogs import Message, spinner
from tablee_client.games import DESCRIPTORS
from tablee_client.language import _
from tablee_client.screens.workshop.faults_dialog import FaultsDialog, file_row
from tablee_client.shell.screen import Navigator, Screen
from tablee_client.stage import key_labels
from tablee_client.stage.ui import Ui
from tablee_client.storage.error_texts import cannot_open
from tablee_client.storage.pack_library import PackFile

# Reducing many photos takes seconds.
_READER = ThreadPoolExecutor(1)


class ImportDialog(Screen):
    def __init__(self, nav: Navigator, path: Path, edit: Callable[[PackFile[Pack]], object] | None) -> None:
        """With no `edit`, as during a game, the player is only told that it has been added."""
        super().__init__(nav)
        self._path = path
        self._edit = edit
        self._reading = _READER.submit(read_pack, path)

    @property
    def busy(self) -> bool:
        return True

    def update(self, seconds: float) -> None:
        if not self._reading.done():
            return
        nav = self.nav
        nav.close(self)
        try:
            file = self.app.packs.add(self._reading.result())
        except InvalidPack as error:
            note = _("Nothing was added. Mend “{name}”, and add it again.", name=self._path.name)
            nav.open(FaultsDialog(nav, _("This pack has faults"), [*map(file_row, error.faults)], note))
        except OSError as error:
            nav.open(Message(nav, cannot_open(self._path, error)))
        else:
            game = _(DESCRIPTORS[file.pack.game].title)
            self.app.ui.tell(_("“{name}” is now among your packs for {game}.", name=file.pack.name, game=game), "check")
            if self._edit:
                self._edit(file)

    def draw(self, ui: Ui) -> None:
        bounds = self.dialog(ui, 560, 270)
        spinner(ui.canvas, FRect(bounds.x, bounds.y, bounds.w, 70), self.age)
        ui.canvas.text(_("Reading the pack…"), (bounds.x, bounds.y + 84, bounds.w, 64), 20)
        place = (bounds.centerx - 110, bounds.bottom - 50, 220, 50)
        ui.button("cancel", place, _("Cancel"), self.back, key_label=key_labels.BACK)
