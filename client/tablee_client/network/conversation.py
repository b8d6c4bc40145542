"""The chat of a table or of a lobby: what has been said, what is being typed, and what is yet to be sent."""

from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING

from tablee.protocol import requests
from tablee.protocol.limits import CHAT_LENGTH
from tablee.protocol.server_messages import ChatLine
from tablee_client.network.errors import NetworkError
from tablee_client.stage.field import Field

if TYPE_CHECKING:
    from tablee_client.network.request_channel import RequestChannel

# Who said what.
_Said = tuple[int | None, str | None]


@dataclass(eq=False)
class _Unsent:
    request: requests.Say
    # The last line that had been heard when it was sent, by which to tell after a cut whether it arrived.
    after: _Said | None = None
    on_its_way: bool = False


class Conversation:
    def __init__(self, channel: "RequestChannel | None" = None) -> None:
        self.lines: list[ChatLine] = []
        # It outlives the screen on which it is typed.
        self.draft = Field(most=CHAT_LENGTH)
        self._channel = channel
        self._unsent: list[_Unsent] = []

    @property
    def waiting(self) -> list[requests.Say]:
        """What will be sent when the server is back."""
        return [each.request for each in self._unsent if not each.on_its_way]

    def take_draft(self) -> str:
        text, self.draft.text = self.draft.text, ""
        return text if text.strip() else ""

    def say(self, request: requests.Say) -> None:
        self._unsent.append(unsent := _Unsent(request))
        self._send(unsent)

    def send_waiting(self) -> None:
        """Call this once the earlier lines have come again."""
        for unsent in [each for each in self._unsent if not each.on_its_way]:
            if self._has_arrived(unsent):
                self._unsent.remove(unsent)
            else:
                self._send(unsent)

    def _send(self, unsent: _Unsent) -> None:
        if self._channel and self._channel.open:
            unsent.on_its_way, unsent.after = True, _said(self.lines[-1]) if self.lines else (None, None)
            failed = partial(self._failed, unsent)
            self._channel.request(unsent.request, lambda reply: self._unsent.remove(unsent), failed)

    def _failed(self, unsent: _Unsent, problem: NetworkError) -> None:
        unsent.on_its_way = False
        if problem.code != "lost" and self._channel:
            self._unsent.remove(unsent)
            self.draft.text = self.draft.text or unsent.request.text or ""
            self._channel.on_problem(problem)

    def _has_arrived(self, unsent: _Unsent) -> bool:
        if unsent.after is None or self._channel is None:
            return False
        own = self._channel.person, unsent.request.text
        latest = next((said for said in map(_said, reversed(self.lines)) if said in (unsent.after, own)), None)
        return latest not in (None, unsent.after)


def _said(line: ChatLine) -> _Said:
    return line.get("person"), line.get("text")
