"""A conversation with one server. Once it has been open, it comes back by itself."""

from collections.abc import Callable
from itertools import count
from typing import Any

from twisted.internet.defer import CancelledError, Deferred
from twisted.internet.task import LoopingCall

from tablee.engine.game import Json
from tablee.protocol import limits
from tablee_client.network.errors import Problem
from tablee_client.network.record_downloader import RecordDownloader
from tablee_client.network.remote_table import RemoteTable
from tablee_client.network.server_locators import HOST, ServerLocator
from tablee_client.network.tcp_connection import TcpConnection
from tablee_client.storage.profile import Profile

_TICK_SECONDS = 1
_PING_TICKS = 2
_GREETING_TICKS = 6
_SILENCE_TICKS = 8
_CHAT_KEPT = 200
# After these, trying again would not help, or would take the seats from another window.
_FINAL = ("replaced", "banned", "protocol", "password_needed", "wrong_password", "too_many_attempts")

OnReply = Callable[[Json], object]
OnProblem = Callable[[Problem], object]


class ServerLink:
    def __init__(self, reactor: Any, locator: ServerLocator, profile: Profile, password: str | None = None) -> None:
        self.locator = locator
        self.profile = profile
        self.server = ""
        self.open = False
        # Why it has given up.
        self.failure: Problem | None = None
        self.tables: dict[str, RemoteTable] = {}
        self.listing: Json | None = None
        self.chat: list[Json] = []
        # Grows whenever there may be something new to draw.
        self.news = 0
        self.on_problem: OnProblem = lambda problem: None
        self.downloader = RecordDownloader(self)
        self._reactor = reactor
        self._password = password
        self._socket: TcpConnection | None = None
        self._dialling: Deferred[None] | None = None
        self._was_open = self._closed = self._following = False
        self._ticks = self._silence = 0
        self._ids = count(1)
        self._awaited: dict[int, tuple[OnReply | None, OnProblem | None]] = {}
        self._ticker = LoopingCall(self._tick)
        self._ticker.clock = reactor
        self._ticker.start(_TICK_SECONDS, now=False)
        self._dial()

    @property
    def alive(self) -> bool:
        return not self._closed

    def request(self, kind: str, then: OnReply | None = None, failed: OnProblem | None = None, **fields: Any) -> None:
        if self.open:
            self._send(kind, then, failed, **fields)
        else:
            (failed or self.on_problem)(self.failure or Problem("lost"))

    def follow_lobby(self, follow: bool) -> None:
        # A host always needs to know who would be cut off.
        self._following = follow or self.locator.where == HOST
        if self.open:
            self.request("list", follow=self._following)

    def close(self) -> None:
        socket, self._socket = self._socket, None
        self._closed, self.open = True, False
        if self._ticker.running:
            self._ticker.stop()
        if self._dialling:
            self._dialling.cancel()
        if socket:
            socket.close()

    def _send(self, kind: str, then: OnReply | None = None, failed: OnProblem | None = None, **fields: Any) -> None:
        assert self._socket is not None
        id = next(self._ids)
        self._awaited[id] = (then, failed)
        self._socket.send({"type": kind, "id": id, **fields})

    def _dial(self) -> None:
        async def dial() -> None:
            socket = TcpConnection(self._received, self._lost)
            try:
                address = await self.locator.find(self._reactor)
                await socket.connect(self._reactor, address)
                self._socket, self._silence = socket, 0
            except Problem as problem:
                self._dropped(problem)
            except CancelledError:
                pass

        self._dialling = Deferred.fromCoroutine(dial())

    def _tick(self) -> None:
        if self._socket is None:
            if self._dialling and self._dialling.called:
                self._dial()
            return
        self._silence += 1
        self._ticks += 1
        if self._silence > (_SILENCE_TICKS if self.server else _GREETING_TICKS):
            self._socket.close(at_once=True)
        elif self.server and self._ticks % _PING_TICKS == 0:
            # Also while updates pour in: the server drops a client that it does not hear.
            self._socket.send({"type": "ping"})

    def _lost(self, socket: TcpConnection) -> None:
        if socket is self._socket:
            self._dropped(Problem("lost" if self.server else "not_tablee", self.locator.where))

    def _dropped(self, problem: Problem) -> None:
        socket, self._socket, self.open = self._socket, None, False
        awaited, self._awaited = self._awaited, {}
        self.news += 1
        if socket:
            socket.close(at_once=True)
        if problem.code in _FINAL or not (self._was_open or self.locator.has_more()):
            self.failure, self._dialling = problem, None
            self.close()
        for _, failed in awaited.values():
            if failed:
                failed(Problem("lost"))

    def _received(self, socket: TcpConnection, message: Json) -> None:
        if socket is not self._socket:
            return
        self._silence = 0
        kind = message.get("type")
        then, failed = self._awaited.pop(message.get("id", 0), (None, None))
        self.news += kind != "pong"
        if kind == "error":
            problem = Problem.sent(message)
            if problem.code == "replaced" or (not self.open and "table" not in message):
                self._dropped(problem)
            elif failed or "id" in message:
                (failed or self.on_problem)(problem)
            return
        if kind == "server":
            self._greet(str(message.get("id")))
        elif kind == "welcome":
            self.profile.keep_token(self.server, message["token"])
            # Replies keep their order, so by this one every table of ours has arrived.
            self._send("ping", self._arrived)
        elif kind == "tables":
            self.listing = message
            self.downloader.listed(message)
        elif kind in ("said", "talk") and message["table"] is None:
            self.chat = message["lines"] if kind == "talk" else [*self.chat[-_CHAT_KEPT:], message]
        elif kind == "table" and message["table"] not in self.tables:
            self.tables[message["table"]] = RemoteTable(self, message)
        if table := self.tables.get(message.get("table") or ""):
            table.receive(message)
        if then:
            then(message)

    def _greet(self, server: str) -> None:
        self.server = server
        if self.locator.key:
            self._send("keep", key=self.locator.key, linger=False)
        token = self.profile.token(server)
        self._send("hello", protocol=limits.PROTOCOL, name=self.profile.name, token=token, password=self._password)

    def _arrived(self, _: Json) -> None:
        self.open = self._was_open = True
        self.locator.reached(self.server)
        self.news += 1
        self.downloader.arrived()
        for table in list(self.tables.values()):
            table.reconnected()
        if self._following or self.locator.where == HOST:
            self.follow_lobby(True)
