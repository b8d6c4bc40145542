"""Watching a record."""

from functools import partial

import pygame
from pygame import FRect

from tablee_client.components.log_lines import LinesView
from tablee_client.components.results_dialog import ResultsDialog
from tablee_client.components.table_frame import top_bar
from tablee_client.components.table_frame.hints import draw_hint
from tablee_client.language import _
from tablee_client.screens.replay.controls import ReplayControls, draw_seats
from tablee_client.screens.replay.hints import ReplayHints
from tablee_client.screens.replay.record_screen import RecordScreen
from tablee_client.shell.screen import Navigator, card
from tablee_client.stage import key_labels
from tablee_client.stage.gamepads import PadPress
from tablee_client.stage.palette import GOLD
from tablee_client.stage.ui import Ui
from tablee_client.storage.seekable_record import SeekableRecord


class ReplayScreen(RecordScreen):
    def __init__(
        self, nav: Navigator, seekable: SeekableRecord, seat: int | None = None, step: int | None = None
    ) -> None:
        """Given a step, it waits there."""
        super().__init__(nav, seekable)
        self._log_open = False
        self._log = LinesView("lines")
        self._first_seat, self._first_step = seat, step

    @property
    def busy(self) -> bool:
        return super().busy or (self.hints.wanted and not self.hints.hint)

    def opened(self) -> None:
        """A finished game plays from its start. An unfinished one waits where it stopped, with no secret shown."""
        seekable, step = self.seekable, self._first_step
        seat = seekable.seat_of(self.app.profile.name) if self._first_seat is None else self._first_seat
        self.app.presenter.cross_fade()
        with self.guarded():
            usual = 0 if seekable.result else seekable.last
            self.player = self.playback(seekable, seat, usual if step is None else step)
            self.player.playing = seekable.result is not None and step is None
            self.hints = ReplayHints(self.player)
            self._controls = ReplayControls(self.player)

    def back(self) -> None:
        if self._log_open:
            self._log_open = False
        elif self.hints.wanted:
            self.hints.toggle()
        elif not self.player.controller.scene.back():
            self.leave()

    def scroll(self, by: int) -> None:
        with self.guarded():
            self._controls.scroll(by)

    def take_key(self, event: pygame.Event) -> bool:
        with self.guarded():
            if event.key == pygame.K_l:
                self._toggle_log()
            elif event.key == pygame.K_h:
                self.hints.toggle()
            else:
                return self._controls.take_key(event, self.app.ui.focus)
        return True

    def take_pad(self, press: PadPress) -> bool:
        if press.button == key_labels.HINT.button:
            with self.guarded():
                self.hints.toggle()
        return press.button == key_labels.HINT.button

    def advance(self, seconds: float) -> None:
        app = self.app
        self._controls.follow(app.ui.focus)
        still = self.nav.top is not self or app.ui.focus.dragged
        if not still and self.player.advance(seconds * app.settings.speed) and self.seekable.result:
            self._show_results(counted=False)
        self.hints.update()

    def draw_over_table(self, ui: Ui) -> None:
        player = self.player
        if player.seat is None:
            player.controller.scene.draw_secrets(ui, player.secrets(), self.area(), player.areas)
        if self.hints.hint and player.controller.scene.turn:
            draw_hint(ui, self.hints.hint)
        if self._log_open:
            self._draw_log(ui)
        self._controls.draw(ui, self.hints.sentence())

    def draw_bar(self, ui: Ui) -> None:
        canvas, player, seekable = ui.canvas, self.player, self.seekable
        right = FRect(canvas.box.right - 54, 5, 46, 42)
        go_on = FRect(right.x - 384, 5, 170, 42)
        draw_seats(ui, player, FRect(60, 0, go_on.x - 66, top_bar.HEIGHT))
        over = _("The game is over.")
        ui.button(
            "go-on",
            go_on,
            _("Play from here"),
            self._go_on if seekable.can_go_on_from(player.step) else None,
            "flag",
            primary=seekable.result is None,
            tip=_("Start a new table from this position"),
            why=over,
            size=16,
        )
        ui.button(
            "hint",
            right.move(-208, 0),
            "",
            self.hints.toggle if self.hints.possible else None,
            "bulb",
            chosen=self.hints.wanted,
            tip=_("Hint"),
            why=over,
            key_label=key_labels.HINT,
        )
        review = self._show_review if seekable.result else None
        ui.button("review", right.move(-156, 0), "", review, "graph", tip=_("Review"), why=_("The game is not over."))
        score = partial(self._show_results, counted=True) if seekable.result else None
        ui.button(
            "results", right.move(-104, 0), "", score, "star", tip=_("Final score"), why=_("The game is not over.")
        )
        export = partial(self.nav.export_record, seekable.record)
        ui.button("export", right.move(-52, 0), "", export, "save", tip=_("Export the record"))
        ui.button("drawer", right, "", self._toggle_log, "log", chosen=self._log_open, tip=_("Log"))

    def _draw_log(self, ui: Ui) -> None:
        area = self.area()
        box = FRect(area.right - 408, area.y + 8, 400, self.player.areas.prompt.top - area.y - 20)
        ui.cover(box)
        bounds = card(ui, box)
        ui.canvas.text(_("Log"), (bounds.x, bounds.y, bounds.w, 28), 18, GOLD, True)
        self._log.draw(ui, FRect(bounds.x, bounds.y + 36, bounds.w, bounds.h - 36), self.player.controller.playback.log)

    def _toggle_log(self) -> None:
        self._log_open = not self._log_open

    def _go_on(self) -> None:
        player = self.player
        player.playing = False
        self.nav.resume_record(self.seekable.cut_at(player.step), player.seat, self.seekable.bots)

    def _show_review(self) -> None:
        self.player.playing = False
        self.nav.show_review(self.seekable, self.player.seat)

    def _show_results(self, counted: bool) -> None:
        player = self.player
        player.playing = False
        player.seek(self.seekable.last)
        if result := player.controller.result:
            self.nav.open(ResultsDialog(self.nav, player.controller, result, counted))
