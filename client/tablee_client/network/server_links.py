"""The links that one window holds: to its couch server, to the one it hosts, and to one of someone else's."""

import sqlite3
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

from tablee.protocol import server_info
from tablee.protocol.address import parse_address
from tablee.protocol.folder_lock import take_lock
from tablee.protocol.server_messages import Announcement
from tablee_client.network.lan_discovery import LanDiscovery
from tablee_client.network.request_channel import OnProblem
from tablee_client.network.server_link import ServerLink
from tablee_client.network.server_locators import COUCH, HOST, OwnServer, RemoteServer, ServerLocator
from tablee_client.storage.profile import Profile
from tablee_client.storage.settings import Settings


class ServerLinks:
    def __init__(self, reactor: Any, data: Path, profile: Profile, settings: Settings, on_problem: OnProblem) -> None:
        self.links: dict[str, ServerLink] = {}
        self.discovery = LanDiscovery()
        self._reactor = reactor
        self._data = data
        self._profile = profile
        self._settings = settings
        self._on_problem = on_problem
        self.on_announcement: Callable[[Announcement], None] = lambda announcement: None

    @property
    def changes(self) -> int:
        return self.discovery.changes + sum(link.changes for link in self.links.values())

    def link(
        self,
        where: str,
        password: str | None = None,
        port: int | None = None,
        server: str | None = None,
        salvage: bool = False,
    ) -> ServerLink:
        """The link to "couch", "host" or an address, made if need be. May raise BadAddress."""
        locator: ServerLocator
        if where in (COUCH, HOST):
            port = self._settings.port if port is None else port
            locator = OwnServer(where, self._data, port, self._profile.name, password, salvage)
        else:
            locator = RemoteServer(parse_address(where), self.discovery, server)
        link = self.links.get(locator.where)
        if link is None or not link.alive:
            link = self.links[locator.where] = ServerLink(self._reactor, locator, self._profile, password)
            link.on_problem, link.on_announcement = self._on_problem, self.on_announcement
        return link

    def people_in_own_lobby(self) -> int | None:
        """Apart from this window. None unless it is running, which it may be from an earlier window."""
        link, folder = self.links.get(HOST), self._data / HOST
        if link and link.open and link.listing:
            return len(link.listing["people"]) - 1
        if info := server_info.read(folder):
            with suppress(OSError, sqlite3.Error):
                if (lock := take_lock(folder)) is None:
                    return info.people
                lock.close()
        return None

    def leave_others(self) -> None:
        """Our own servers stay, since other people may be playing on them."""
        self.discovery.stop()
        for where in self.links.keys() - {COUCH, HOST}:
            self.links.pop(where).close()

    def close(self) -> None:
        self.discovery.stop()
        while self.links:
            self.links.popitem()[1].close()
