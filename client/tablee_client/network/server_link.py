"""What one server has told this window: its lobby, and the player's tables."""

from collections.abc import Callable
from typing import Any

from tablee.protocol import limits, requests
from tablee.protocol.server_messages import Announcement, FinishedGame, Organising, ServerMessage, TableList
from tablee_client.network.conversation import Conversation
from tablee_client.network.record_downloader import RecordDownloader
from tablee_client.network.remote_table import RemoteTable
from tablee_client.network.request_channel import RequestChannel
from tablee_client.network.server_locators import HOST, ServerLocator
from tablee_client.storage.profile import Profile


class ServerLink(RequestChannel):
    def __init__(self, reactor: Any, locator: ServerLocator, profile: Profile, password: str | None = None) -> None:
        self.tables: dict[str, RemoteTable] = {}
        self.listing: TableList | None = None
        self.results: list[FinishedGame] = []
        self.conversation = Conversation(self)
        # Set once the server has taken this window for an organiser's. The password is for a return.
        self.organising: Organising | None = None
        self.admin_password: str | None = None
        # Whether the organiser is among those who are seated at random.
        self.seats_organiser = True
        # The table at which the organiser has seated the player, until the window goes there.
        self.seated_at: str | None = None
        self.on_announcement: Callable[[Announcement], None] = lambda announcement: None
        self._downloader = RecordDownloader(self, self.tables)
        self._following = False
        self._results_seen: int | None = None
        super().__init__(reactor, locator, profile, password)

    @property
    def runs_evenings(self) -> bool:
        """False for a server of 1.0.0."""
        return self.listing is not None and "results" in self.listing

    def follow_lobby(self, follow: bool) -> None:
        # A host always needs to know who would be cut off.
        self._following = follow or self.locator.where == HOST
        if self.open:
            self.request(requests.List(self._following, limits.LOBBY_CHAT_LINES))

    def on_open(self) -> None:
        self._results_seen = None
        self._downloader.on_open()
        if self.locator.where == HOST or self.admin_password:
            self.request(requests.Organise(self.admin_password), failed=lambda problem: None)
        for table in list(self.tables.values()):
            table.reconnected()
        if self._following or self.locator.where == HOST:
            self.follow_lobby(True)
        # Replies keep their order, so by this one every chat has come again.
        self.request(requests.Ping(), self._send_waiting_lines, lambda problem: None)

    def on_message(self, message: ServerMessage) -> None:
        if message["type"] == "tables":
            self._take_listing(message)
        elif message["type"] == "results":
            self.results = message["games"]
        elif message["type"] == "organising":
            self.organising = message
        elif message["type"] == "seated":
            self.seated_at = message["table"]
        elif message["type"] == "announcement":
            self.on_announcement(message)
            for each in self.tables.values():
                each.receive(message)
        elif message["type"] == "talk" and message["table"] is None:
            self.conversation.lines = message["lines"]
        elif message["type"] == "said" and message["table"] is None:
            self.conversation.lines.append(message)
        elif message["type"] == "table":
            if message["table"] not in self.tables:
                self.tables[message["table"]] = RemoteTable(self, message)
            before = self.tables[message["table"]].info
            self.tables[message["table"]].receive(message)
            self._downloader.on_table(message, before)
        elif table := self.tables.get(str(message.get("table"))):
            table.receive(message)

    def _take_listing(self, listing: TableList) -> None:
        self.listing = listing
        self._downloader.on_listing(listing)
        for person in listing["people"]:
            self.namesakes.label(person["name"], person["person"])
        if self.open and listing.get("results") != self._results_seen:
            self._results_seen = listing.get("results")
            self.request(requests.Results(), failed=lambda problem: None)

    def _send_waiting_lines(self, reply: ServerMessage) -> None:
        for conversation in (self.conversation, *(table.conversation for table in self.tables.values())):
            conversation.send_waiting()
