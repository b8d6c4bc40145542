"""Watching a record."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from typing import TYPE_CHECKING

import pygame
from pygame import FRect

from tablee_client.games import DESCRIPTORS
from tablee_client.language import _
from tablee_client.screens import opening
from tablee_client.screens.dialogs import Message
from tablee_client.screens.history.replay_controls import Transport, draw_seats
from tablee_client.screens.play import bar
from tablee_client.screens.play.drawer import draw_lines
from tablee_client.screens.play.results import ResultsDialog
from tablee_client.screens.replay.player import ReplayPlayer
from tablee_client.screens.screen import Screen, card
from tablee_client.screens.start.going_on import GoOnScreen
from tablee_client.stage import bindings
from tablee_client.stage.focus import Spot
from tablee_client.stage.palette import GOLD, MIST, NIGHT
from tablee_client.stage.ui import Ui
from tablee_client.storage.seekable_record import SeekableRecord

if TYPE_CHECKING:
    from tablee_client.app import App

log = logging.getLogger(__name__)


class ReplayScreen(Screen):
    """It opens over another screen, and Back returns there."""

    opaque = True

    def __init__(self, app: "App", reel: SeekableRecord) -> None:
        super().__init__(app)
        self.reel = reel
        self.music = reel.record.game
        self._log_open = self._gliding = False
        self._scene_keys: set[str] = set()
        self._wanted = 0 if reel.result else reel.last

    @property
    def busy(self) -> bool:
        director = self.projector.director
        return self.projector.playing or self._gliding or director.timeline.busy or director.scene.particles.busy

    def opened(self) -> None:
        """A finished game plays from its start. An unfinished one waits where it stopped, with no secret shown."""
        app, record = self.app, self.reel.record
        own = record.players.index(app.profile.name) if app.profile.name in record.players else 0
        app.dissolve()
        with self._guarded():
            self.projector = ReplayPlayer(
                self.reel, DESCRIPTORS[record.game].scene, self._area(), app.ui.sound.play, own
            )
            self.projector.seek(self._wanted)
            self.projector.playing = self.reel.result is not None
            self._transport = Transport(self.projector)

    def back(self) -> None:
        if self._log_open:
            self._log_open = False
        elif not self.projector.director.scene.back():
            self._leave()

    def scroll(self, by: int) -> None:
        with self._guarded():
            self._transport.scroll(by)

    def take_key(self, event: pygame.Event) -> bool:
        if event.key == pygame.K_l:
            self._toggle_log()
            return True
        with self._guarded():
            return self._transport.take_key(event, self.app.ui.focus)
        return True

    def pressed(self, spot: Spot) -> None:
        # The table's own reasons for refusing speak to a player.
        if spot.press or spot.key not in self._scene_keys:
            with self._guarded():
                super().pressed(spot)

    def update(self, seconds: float) -> None:
        app, projector = self.app, self.projector
        with self._guarded():
            projector.lay_out(self._area())
            self._transport.follow(app.ui.focus)
            still = app.top is not self or app.ui.focus.dragged
            if not still and projector.advance(seconds * app.settings.speed) and self.reel.result:
                self._show_results(counted=False)
            self._gliding = projector.director.scene.advance(1 if app.settings.reduced_motion else seconds)

    def draw(self, ui: Ui) -> None:
        canvas, projector = ui.canvas, self.projector
        director = projector.director
        with self._guarded():
            director.scene.open_chat = self._toggle_log
            director.scene.present(ui)
            self._scene_keys = ui.declared()
            director.timeline.draw(canvas)
            director.scene.particles.draw(canvas)
            if projector.seat is None:
                director.scene.draw_secrets(ui, projector.secrets(), self._area(), projector.areas)
            if self._log_open:
                self._draw_log(ui)
            self._transport.draw(ui)
            self._draw_bar(ui)

    def _draw_bar(self, ui: Ui) -> None:
        canvas, projector, reel = ui.canvas, self.projector, self.reel
        canvas.panel((-4, -8, canvas.box.w + 8, bar.HEIGHT + 8), NIGHT, 1)
        ui.button("back", (8, 5, 46, 42), "", self._leave, "back", tip=_("Back"), binding=bindings.BACK)
        right = FRect(canvas.box.right - 54, 5, 46, 42)
        go_on = FRect(right.x - 280, 5, 170, 42)
        draw_seats(ui, projector, FRect(60, 0, go_on.x - 66, bar.HEIGHT))
        ui.button(
            "go-on",
            go_on,
            _("Play from here"),
            self._go_on if reel.can_go_on_from(projector.step) else None,
            "flag",
            primary=reel.result is None,
            tip=_("Start a new table from this position"),
            why=_("The game is over."),
            size=16,
        )
        score = partial(self._show_results, counted=True) if reel.result else None
        ui.button(
            "results", right.move(-104, 0), "", score, "star", tip=_("Final score"), why=_("The game is not over.")
        )
        export = partial(opening.export, self.app, reel.record)
        ui.button("export", right.move(-52, 0), "", export, "save", tip=_("Export the record"))
        ui.button("drawer", right, "", self._toggle_log, "log", chosen=self._log_open, tip=_("Log"))

    def _draw_log(self, ui: Ui) -> None:
        area = self._area()
        box = FRect(area.right - 408, area.y + 8, 400, self.projector.areas.prompt.top - area.y - 20)
        ui.cover(box)
        bounds = card(ui, box)
        ui.canvas.text(_("Log"), (bounds.x, bounds.y, bounds.w, 28), 18, GOLD, True)
        if lines := list(self.projector.director.playback.log):
            draw_lines(ui.canvas, FRect(bounds.x, bounds.y + 36, bounds.w, bounds.h - 36), lines)
        else:
            ui.canvas.text(_("Nothing yet."), bounds, 16, MIST)

    def _area(self) -> FRect:
        whole = self.app.ui.canvas.box
        return FRect(0, bar.HEIGHT, whole.w, whole.h - bar.HEIGHT)

    def _leave(self) -> None:
        self.app.dissolve()
        self.app.close(self)

    def _toggle_log(self) -> None:
        self._log_open = not self._log_open

    def _go_on(self) -> None:
        projector = self.projector
        projector.playing = False
        self.app.open(GoOnScreen(self.app, self.reel.cut_at(projector.step), projector.seat))

    def _show_results(self, counted: bool) -> None:
        projector = self.projector
        projector.playing = False
        projector.seek(self.reel.last)
        if result := projector.director.result:
            self.app.open(ResultsDialog(self.app, projector.director, result, counted))

    @contextmanager
    def _guarded(self) -> Iterator[None]:
        """A record brings its own cards and map, which the rules may accept and a scene may not foresee."""
        canvas = self.app.ui.canvas
        with canvas.clipped(canvas.box.inflate(4, 4)), canvas.in_motion(False):
            try:
                yield
            except Exception:
                log.debug("a record cannot be drawn", exc_info=True)
                step = self.projector.step if hasattr(self, "projector") else 0
                words = _("This record is legal, but Tablée cannot draw its cards or its map at move {n}.", n=step)
                self.app.close(self)
                self.app.open(Message(self.app, words))
