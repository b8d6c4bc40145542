"""A chat's lines, with the field in which to add one."""

from collections.abc import Callable

from pygame import FRect

from tablee.protocol.server_messages import ChatLine
from tablee_client.components.log_lines import LinesView
from tablee_client.language import _
from tablee_client.network.conversation import Conversation
from tablee_client.stage.palette import GOLD, MIST, PAPER
from tablee_client.stage.ui import Ui
from tablee_client.table.playback import LogLine


def chat_line(line: ChatLine, who: str, words: str) -> LogLine:
    colour = GOLD if line.get("announcement") else MIST if line.get("apart") else PAPER
    return LogLine(line["seat"], _("{name}: {words}", name=who, words=words), colour)


def unsent_lines(conversation: Conversation) -> list[LogLine]:
    return [
        LogLine(each.seat, _("Not sent yet: {words}", words=each.text if each.to is None else _("(a whisper)")), MIST)
        for each in conversation.waiting
    ]


def draw_chat_field(ui: Ui, box: FRect, conversation: Conversation, say: Callable[[str], object]) -> None:
    def send() -> None:
        if text := conversation.take_draft():
            say(text)
        ui.typing = conversation.draft

    ui.entry("chat", (box.x, box.y, box.w - 50, box.h), conversation.draft, _("Say something…"), send)
    ui.button("say", (box.right - 44, box.y, 44, box.h), "", send, "arrow", tip=_("Send"))


class ChatBox:
    def __init__(
        self, conversation: Conversation, who: Callable[[ChatLine], str], say: Callable[[str], object]
    ) -> None:
        self.view = LinesView("lines")
        self._conversation, self._who, self._say = conversation, who, say

    def lines(self) -> list[LogLine]:
        said = [chat_line(line, self._who(line), line["text"]) for line in self._conversation.lines if "text" in line]
        return said + unsent_lines(self._conversation)

    def draw(self, ui: Ui, box: FRect) -> None:
        self.view.draw(ui, FRect(box.x, box.y, box.w, box.h - 52), self.lines(), _("Nobody has spoken yet."))
        draw_chat_field(ui, FRect(box.x, box.bottom - 44, box.w, 44), self._conversation, self._send)

    def _send(self, text: str) -> None:
        self.view.to_latest()
        self._say(text)
