"""What every game's editor has around it: the pack's name, undo, what is still wrong, and the ways to use it."""

import re
from abc import abstractmethod
from functools import partial
from typing import Generic

import pygame
from msgspec.structs import replace
from pygame import FRect

from tablee.packs.cells import trimmed
from tablee.packs.faults import Fault
from tablee.packs.limits import NAME_LENGTH
from tablee.packs.writing import zipped
from tablee_client.components.pack_texts import players_text
from tablee_client.language import _, _n
from tablee_client.screens.workshop.faults_dialog import FaultRow, FaultsDialog
from tablee_client.screens.workshop.trial_dialog import TrialDialog
from tablee_client.shell.screen import Navigator, Screen
from tablee_client.stage import key_labels
from tablee_client.stage.canvas import LEFT, RIGHT
from tablee_client.stage.field import Field
from tablee_client.stage.focus import Spot
from tablee_client.stage.gamepads import PadPress
from tablee_client.stage.palette import DUSK, GOLD, GREEN, NIGHT, ROSE, SLATE
from tablee_client.stage.ui import Ui
from tablee_client.storage.error_texts import fault_text
from tablee_client.storage.pack_library import P, PackFile

_BAR, _STATUS = 60, 40


class EditorScreen(Screen, Generic[P]):
    opaque = True

    def __init__(self, nav: Navigator, file: PackFile[P]) -> None:
        super().__init__(nav)
        self.file = file
        self._name = Field(file.pack.name, NAME_LENGTH)

    @property
    def pack(self) -> P:
        return self.file.pack

    @abstractmethod
    def draw_editor(self, ui: Ui, bounds: FRect) -> None:
        """The bounds are at least 1256 by 604."""

    @abstractmethod
    def fault_place(self, fault: Fault) -> str:
        """The card, map or province that it concerns, in a few words. Empty for the whole pack."""

    @abstractmethod
    def show_fault(self, fault: Fault) -> None:
        """Go to what it concerns."""

    def restored(self) -> None:
        """Undo or Redo has changed the pack, so fields and selections may be out of date."""

    def trial_options(self) -> dict[str, object]:
        """The table options for Test with bots."""
        return {}

    def opened(self) -> None:
        self.app.presenter.cross_fade()

    def back(self) -> None:
        self.app.presenter.cross_fade()
        super().back()

    def take_key(self, event: pygame.Event) -> bool:
        if not event.mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI) or event.key not in (pygame.K_z, pygame.K_y):
            return False
        self._step(back=event.key == pygame.K_z and not event.mod & pygame.KMOD_SHIFT)
        return True

    def take_pad(self, press: PadPress) -> bool:
        if press.button == key_labels.UNDO.button:
            self._step(back=True)
        return press.button == key_labels.UNDO.button

    def update(self, seconds: float) -> None:
        if name := trimmed(self._name.text)[:NAME_LENGTH]:
            self.file.change(replace(self.pack, name=name), "pack name")

    def draw(self, ui: Ui) -> None:
        canvas = ui.canvas
        canvas.backdrop("common/backdrop")
        self.draw_editor(ui, FRect(12, _BAR + 8, canvas.box.w - 24, canvas.box.h - _BAR - _STATUS - 16))
        self._draw_bar(ui)
        self._draw_status(ui, FRect(0, canvas.box.h - _STATUS, canvas.box.w, _STATUS))

    def _draw_bar(self, ui: Ui) -> None:
        canvas, file = ui.canvas, self.file
        canvas.panel((-4, -8, canvas.box.w + 8, _BAR + 8), NIGHT, 1)
        ui.button("back", (8, 8, 48, 44), "", self.back, "back", tip=_("Back"), key_label=key_labels.BACK)
        ui.entry("pack-name", (68, 8, 360, 44), self._name, _("The pack’s name"))
        undo, redo = (partial(self._step, back) for back in (True, False))
        ui.button("undo", (440, 8, 48, 44), "", undo if file.can_undo else None, "undo", tip=_("Undo (Ctrl+Z)"))
        ui.button("redo", (494, 8, 48, 44), "", redo if file.can_redo else None, "redo", tip=_("Redo (Ctrl+Y)"))
        ready, why = not file.faults, _("Mend what is wrong first. It is listed at the foot of the screen.")
        play = FRect(canvas.box.right - 168, 8, 160, 44)
        test = (play.x - 424, 8, 256, 44)
        ui.button("test", test, _("Test with bots"), self._test if ready else None, "bot", why=why, size=16)
        tip = _("Save it as one zip, to give to a friend")
        ui.button(
            "share",
            play.move(-162, 0).inflate(-4, 0),
            _("Share"),
            self._share if ready else None,
            "save",
            tip=tip,
            why=why,
            size=16,
        )
        ui.button("play", play, _("Play"), self._play if ready else None, "play", True, why=why, rank=0)

    def _draw_status(self, ui: Ui, box: FRect) -> None:
        canvas, file = ui.canvas, self.file
        canvas.panel(box.inflate(8, 8).move(0, 4), NIGHT, 1)
        served = canvas.text(players_text(file.players), box.inflate(-32, 0), 16, GOLD, True, RIGHT)
        line = FRect(8, box.y + 3, served.x - 24, box.h - 6)
        words, icon, colour = _("Ready to play. Every change is kept."), "check", GREEN
        if file.problem:
            words, icon, colour = _("Your changes are not saved. {cause}", cause=file.problem), "warning", ROSE
        elif file.faults:
            count = _n("{n} thing to mend", "{n} things to mend", len(file.faults))
            words, icon, colour = f"{count} · {self._row(file.faults[0]).line}", "warning", ROSE
            pointed = ui.spot(Spot("faults", line, self._list_faults, _("List them"), sound="click"))
            canvas.panel(line, SLATE if pointed else DUSK, 9)
        canvas.sprite(f"common/{icon}", (line.x + 8, line.centery - 11, 22, 22), colour)
        canvas.text(words, (line.x + 38, line.y, line.w - 46, line.h), 16, colour, align=LEFT, may_cut=True)

    def _row(self, fault: Fault) -> FaultRow:
        return FaultRow(self.fault_place(fault), fault_text(fault), partial(self.show_fault, fault))

    def _list_faults(self) -> None:
        self.nav.open(FaultsDialog(self.nav, _("Still to mend"), [*map(self._row, self.file.faults)]))

    def _step(self, back: bool) -> None:
        if self.file.can_undo if back else self.file.can_redo:
            (self.file.undo if back else self.file.redo)()
            self._name.text = self.pack.name
            self.restored()

    def _test(self) -> None:
        self.nav.open(TrialDialog(self.nav, self.pack, self.trial_options()))

    def _share(self) -> None:
        name = re.sub(r"[^\w ’'-]+", " ", self.pack.name).strip() or self.pack.game
        self.nav.export(f"{name}.zip", zipped(self.app.packs.with_pictures(self.pack)))

    def _play(self) -> None:
        self.nav.show_setup_with_pack(self.pack.game, self.file.id)
