"""The base of a screen on which a game is played: it hands input to the table, and draws the scene in its frame."""

from abc import abstractmethod
from collections import deque

import pygame
from pygame import FRect

from tablee.protocol.server_messages import GameResult
from tablee_client.components import sharing_mode
from tablee_client.components.online_screen import OnlineScreen
from tablee_client.components.results_dialog import ResultsDialog
from tablee_client.components.rules_dialog import RulesDialog
from tablee_client.components.table_frame import blind_controls, instruction, top_bar
from tablee_client.components.table_frame.curtain import Curtain
from tablee_client.components.table_frame.hints import Hints
from tablee_client.components.table_frame.log_drawer import Drawer
from tablee_client.components.table_frame.pad_owners import PadOwnerDialog, seats_with_pads
from tablee_client.games import DESCRIPTORS
from tablee_client.language import _
from tablee_client.network.remote_table import RemoteTable
from tablee_client.network.server_link import ServerLink
from tablee_client.network.table_feed import TableFeed
from tablee_client.shell.screen import Navigator
from tablee_client.stage import key_labels
from tablee_client.stage.boxes import around
from tablee_client.stage.focus import Spot
from tablee_client.stage.gamepads import PadPress
from tablee_client.stage.ui import Ui
from tablee_client.table.controller import TableController

_EARLY_PRESSES = 6
_TYPING_PAUSE = 2


class TableFrame(OnlineScreen):
    def __init__(self, nav: Navigator, feed: TableFeed, link: ServerLink | None = None) -> None:
        super().__init__(nav, link)
        self.feed = feed
        self.game = feed.info["game"]
        self.music = self.game
        self.descriptor = DESCRIPTORS[self.game]
        self.controller = TableController(
            feed, self.descriptor.scene, self.app.ui.sound.play, sharing_mode.mode_for(self.app, self.game) == "blind"
        )
        self.scene = self.controller.scene
        self.drawer = Drawer(self.controller)
        self.curtain = Curtain()
        self.hints = Hints(self.controller, feed) if isinstance(feed, RemoteTable) else None
        self._bar = top_bar.TopBar(self.controller, self.drawer, self.hints, self.open_menu, self.show_rules, self.undo)
        self._area = FRect()
        self._arrangement: object = None
        self._resets = 0
        self._scene_keys: set[str] = set()
        # What was pressed during an animation, and for which seat.
        self._early: deque[tuple[str, int | None]] = deque(maxlen=_EARLY_PRESSES)
        self._drawn_turn: object = None
        self._layout_moving = self._scored = False
        self._lay_out()

    @property
    def busy(self) -> bool:
        moving = self._layout_moving or self.drawer.busy or self.curtain.moving or bool(self._early)
        return moving or self.controller.timeline.busy or self.controller.scene.particles.busy or super().busy

    @property
    def awaited(self) -> bool:
        return bool(self.scene.turn or self.controller.awaits_done) or self.controller.curtain is not None

    @property
    def colours(self) -> list[int] | None:
        return self.feed.info.get("colours")

    def opened(self) -> None:
        # A line that was begun in the waiting room goes on here.
        if (draft := self.feed.conversation.draft).text:
            self.drawer.open_chat(at_once=True)
            self.app.ui.typing = draft

    def closed(self) -> None:
        self.feed.leave()

    def show_rules(self) -> None:
        self.nav.open(RulesDialog(self.nav, self.descriptor, self.scene.view["phase"]))

    def back(self) -> None:
        if self.drawer.open:
            self.drawer.toggle()
        elif not self.controller.cancel_undo() and not self.scene.back():
            self.open_menu()

    def scroll(self, by: int) -> None:
        (self.drawer if self.drawer.open else self.scene).scroll(by)

    def take_pad(self, press: PadPress) -> bool:
        app, controller, button = self.app, self.controller, press.button
        owned = seats_with_pads(app.ui.pads, self.feed.info)
        own = next((seat for seat, pad in owned.items() if pad == press.pad), None)
        free = [seat for seat in self.feed.info["yours"] if seat not in {*owned, *controller.seats.on_phones}]
        # A seat with no pad of its own borrows any.
        holds = controller.seat not in owned or controller.seat == own
        if own is None and controller.shared and free and len(app.ui.pads.plugged) > 1:
            self.nav.open(PadOwnerDialog(self.nav, press.pad, {seat: self.feed.names[seat] for seat in free}))
        elif button == key_labels.MENU.button:
            self.open_menu()
        elif button == key_labels.LOG.button:
            self._press_spot("drawer")
        elif self.drawer.open and not controller.scene.entries:
            return False
        elif self.drawer.open and button == key_labels.BACK.button:
            self.drawer.toggle()
        elif own in controller.scene.entries or (holds and controller.seat in controller.scene.entries):
            blind_controls.take_pad(
                press, own if own in controller.scene.entries else controller.seat, controller, app.ui
            )
        elif button == key_labels.SKIP.button and controller.timeline.busy and not self.scene.turn:
            controller.skip()
        elif button == key_labels.UNDO.button and (controller.undoer not in owned or controller.undoer == own):
            self._press_spot("undo")
        elif not holds and not controller.result:
            if not press.repeated and controller.seat is not None:
                app.ui.sound.play("refuse")
                app.ui.tell(_("It is {name}’s turn.", name=self.scene.names[controller.seat]))
        elif button == key_labels.HINT.button:
            self._press_spot("hint")
        else:
            return False
        return True

    def _press_spot(self, key: str) -> None:
        if spot := self.app.ui.focus.spots.get(key):
            self.pressed(spot)

    def take_key(self, event: pygame.Event) -> bool:
        if blind_controls.take_key(event, self.controller, self.app.ui):
            return True
        if event.key == pygame.K_SPACE:
            # It only ever skips, or one press too many would play a move.
            self.controller.skip()
        elif event.key == pygame.K_F1:
            self.show_rules()
        elif event.key in (pygame.K_z, pygame.K_BACKSPACE):
            self.undo()
        elif event.key == pygame.K_h and self.hints and (ask := self.hints.press):
            ask()
        elif event.key == pygame.K_l:
            self.drawer.toggle()
        elif spot := self._spot_with_shortcut(pygame.key.name(event.key).upper()):
            self.pressed(spot)
        else:
            return False
        return True

    def _spot_with_shortcut(self, key: str) -> Spot | None:
        in_scene = (spot for spot in self.app.ui.focus.spots.values() if spot.key in self._scene_keys)
        return next((spot for spot in in_scene if key and spot.key_label and spot.key_label.key == key), None)

    def pressed(self, spot: Spot) -> None:
        """A press during an animation speeds it up, and is applied when it ends."""
        controller = self.controller
        if spot.key in self._scene_keys and (self._early or (controller.behind and not spot.press)):
            self._early.append((spot.key, controller.seat))
            controller.timeline.hurry()
        elif spot.key not in self._scene_keys or self.scene.turn is self._drawn_turn:
            super().pressed(spot)

    def update(self, seconds: float) -> None:
        app, controller = self.app, self.controller
        self._lay_out()
        self._press_early()
        self.follow_settings()
        controller.blind = sharing_mode.mode_for(app, self.game) == "blind"
        controller.entries.pads = seats_with_pads(app.ui.pads, self.feed.info)
        controller.advance(seconds * app.settings.speed)
        if self.hints:
            self.hints.update()
        if controller.playback.resets != self._resets:
            self._resets = controller.playback.resets
            app.presenter.cross_fade()
        self._layout_moving = self.scene.advance(1 if app.settings.reduced_motion else seconds)
        if self.drawer.advance(seconds):
            app.ui.sound.play("chat")
        self._lay_out()
        if self.curtain.advance(seconds, controller.curtain):
            app.ui.sound.play("curtain")
        if controller.result and not self._scored and not self._is_being_typed_in():
            self._show_results()
        super().update(seconds)

    def follow_settings(self) -> None:
        careful = self.app.settings.wait_for_done
        self.controller.waits_for_done, self.controller.plays_forced_moves = careful, not careful

    def draw(self, ui: Ui) -> None:
        canvas, controller = ui.canvas, self.controller
        ui.focus_hidden = (ui.by_pad and bool(self.scene.entries)) or (
            controller.timeline.in_major and not self.drawer.open
        )
        self.scene.present(ui)
        self._scene_keys, self._drawn_turn = ui.declared(), self.scene.turn
        if self.hints:
            self.hints.draw(ui)
        self._draw_instruction(ui)
        controller.timeline.draw(canvas)
        controller.scene.particles.draw(canvas)
        self.curtain.draw(
            ui,
            self._area,
            self.scene.names,
            controller.open_curtain,
            sharing_mode.mode_for(self.app, self.game) == "curtain",
        )
        self.drawer.draw(ui, self._area)
        self._bar.draw(ui)

    def table_area(self) -> FRect:
        whole = self.app.ui.canvas.box
        return FRect(0, top_bar.HEIGHT, whole.w, whole.h - top_bar.HEIGHT)

    def _lay_out(self) -> None:
        area = self.table_area()
        if (area, self.scene.arrangement) != (self._area, self._arrangement):
            self._area, self._arrangement, self._areas = area, self.scene.arrangement, self.scene.resize(area)

    def _press_early(self) -> None:
        if self._early and not self.controller.behind and self.scene.turn is self._drawn_turn:
            key, seat = self._early.popleft()
            spot = self.app.ui.focus.spots.get(key)
            if spot and spot.press and spot.early and seat == self.controller.seat and self.nav.top is self:
                super().pressed(spot)

    def undo(self) -> None:
        self._early.clear()
        self.controller.undo()

    @abstractmethod
    def open_menu(self) -> None: ...

    @abstractmethod
    def results_dialog(self, result: GameResult, counted: bool) -> ResultsDialog | None:
        """None to show the results later."""

    def _is_being_typed_in(self) -> bool:
        typing, draft = self.app.ui.typing, self.feed.conversation.draft
        if typing is draft:
            return bool(draft.text) or self.app.idle < _TYPING_PAUSE
        # By the on-screen keyboard.
        return bool(draft.text) and self.nav.top is not self

    def _show_results(self) -> None:
        if (result := self.controller.result) and (dialog := self.results_dialog(result, self._scored)):
            self.nav.open(dialog)
            self._scored = True

    def sentence(self) -> str:
        return instruction.sentence(self.controller, self.hints, self.app.ui.device())

    def _draw_instruction(self, ui: Ui) -> None:
        prompt = self.drawer.beside(self._areas.prompt, self._area)
        if self.controller.result:
            place = around(prompt.center, 260, prompt.h)
            ui.button("results", place, _("Final score"), self._show_results, "star", True)
            return
        if self.controller.awaits_done:
            ui.button("done", self._areas.button, _("Done"), self.controller.done, "check", True, size=20)
        blind_controls.draw_buttons(ui, self.controller, self._areas.button)
        instruction.draw(ui, prompt, self.controller, self.sentence(), cramped=prompt != self._areas.prompt)
