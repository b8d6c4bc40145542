"""One seat's page during a game: its choice, with undo, hints and the chat."""

from collections.abc import Sequence
from functools import partial

from tablee.protocol.offers import offers_in
from tablee_client.language import _, listed
from tablee_client.network.remote_table import RemoteTable
from tablee_client.phones.chat_page import ChatPage
from tablee_client.phones.page_encoding import FramedPage
from tablee_client.phones.phone import Phone
from tablee_client.stage.canvas import sprite
from tablee_client.stage.palette import PAPER, PINK
from tablee_client.stage.particles import Particles
from tablee_client.stage.ui import Press
from tablee_client.table.controller import TableController
from tablee_client.table.game_descriptor import GameDescriptor
from tablee_client.table.phone_page import Button, Page, Row
from tablee_client.table.playback import copy_view
from tablee_client.table.scene import Hint, Turn
from tablee_client.table.seat_state_machine import SeatControl, SeatState

# No animation has this lane, so only those of the whole table block it.
_LANE = "phone"


class SeatPage:
    def __init__(
        self,
        controller: TableController,
        remote: RemoteTable,
        descriptor: GameDescriptor,
        control: SeatControl,
        phone: Phone,
    ) -> None:
        assert descriptor.phone is not None
        self.phone, self.control = phone, control
        self._controller, self._remote, self._seat = controller, remote, control.seat
        self._update = control.update
        self._scene = descriptor.scene(copy_view(control.update["view"]), self._send, Particles())
        self._scene.seat = self._scene.speaker = control.seat
        self._view = descriptor.phone(self._scene)
        self._chat = ChatPage(remote, self._scene, control.seat, phone)
        self._scene.say = self._chat.say
        self._chatting = False
        # The `ask` of the scene's turn, and that for which a hint is wanted.
        self._turn_ask: int | None = None
        self._hint_ask: int | None = None

    @property
    def _waits_for_screen(self) -> bool:
        """A phone does not tell what the big screen has yet to reveal."""
        return self.control.update is not self._update and self._controller.timeline.blocks(_LANE)

    def inputs(self) -> object:
        remote, control = self._remote, self.control
        hint = remote.hints.get(self._seat), self._hint_ask
        return control.update, control.state, self._waits_for_screen, len(remote.chat), remote.connected, hint

    def page(self, instead: Page | None = None) -> FramedPage:
        self._follow_seat()
        scene, turn = self._scene, self._scene.turn
        page, hint = instead or self._view.page(), self._hint()
        if hint:
            page.status = _("Hint: {words}", words=hint.words)
            marks = {key: words for key, words in hint.marks if words}
            for button in [each for block in page.blocks if isinstance(block, Row) for each in block.buttons]:
                if button.key in marks and not button.tag:
                    button.tag = marks[button.key], PINK
        elif turn:
            page.status = (
                _("Looking for a hint…") if self._hint_ask == self._turn_ask else page.status or scene.prompt(turn)
            )
        elif not page.status:
            page.status = self._waiting()
        choice = f"{self._remote.id} {self._seat} {self._update['ask']} {bool(turn)}"
        if self._chatting:
            status, page = page.status, self._chat.page()
            page.status, page.actions = (
                status,
                [Button("game", _("Back to the game"), self._toggle_chat, primary=bool(turn))],
            )
            choice = f"{self._remote.id} {self._seat} chat"
        elif whisper := self._chat.take_whisper(with_offers=not page.shows_offer):
            self.phone.notice = whisper
        hinted = [key for key, _words in hint.marks] if hint else []
        return FramedPage(page, scene.names[self._seat], self._seat, choice, turn is not None, self._tools(), hinted)

    def _follow_seat(self) -> None:
        scene, control = self._scene, self.control
        scene.names, scene.heard = self._remote.names, offers_in(self._chat.lines())
        if control.update is not self._update and not self._waits_for_screen:
            self._update = control.update
            scene.show_view(copy_view(control.update["view"]), None)
        ask, legal = control.update["ask"], control.update["legal"]
        is_shown = (ask, legal) == (self._update["ask"], self._update["legal"])
        if not (control.state is SeatState.CHOOSING_ON_PHONE and self._remote.connected and is_shown):
            self._turn_ask = None
            scene.set_turn(None)
        elif not scene.turn or (ask, legal) != (self._turn_ask, scene.turn.legal):
            self._turn_ask = ask
            scene.set_turn(Turn(self._seat, legal, self._update["view"]))

    def _waiting(self) -> str:
        if not self._remote.connected:
            return _("Reconnecting… Nothing is lost.")
        if self._waits_for_screen or self._update["result"]:
            return _("Look at the big screen.")
        others = [self._scene.names[seat] for seat in self._update["view"]["to_act"] if seat != self._seat]
        if self.control.state is SeatState.SENT or not others:
            return _("One moment…")
        return _("Waiting for {names}…", names=listed(others))

    def _tools(self) -> list[Button]:
        control, unread = self.control, self._chat.unread
        may_undo = control.on_phone and self._update["can_undo"] and not (control.pending or self._waits_for_screen)
        tools = [_tool("undo", "undo", _("Undo"), partial(control.undo, False) if may_undo else None)]
        if self._remote.info["options"].get("hints", True):
            tools.append(_tool("hint", "bulb", _("Hint"), self._ask_for_hint if self._scene.turn else None))
        chat = _tool("chat", "chat", _("Chat"), self._toggle_chat)
        chat.chosen, chat.tag = self._chatting, (str(unread), PINK) if unread else None
        return [chat] if self._chatting else [*tools, chat]

    def _toggle_chat(self) -> None:
        self._chatting = not self._chatting

    def _send(self, actions: Sequence[str]) -> None:
        self.control.send(actions)

    def _ask_for_hint(self) -> None:
        if self._hint_ask == self._turn_ask:
            self._forget_hint()
        else:
            self._hint_ask = self._turn_ask
            self._remote.ask_for_hint(self._seat, self._turn_ask, self._forget_hint)

    def _forget_hint(self) -> None:
        self._hint_ask = None

    def _hint(self) -> Hint | None:
        turn, answer = self._scene.turn, self._remote.hints.get(self._seat)
        if turn and answer and answer["ask"] == self._hint_ask == self._turn_ask:
            if answer["action"] and answer["action"] in turn.legal:
                return self._scene.hint(turn, answer["action"])
            self._forget_hint()
        return None


def _tool(key: str, icon: str, name: str, press: Press) -> Button:
    return Button(key, name, press, sprite(f"common/{icon}", PAPER))
