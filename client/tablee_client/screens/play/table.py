"""The frame around every game: the strip, the prompt, the drawer and the curtain."""

from collections import deque
from typing import TYPE_CHECKING

import pygame
from pygame import FRect

from tablee_client.games import DESCRIPTORS
from tablee_client.language import _, listed
from tablee_client.network.remote_table import RemoteTable
from tablee_client.network.table_feed import TableFeed
from tablee_client.screens import sharing, ways
from tablee_client.screens.dialogs import Message
from tablee_client.screens.linked import LinkedScreen
from tablee_client.screens.play import bar, blind_keys, table_pads
from tablee_client.screens.play.absence import StandInOffer
from tablee_client.screens.play.curtain import Curtain
from tablee_client.screens.play.drawer import Drawer
from tablee_client.screens.play.hinting import Hinting
from tablee_client.screens.play.menu import MenuDialog
from tablee_client.screens.play.results import ResultsDialog
from tablee_client.screens.play.rules import RulesDialog
from tablee_client.stage import bindings
from tablee_client.stage.boxes import around
from tablee_client.stage.focus import Spot
from tablee_client.stage.gamepads import PadPress
from tablee_client.stage.palette import GOLD, INK, NIGHT, PAPER
from tablee_client.stage.ui import Ui
from tablee_client.table.common_drawing import emblem
from tablee_client.table.director import Director

if TYPE_CHECKING:
    from tablee_client.app import App

_EARLY_PRESSES = 6


class TableScreen(LinkedScreen):
    def __init__(self, app: "App", feed: TableFeed) -> None:
        super().__init__(app, feed.link if isinstance(feed, RemoteTable) else None)
        self.feed = feed
        self.game: str = feed.info["game"]
        self.music = self.game
        self.descriptor = DESCRIPTORS[self.game]
        self.director = Director(feed, self.descriptor.scene, app.ui.sound.play, sharing.way(app, self.game) == "blind")
        self.scene = self.director.scene
        self.drawer = Drawer(self.director)
        self.scene.open_chat = self.drawer.open_chat
        self.curtain = Curtain()
        self._stand_in = StandInOffer(feed) if isinstance(feed, RemoteTable) else None
        self.hinting = Hinting(self.director, feed) if isinstance(feed, RemoteTable) else None
        self._area = FRect()
        self._resets = 0
        self._scene_keys: set[str] = set()
        # What was pressed during an animation, and for which seat.
        self._early: deque[tuple[str, int | None]] = deque(maxlen=_EARLY_PRESSES)
        self._drawn_turn: object = None
        self._gliding = self._scored = False
        self._lay_out()

    @property
    def busy(self) -> bool:
        moving = self._gliding or self.drawer.busy or self.curtain.moving or bool(self._early)
        return moving or self.director.timeline.busy or self.director.scene.particles.busy or super().busy

    @property
    def awaited(self) -> bool:
        return bool(self.scene.turn or self.director.awaits_done) or self.director.curtain is not None

    def closed(self) -> None:
        self.feed.leave()

    def show_rules(self) -> None:
        self.app.open(RulesDialog(self.app, self.descriptor, self.scene.view["phase"]))

    def back(self) -> None:
        if self.drawer.open:
            self.drawer.toggle()
        elif not self.director.cancel_undo() and not self.scene.back():
            self.open_menu()

    def scroll(self, by: int) -> None:
        self.drawer.scroll(by)

    def take_pad(self, press: PadPress) -> bool:
        return table_pads.take_pad(self, press)

    def take_key(self, event: pygame.Event) -> bool:
        if blind_keys.take_key(event, self.director, self.app.ui):
            return True
        if event.key == pygame.K_SPACE:
            # It only ever skips, or one press too many would play a move.
            self.director.skip()
        elif event.key == pygame.K_F1:
            self.show_rules()
        elif event.key in (pygame.K_z, pygame.K_BACKSPACE):
            self.undo()
        elif event.key == pygame.K_h and self.hinting and (ask := self.hinting.press):
            ask()
        elif event.key == pygame.K_l:
            self.drawer.toggle()
        else:
            return False
        return True

    def pressed(self, spot: Spot) -> None:
        """A press that comes before the table has caught up hurries it, and then counts for the thing pressed."""
        director = self.director
        if spot.key in self._scene_keys and (self._early or (director.behind and not spot.press)):
            self._early.append((spot.key, director.seat))
            director.timeline.hurry()
        elif spot.key not in self._scene_keys or self.scene.turn is self._drawn_turn:
            super().pressed(spot)

    def update(self, seconds: float) -> None:
        app, director = self.app, self.director
        self._lay_out()
        self._press_early()
        director.holds_back = app.settings.wait_for_done
        director.blind = sharing.way(app, self.game) == "blind"
        director.entries.pads = table_pads.seats_with_pads(self)
        director.advance(seconds * app.settings.speed)
        if self.hinting:
            self.hinting.update()
        if director.playback.resets != self._resets:
            self._resets = director.playback.resets
            app.dissolve()
        self._gliding = self.scene.advance(1 if app.settings.reduced_motion else seconds)
        if self.drawer.advance(seconds):
            app.ui.sound.play("chat")
        if self.curtain.advance(seconds, director.curtain):
            app.ui.sound.play("curtain")
        if director.result and not self._scored:
            self._show_results()
        if isinstance(self.feed, RemoteTable) and self.feed.closed:
            ways.away_from_table(app, self.link)
            app.open(Message(app, _("That table no longer exists.")))
        else:
            super().update(seconds)

    def draw(self, ui: Ui) -> None:
        canvas, director = ui.canvas, self.director
        ui.focus_hidden = ui.by_pad and bool(self.scene.entries)
        self.scene.present(ui)
        self._scene_keys, self._drawn_turn = ui.declared(), self.scene.turn
        if self.hinting:
            self.hinting.draw(ui)
        self._draw_prompt(ui)
        director.timeline.draw(canvas)
        director.scene.particles.draw(canvas)
        self.curtain.draw(
            ui, self._area, self.scene.names, director.open_curtain, sharing.way(self.app, self.game) == "curtain"
        )
        self.drawer.draw(ui, self._area)
        bar.draw_bar(ui, self)
        if self._stand_in:
            self._stand_in.draw(ui)
        self.draw_link(ui)

    def _lay_out(self) -> None:
        whole = self.app.ui.canvas.box
        area = FRect(0, bar.HEIGHT, whole.w, whole.h - bar.HEIGHT)
        if area != self._area:
            self._area, self._areas = area, self.scene.resize(area)

    def _press_early(self) -> None:
        if self._early and not self.director.behind and self.scene.turn is self._drawn_turn:
            key, seat = self._early.popleft()
            spot = self.app.ui.focus.spots.get(key)
            if spot and spot.press and spot.early and seat == self.director.seat and self.app.top is self:
                super().pressed(spot)

    def undo(self) -> None:
        self._early.clear()
        self.director.undo()

    def open_menu(self) -> None:
        self.app.open(MenuDialog(self))

    def _show_results(self) -> None:
        if result := self.director.result:
            self.app.open(ResultsDialog(self.app, self.director, result, counted=self._scored))
            self._scored = True

    def _draw_prompt(self, ui: Ui) -> None:
        canvas, bounds, turn = ui.canvas, self._areas.prompt, self.scene.turn
        if self.director.result:
            ui.button(
                "results", around(bounds.center, 260, bounds.h), _("Final score"), self._show_results, "star", True
            )
            return
        if self.director.awaits_done:
            ui.button("done", self._areas.button, _("Done"), self.director.done, "check", True, size=20)
        blind_keys.draw_buttons(ui, self.director, self._areas.button)
        words = self.sentence()
        seat = self.director.seat if (turn or self.director.awaits_done) and len(self.scene.entries) < 2 else None
        asks = seat is not None
        width = min(bounds.w, canvas.measure(words, 17, True).x + (76 if asks else 40))
        box = ui.keep_clear = around(bounds.center, width, bounds.h)
        canvas.shadow(box, bounds.h / 2, 3)
        canvas.panel(box, PAPER if asks else NIGHT, bounds.h / 2, GOLD if asks else None)
        if seat is not None:
            emblem(canvas, seat, (box.x + 6, box.centery - 13, 26, 26))
        text = FRect(box.x + 38, box.y, box.w - 52, box.h) if asks else box.inflate(-28, 0)
        canvas.text(words, text, 17, INK if asks else PAPER, True, may_cut=turn is None or self.director.shared)

    def sentence(self) -> str:
        """What to do now, or whom the table waits for."""
        director, turn = self.director, self.scene.turn
        entries, device = self.scene.entries, self.app.ui.device()
        if len(entries) > 1:
            prompts = {entry.prompt(device) for entry in entries.values()}
            keys = {"seal": device.name(bindings.CONFIRM), "again": device.name(bindings.AGAIN)}
            if len(prompts) == 1:
                return _("All at once. {words}", words=prompts.pop())
            return _("Answer the question under your name. {seal} seals, {again} starts again.", **keys)
        if turn:
            prompt = self.scene.entry.prompt(device) if self.scene.entry else self.scene.prompt(turn)
            prompt = (self.hinting and self.hinting.sentence()) or prompt
            return _("{name}: {words}", name=self.scene.names[turn.seat], words=prompt) if director.shared else prompt
        if director.awaits_done:
            return _("Press Done, or Undo to place again.")
        if director.timeline.blocks(director.seat) or not director.to_act:
            return director.playback.caption or _("{key} skips the animation.", key=device.name(bindings.SKIP))
        # A seat here that cannot move has only the server to wait for.
        others = [self.scene.names[seat] for seat in director.to_act if seat not in self.feed.info["yours"]]
        return _("Waiting for {names}…", names=listed(others)) if others else _("One moment…")
