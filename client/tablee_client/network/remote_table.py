"""A table on a server."""

from collections.abc import Callable

from tablee.engine.json_types import Event, View
from tablee.protocol import requests
from tablee.protocol.server_messages import ChatLine, ChatOffer, HintReply, HistoryPage, ServerMessage, TableInfo
from tablee_client.network.conversation import Conversation
from tablee_client.network.errors import NetworkError
from tablee_client.network.pack_transfer import PackTransfer
from tablee_client.network.request_channel import RequestChannel
from tablee_client.network.seen_results import SeenResults
from tablee_client.network.table_feed import TableFeed
from tablee_client.storage.game_notes import GameNotes, Mark
from tablee_client.storage.past_games import without_resigned


class RemoteTable(TableFeed):
    def __init__(self, channel: RequestChannel, info: TableInfo) -> None:
        super().__init__(info)
        self.channel = channel
        self.conversation = Conversation(channel)
        self.id = info["table"]
        self.password: str | None = None
        self.closed = False
        self.refused: NetworkError | None = None
        # The latest for each seat.
        self.hints: dict[int, HintReply] = {}
        # The server works out one at a time, and several phones may ask.
        self._wanted_hints: list[tuple[requests.Hint, Callable[[], None]]] = []
        self._subscribed = False
        self.results = SeenResults()
        self.pack_transfer = PackTransfer(channel, self.id)
        # The profile's own, which it drops once the game is kept. None for a spectator.
        self.notes: GameNotes | None = None

    @property
    def connected(self) -> bool:
        return self.channel.open

    @property
    def has_newer_bots(self) -> bool:
        """False for a server of 1.0.0, which knows neither `master` nor the rivals."""
        return "people" in self.info

    def mark(self, mark: Mark) -> None:
        """The game will not be rated."""
        self.channel.profile.mark(self.channel.server, self.id, mark)

    @property
    def names(self) -> list[str]:
        names = self.channel.namesakes.labels(self.info["seats"], self.info.get("people"))
        return without_resigned(names, self.info.get("resigned", ()))

    def speaker_of(self, line: ChatLine) -> str:
        return self.channel.namesakes.label(line["name"], line.get("person"))

    def fetch_history(self, steps: int, then: Callable[[View, list[Event]], None]) -> None:
        seat, pages = self.shown_seat, list[HistoryPage]()

        def ask(start: int) -> None:
            # A server of 1.0.0 refuses, and the log then starts here.
            request = requests.History(self.id, seat, start, view=not start, password=self.password)
            self.channel.request(request, received, lambda problem: None)

        def received(page: ServerMessage) -> None:
            assert page["type"] == "history"
            pages.append(page)
            if page["more"] and (end := page["start"] + len(page["events"])) < steps:
                ask(end)
            else:
                by_action = [events for each in pages for events in each["events"]]
                then(pages[0]["view"], [event for events in by_action[:steps] for event in events])

        ask(0)

    def subscribe(self) -> None:
        """A screen shows this table from now on."""
        self._subscribed, self.refused = True, None
        self.forget_updates()
        self._bookmark(opened=True)
        self._ask_for_updates()

    def reconnected(self) -> None:
        while self._wanted_hints:
            self._wanted_hints.pop()[1]()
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
        if self.results.since_last_action(seat):
            self.mark("undo")
        self._move(requests.Undo(self.id, seat, ask), failed)

    def ask_for_hint(self, seat: int, ask: int | None, failed: Callable[[], None]) -> None:
        self.hints.pop(seat, None)
        self._wanted_hints.append((requests.Hint(self.id, seat, ask), failed))
        if len(self._wanted_hints) == 1:
            self._ask_for_first_hint()

    def _ask_for_first_hint(self) -> None:
        def refused() -> None:
            failed()
            self._hint_ended()

        request, failed = self._wanted_hints[0]
        self._move(request, refused)

    def _hint_ended(self) -> None:
        del self._wanted_hints[:1]
        if self._wanted_hints:
            self._ask_for_first_hint()

    def say(self, seat: int | None, to: int | None, what: str | ChatOffer) -> None:
        if isinstance(what, str):
            self.conversation.say(requests.Say(self.id, seat, to, text=what))
        else:
            self.channel.request(requests.Say(self.id, seat, to, offer=requests.Offer(**what)))

    def receive(self, message: ServerMessage) -> None:
        match message["type"]:
            case "table":
                self.info = message
                self.set_clocks(message)
                self._bookmark()
                if self._subscribed and message.get("pack"):
                    self.pack_transfer.start()
            case "update" if self._subscribed:
                self.results.receive(message)
                self.deliver(message)
            case "announcement" if self._subscribed:
                name, text = message["name"], message["text"]
                self.chat.append({"seat": None, "name": name, "to": None, "text": text, "announcement": True})
            case "hint":
                if message["action"] is not None:
                    self.mark("hint")
                self.hints[message["seat"]] = message
                self._hint_ended()
            case "talk":
                self.conversation.lines = message["lines"]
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
