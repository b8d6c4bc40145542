"""Requests to one server, and their replies. Once the channel has been open, it reconnects by itself."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from itertools import count
from typing import Any

import msgspec
from twisted.internet.defer import CancelledError, Deferred
from twisted.internet.task import LoopingCall

from tablee.protocol import limits, requests
from tablee.protocol.server_messages import Greeting, ServerMessage
from tablee.protocol.view_changes import ViewRestorer
from tablee_client.network.errors import NetworkError
from tablee_client.network.namesakes import Namesakes
from tablee_client.network.server_locators import ServerLocator
from tablee_client.network.tcp_connection import TcpConnection
from tablee_client.storage.profile import Profile

_TICK_SECONDS = 1
_PING_TICKS = 2
_GREETING_TICKS = 6
_SILENCE_TICKS = 8
# After these, trying again would not help, or would take the seats from another window.
_FINAL = ("replaced", "removed", "banned", "protocol", "password_needed", "wrong_password", "too_many_attempts")
# After these, trying again would not help either, unless the server has other addresses.
_WRONG_SERVER = ("other_server", "certificate_changed", "no_longer_encrypted")

OnReply = Callable[[ServerMessage], object]
OnProblem = Callable[[NetworkError], object]


class RequestChannel(ABC):
    def __init__(self, reactor: Any, locator: ServerLocator, profile: Profile, password: str | None = None) -> None:
        self.locator = locator
        self.profile = profile
        self.server = ""
        # The fingerprint of its certificate, or None if it does not encrypt.
        self.certificate: str | None = None
        self.person = 0
        self.namesakes = Namesakes()
        self.open = False
        # Why it has given up.
        self.failure: NetworkError | None = None
        # Grows whenever there may be something new to draw.
        self.changes = 0
        self.on_problem: OnProblem = lambda problem: None
        self._reactor = reactor
        self._password = password
        self._connection: TcpConnection | None = None
        self._connecting: Deferred[None] | None = None
        self._was_open = self._closed = False
        # Whether the present connection's server has named itself, and has been found to be that server.
        self._greeted = self._trusted = False
        self._ticks = self._silence = 0
        self._ids = count(1)
        self._views = ViewRestorer()
        self._callbacks: dict[object, tuple[OnReply | None, OnProblem | None]] = {}
        self._ticker = LoopingCall(self._tick)
        self._ticker.clock = reactor
        self._ticker.start(_TICK_SECONDS, now=False)
        self._connect()

    @property
    def alive(self) -> bool:
        return not self._closed

    def request(self, request: requests.Request, then: OnReply | None = None, failed: OnProblem | None = None) -> None:
        if self.open:
            self._send(request, then, failed)
        else:
            (failed or self.on_problem)(self.failure or NetworkError("lost"))

    def close(self) -> None:
        connection, self._connection = self._connection, None
        self._closed, self.open = True, False
        if self._ticker.running:
            self._ticker.stop()
        if self._connecting:
            self._connecting.cancel()
        if connection:
            connection.close()

    @abstractmethod
    def on_message(self, message: ServerMessage) -> None:
        """Every message but an error that answers a request, before the callback of the request that it answers."""

    @abstractmethod
    def on_open(self) -> None:
        """The server has said hello, and sent all the player's tables."""

    def _send(self, request: requests.Request, then: OnReply | None = None, failed: OnProblem | None = None) -> None:
        assert self._connection is not None
        id = next(self._ids)
        self._callbacks[id] = (then, failed)
        self._connection.send(msgspec.to_builtins(request) | {"id": id})

    def _connect(self) -> None:
        async def connect() -> None:
            connection = TcpConnection(self._received, self._lost)
            try:
                address = await self.locator.find(self._reactor)
                await connection.connect(self._reactor, address)
                self._connection, self._silence = connection, 0
                self._greeted = self._trusted = False
            except NetworkError as problem:
                self._dropped(problem)
            except CancelledError:
                pass

        self._connecting = Deferred.fromCoroutine(connect())

    def _tick(self) -> None:
        if self._connection is None:
            if self._connecting and self._connecting.called:
                self._connect()
            return
        self._silence += 1
        self._ticks += 1
        if self._silence > (_SILENCE_TICKS if self.server else _GREETING_TICKS):
            self._connection.close(at_once=True)
        elif self._trusted and self._ticks % _PING_TICKS == 0:
            # Also while updates pour in: the server drops a client that it does not hear.
            self._connection.send({"type": "ping"})

    def _lost(self, connection: TcpConnection) -> None:
        if connection is self._connection:
            self._dropped(NetworkError("lost" if self.server else "not_tablee", self.locator.where))

    def _dropped(self, problem: NetworkError) -> None:
        connection, self._connection, self.open = self._connection, None, False
        awaited, self._callbacks = self._callbacks, {}
        self.changes += 1
        if connection:
            connection.close(at_once=True)
        tries_again = self.locator.has_more() or (self._was_open and problem.code not in _WRONG_SERVER)
        if problem.code in _FINAL or not tries_again:
            self.failure, self._connecting = problem, None
            self.close()
        for _, failed in awaited.values():
            if failed:
                failed(NetworkError("lost"))

    def _received(self, connection: TcpConnection, message: ServerMessage) -> None:
        if connection is not self._connection:
            return
        self._silence = 0
        then, failed = self._callbacks.pop(message.get("id"), (None, None))
        self.changes += message["type"] != "pong"
        if message["type"] == "error":
            problem = NetworkError.sent(message)
            if problem.code in ("replaced", "removed", "banned") or (not self.open and "table" not in message):
                self._dropped(problem)
            elif failed or "id" in message:
                (failed or self.on_problem)(problem)
            elif self._trusted:
                self.on_message(message)
            return
        if not self._trusted:
            if message["type"] == "server" and not self._greeted:
                self._greeted = True
                self._greet(message)
            elif message["type"] == "starttls" and then:
                then(message)
            return
        if message["type"] == "update":
            self._views.restore(message)
        elif message["type"] == "welcome":
            self.person = message.get("person", 0)
            self.profile.keep_token(self.server, message["token"])
            # Replies keep their order, so by this one every table of ours has arrived.
            self._send(requests.Ping(), self._arrived)
        self.on_message(message)
        if then:
            then(message)

    def _greet(self, greeting: Greeting) -> None:
        """Nothing is said of the player until the server has shown who it is."""
        assert self._connection is not None
        connection, server = self._connection, str(greeting.get("id"))
        if self._was_open and server != self.server and not self.locator.key:
            self._dropped(NetworkError("other_server", self.locator.where))
            return
        self.server = server
        if greeting.get("tls"):
            self._send(requests.StartTls(), lambda reply: connection.start_tls(self._identified))
        else:
            self._identified(None)

    def _identified(self, certificate: str | None) -> None:
        locator, self.certificate = self.locator, certificate
        expected = locator.certificate if locator.key else self.profile.certificate(self.server)
        if expected and certificate != expected:
            self._dropped(NetworkError("certificate_changed" if certificate else "no_longer_encrypted", locator.where))
            return
        self._trusted = True
        self.profile.keep_certificate(self.server, certificate)
        if locator.key:
            self._send(requests.Keep(locator.key, linger=False))
        # A password goes only to the server that asked for it.
        password = self._password if locator.server in (None, self.server) else None
        token = self.profile.token(self.server)
        self._send(requests.Hello(limits.PROTOCOL, self.profile.name, token, password, changes=True, bargains=True))

    def _arrived(self, _: ServerMessage) -> None:
        self.open = self._was_open = True
        self.locator.reached(self.server)
        self.changes += 1
        self.on_open()
