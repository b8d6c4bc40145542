"""Watching a record."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial

import pygame
from pygame import FRect

from tablee_client.components.dialogs import Message
from tablee_client.components.log_lines import LinesView
from tablee_client.components.results_dialog import ResultsDialog
from tablee_client.components.table_frame import top_bar
from tablee_client.games import DESCRIPTORS
from tablee_client.language import _
from tablee_client.screens.replay.controls import ReplayControls, draw_seats
from tablee_client.screens.replay.record_playback import RecordPlayback
from tablee_client.shell.screen import Navigator, Screen, card
from tablee_client.stage import key_labels
from tablee_client.stage.focus import Spot
from tablee_client.stage.palette import GOLD, NIGHT
from tablee_client.stage.ui import Ui
from tablee_client.storage.seekable_record import SeekableRecord

log = logging.getLogger(__name__)


class ReplayScreen(Screen):
    """It opens over another screen, and Back returns there."""

    opaque = True

    def __init__(self, nav: Navigator, seekable: SeekableRecord) -> None:
        super().__init__(nav)
        self.seekable = seekable
        self.music = seekable.record.game
        self._log_open = self._layout_moving = False
        self._log = LinesView("lines")
        self._scene_keys: set[str] = set()
        self._wanted = 0 if seekable.result else seekable.last

    @property
    def busy(self) -> bool:
        controller = self.player.controller
        return self.player.playing or self._layout_moving or controller.timeline.busy or controller.scene.particles.busy

    def opened(self) -> None:
        """A finished game plays from its start. An unfinished one waits where it stopped, with no secret shown."""
        app, record = self.app, self.seekable.record
        own = record.players.index(app.profile.name) if app.profile.name in record.players else 0
        app.presenter.cross_fade()
        with self._guarded():
            self.player = RecordPlayback(
                self.seekable, DESCRIPTORS[record.game].scene, self._area(), app.ui.sound.play, own
            )
            self.player.seek(self._wanted)
            self.player.playing = self.seekable.result is not None
            self._controls = ReplayControls(self.player)

    def back(self) -> None:
        if self._log_open:
            self._log_open = False
        elif not self.player.controller.scene.back():
            self._leave()

    def scroll(self, by: int) -> None:
        with self._guarded():
            self._controls.scroll(by)

    def take_key(self, event: pygame.Event) -> bool:
        if event.key == pygame.K_l:
            self._toggle_log()
            return True
        with self._guarded():
            return self._controls.take_key(event, self.app.ui.focus)
        return True

    def pressed(self, spot: Spot) -> None:
        # The table's own reasons for refusing speak to a player.
        if spot.press or spot.key not in self._scene_keys:
            with self._guarded():
                super().pressed(spot)

    def update(self, seconds: float) -> None:
        app, player = self.app, self.player
        with self._guarded():
            player.lay_out(self._area())
            self._controls.follow(app.ui.focus)
            still = self.nav.top is not self or app.ui.focus.dragged
            if not still and player.advance(seconds * app.settings.speed) and self.seekable.result:
                self._show_results(counted=False)
            self._layout_moving = player.controller.scene.advance(1 if app.settings.reduced_motion else seconds)

    def draw(self, ui: Ui) -> None:
        canvas, player = ui.canvas, self.player
        controller = player.controller
        with self._guarded():
            controller.scene.present(ui)
            self._scene_keys = ui.declared()
            controller.timeline.draw(canvas)
            controller.scene.particles.draw(canvas)
            if player.seat is None:
                controller.scene.draw_secrets(ui, player.secrets(), self._area(), player.areas)
            if self._log_open:
                self._draw_log(ui)
            self._controls.draw(ui)
            self._draw_bar(ui)

    def _draw_bar(self, ui: Ui) -> None:
        canvas, player, seekable = ui.canvas, self.player, self.seekable
        canvas.panel((-4, -8, canvas.box.w + 8, top_bar.HEIGHT + 8), NIGHT, 1)
        ui.button("back", (8, 5, 46, 42), "", self._leave, "back", tip=_("Back"), key_label=key_labels.BACK)
        right = FRect(canvas.box.right - 54, 5, 46, 42)
        go_on = FRect(right.x - 280, 5, 170, 42)
        draw_seats(ui, player, FRect(60, 0, go_on.x - 66, top_bar.HEIGHT))
        ui.button(
            "go-on",
            go_on,
            _("Play from here"),
            self._go_on if seekable.can_go_on_from(player.step) else None,
            "flag",
            primary=seekable.result is None,
            tip=_("Start a new table from this position"),
            why=_("The game is over."),
            size=16,
        )
        score = partial(self._show_results, counted=True) if seekable.result else None
        ui.button(
            "results", right.move(-104, 0), "", score, "star", tip=_("Final score"), why=_("The game is not over.")
        )
        export = partial(self.nav.export_record, seekable.record)
        ui.button("export", right.move(-52, 0), "", export, "save", tip=_("Export the record"))
        ui.button("drawer", right, "", self._toggle_log, "log", chosen=self._log_open, tip=_("Log"))

    def _draw_log(self, ui: Ui) -> None:
        area = self._area()
        box = FRect(area.right - 408, area.y + 8, 400, self.player.areas.prompt.top - area.y - 20)
        ui.cover(box)
        bounds = card(ui, box)
        ui.canvas.text(_("Log"), (bounds.x, bounds.y, bounds.w, 28), 18, GOLD, True)
        self._log.draw(ui, FRect(bounds.x, bounds.y + 36, bounds.w, bounds.h - 36), self.player.controller.playback.log)

    def _area(self) -> FRect:
        whole = self.app.ui.canvas.box
        return FRect(0, top_bar.HEIGHT, whole.w, whole.h - top_bar.HEIGHT)

    def _leave(self) -> None:
        self.app.presenter.cross_fade()
        self.nav.close(self)

    def _toggle_log(self) -> None:
        self._log_open = not self._log_open

    def _go_on(self) -> None:
        player = self.player
        player.playing = False
        self.nav.resume_record(self.seekable.cut_at(player.step), player.seat)

    def _show_results(self, counted: bool) -> None:
        player = self.player
        player.playing = False
        player.seek(self.seekable.last)
        if result := player.controller.result:
            self.nav.open(ResultsDialog(self.nav, player.controller, result, counted))

    @contextmanager
    def _guarded(self) -> Iterator[None]:
        """A record brings its own cards and map, which the rules may accept and a scene may not foresee."""
        canvas = self.app.ui.canvas
        with canvas.clipped(canvas.box.inflate(4, 4)), canvas.in_motion(False):
            try:
                yield
            except Exception:
                log.debug("a record cannot be drawn", exc_info=True)
                step = self.player.step if hasattr(self, "player") else 0
                words = _("This record is legal, but Tablée cannot draw its cards or its map at move {n}.", n=step)
                self.nav.close(self)
                self.nav.open(Message(self.nav, words))
