"""A table on a server."""

from collections.abc import Callable

from tablee.protocol import requests
from tablee.protocol.server_messages import ChatOffer, HintReply, ServerMessage, TableInfo
from tablee_client.network.errors import NetworkError
from tablee_client.network.request_channel import RequestChannel
from tablee_client.network.table_feed import TableFeed


class RemoteTable(TableFeed):
    def __init__(self, channel: RequestChannel, info: TableInfo) -> None:
        super().__init__(info)
        self.channel = channel
        self.id = info["table"]
        self.password: str | None = None
        self.closed = False
        self.refused: NetworkError | None = None
        self.hint: HintReply | None = None
        self._subscribed = False

    @property
    def connected(self) -> bool:
        return self.channel.open

    def subscribe(self) -> None:
        """A screen shows this table from now on."""
        self._subscribed, self.refused = True, None
        self.forget_updates()
        self._bookmark(opened=True)
        self._ask_for_updates()

    def reconnected(self) -> None:
        if self._subscribed:
            self._ask_for_updates()
        elif self.info["started"]:
            # Saying hello makes a player present at all their tables, and the others would wait for nothing.
            self.leave()

    def leave(self) -> None:
        self._subscribed = False
        self.channel.request(requests.Leave(self.id), failed=lambda problem: None)

    def act(self, seat: int, ask: int | None, action: str, failed: Callable[[], None]) -> None:
        self._move(requests.Act(self.id, seat, ask, action), failed)

    def undo(self, seat: int, ask: int | None, failed: Callable[[], None]) -> None:
        self._move(requests.Undo(self.id, seat, ask), failed)

    def ask_for_hint(self, seat: int, ask: int | None, failed: Callable[[], None]) -> None:
        self.hint = None
        self._move(requests.Hint(self.id, seat, ask), failed)

    def say(self, seat: int | None, to: int | None, what: str | ChatOffer) -> None:
        if isinstance(what, str):
            self.channel.request(requests.Say(self.id, seat, to, text=what))
        else:
            self.channel.request(requests.Say(self.id, seat, to, offer=requests.Offer(**what)))

    def receive(self, message: ServerMessage) -> None:
        match message["type"]:
            case "table":
                self.info = message
                self.set_clocks(message)
                self._bookmark()
            case "update" if self._subscribed:
                self.deliver(message)
            case "hint":
                self.hint = message
            case "talk":
                self.chat = message["lines"]
            case "said":
                self.chat.append(message)
            case "error":
                # One that answers no request, such as an update that is too large to be sent.
                self.refused = NetworkError.sent(message)
                if self._subscribed:
                    self.channel.on_problem(self.refused)
            case "closed":
                self.closed = True
                self.channel.profile.forget(self.channel.server, self.id)

    def _ask_for_updates(self) -> None:
        def gone(problem: NetworkError) -> None:
            if problem.code != "lost":
                self.closed = True
                self.channel.on_problem(problem)

        if self.info["yours"]:
            self.channel.request(requests.Resume(self.id), failed=gone)
        self.channel.request(requests.Watch(self.id, password=self.password), failed=gone)

    def _move(self, request: requests.AtDecision, failed: Callable[[], None]) -> None:
        def refused(problem: NetworkError) -> None:
            failed()
            if problem.code not in ("stale_ask", "lost"):
                self.channel.on_problem(problem)

        self.channel.request(request, failed=refused)

    def _bookmark(self, opened: bool = False) -> None:
        channel, info = self.channel, self.info
        if info["started"] and info["yours"] and not info["finished"]:
            channel.profile.add_bookmark(channel.locator.where, channel.server, info, opened)
        elif info["started"] and not info["yours"]:
            # A finished game keeps its bookmark until its record is stored, so that Continue leads back to its server.
            channel.profile.remove_bookmark(channel.server, self.id)
