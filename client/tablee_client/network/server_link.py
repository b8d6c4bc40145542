"""What one server has told this window: its lobby, and the player's tables."""

from typing import Any

from tablee.protocol import requests
from tablee.protocol.server_messages import ChatLine, ServerMessage, TableList
from tablee_client.network.record_downloader import RecordDownloader
from tablee_client.network.remote_table import RemoteTable
from tablee_client.network.request_channel import RequestChannel
from tablee_client.network.server_locators import HOST, ServerLocator
from tablee_client.storage.profile import Profile

_CHAT_KEPT = 200


class ServerLink(RequestChannel):
    def __init__(self, reactor: Any, locator: ServerLocator, profile: Profile, password: str | None = None) -> None:
        self.tables: dict[str, RemoteTable] = {}
        self.listing: TableList | None = None
        self.chat: list[ChatLine] = []
        self._downloader = RecordDownloader(self, self.tables)
        self._following = False
        super().__init__(reactor, locator, profile, password)

    def follow_lobby(self, follow: bool) -> None:
        # A host always needs to know who would be cut off.
        self._following = follow or self.locator.where == HOST
        if self.open:
            self.request(requests.List(self._following))

    def on_open(self) -> None:
        self._downloader.on_open()
        for table in list(self.tables.values()):
            table.reconnected()
        if self._following or self.locator.where == HOST:
            self.follow_lobby(True)

    def on_message(self, message: ServerMessage) -> None:
        if message["type"] == "tables":
            self.listing = message
            self._downloader.on_listing(message)
        elif message["type"] == "talk" and message["table"] is None:
            self.chat = message["lines"]
        elif message["type"] == "said" and message["table"] is None:
            self.chat = [*self.chat[-_CHAT_KEPT:], message]
        elif message["type"] == "table":
            if message["table"] not in self.tables:
                self.tables[message["table"]] = RemoteTable(self, message)
            self.tables[message["table"]].receive(message)
            self._downloader.on_table(message)
        elif table := self.tables.get(str(message.get("table"))):
            table.receive(message)
