"""The links that one window holds: to its couch server, to the one it hosts, and to one of someone else's."""

from pathlib import Path
from typing import Any

from tablee.protocol.address import parse_address
from tablee_client.net.finder import Finder
from tablee_client.net.link import Link, OnProblem
from tablee_client.net.routes import COUCH, HOST, OwnServer, Remote, Route
from tablee_client.profile import Profile
from tablee_client.settings import Settings


class Servers:
    def __init__(self, reactor: Any, data: Path, profile: Profile, settings: Settings, on_problem: OnProblem) -> None:
        self.links: dict[str, Link] = {}
        self.finder = Finder()
        self._reactor = reactor
        self._data = data
        self._profile = profile
        self._settings = settings
        self._on_problem = on_problem

    @property
    def news(self) -> int:
        return self.finder.news + sum(link.news for link in self.links.values())

    def link(self, where: str, password: str | None = None, port: int | None = None, server: str | None = None) -> Link:
        """The link to "couch", "host" or an address, made if need be. May raise BadAddress."""
        route: Route
        if where in (COUCH, HOST):
            port = self._settings.port if port is None else port
            route = OwnServer(where, self._data, port, self._profile.name, password)
        else:
            route = Remote(parse_address(where), self.finder, server)
        link = self.links.get(route.where)
        if link is None or not link.alive:
            link = self.links[route.where] = Link(self._reactor, route, self._profile, password)
            link.on_problem = self._on_problem
        return link

    def leave_others(self) -> None:
        """Our own servers stay, since other people may be playing on them."""
        self.finder.stop()
        for where in self.links.keys() - {COUCH, HOST}:
            self.links.pop(where).close()

    def close(self) -> None:
        self.finder.stop()
        while self.links:
            self.links.popitem()[1].close()
