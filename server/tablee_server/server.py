"""Accepts clients, limits their rate, passes their requests to the router, and runs the periodic work."""

import gc
import secrets
from collections import Counter
from collections.abc import Callable, Hashable, Mapping
from functools import partial
from typing import Any

from msgspec import Struct
from twisted.internet.task import LoopingCall

from tablee.protocol import framing, limits
from tablee.protocol.framing import Echo, Refusal
from tablee.protocol.server_messages import Greeting
from tablee_server.bots.bot_seats import BotSeats
from tablee_server.bots.worker_pool import WorkerPool
from tablee_server.clients.connected_client import Client, Connection, Work
from tablee_server.clients.owner_leases import OwnerLeases
from tablee_server.clock import TICK_SECONDS
from tablee_server.handlers import absence
from tablee_server.handlers.chat import Chat
from tablee_server.handlers.hints import Hints
from tablee_server.handlers.lobby import Lobby
from tablee_server.handlers.organiser import Organiser
from tablee_server.handlers.owner import OwnerRequests
from tablee_server.handlers.router import Router
from tablee_server.live.context import Context
from tablee_server.live.group_commit import raising
from tablee_server.storage.store import Store

_URGENT = ("ping", "act")
_SHORT_LINE_BYTES = 512


class _Line(Struct, frozen=True):
    message: Mapping[str, object]
    echo: Echo
    refusal: Refusal | None = None


def _read(line: bytes) -> _Line:
    try:
        message = framing.decode(line)
        framing.check_nesting(message, line)
    except Refusal as refusal:
        return _Line({}, framing.salvage_id(line), refusal)
    return _Line(message, {"id": message["id"]} if "id" in message else {})


def _read_long(line: bytes) -> _Line:
    # It may hold 300,000 lists, none of them garbage, and the collector would go over them again and again.
    gc.disable()
    try:
        return _read(line)
    finally:
        gc.enable()


class Server:
    def __init__(self, store: Store, reactor: Any, leases: OwnerLeases | None = None) -> None:
        self.key = secrets.token_urlsafe(24)
        self.max_connections = limits.CONNECTIONS
        self.context = context = Context(store, reactor)
        self._leases = leases or OwnerLeases(None)
        self._pool = WorkerPool(context.clock, reactor.callFromThread)
        self._bots = BotSeats(context, self._pool)
        self._lobby = Lobby(context)
        self.router = Router(
            context,
            self._lobby,
            Chat(context, self._lobby, self._bots),
            Hints(context, self._pool),
            OwnerRequests(context, self.key, self._leases),
            Organiser(context, self._lobby),
        )
        self._clients: set[Client] = set()
        self._addresses: Counter[str] = Counter()
        self._ticker = LoopingCall(self._tick)
        self._ticker.clock = reactor
        self._ticker.start(TICK_SECONDS, now=False)

    @property
    def connections(self) -> int:
        """Including those that were refused and have yet to close."""
        return len(self._clients)

    def connected(self, connection: Connection, address: str, start_tls: Callable[[], None] | None = None) -> Client:
        context = self.context
        client = Client(connection, address, context.clock.now())
        self._clients.add(client)
        self._addresses[address] += 1
        first_message: Greeting = {"type": "server", "id": context.store.id, "protocol": limits.PROTOCOL}
        if start_tls:
            client.start_tls, first_message["tls"] = start_tls, True
        connection.write(framing.encode(first_message))
        if self._addresses[address] > limits.CONNECTIONS_PER_ADDRESS or len(self._clients) > self.max_connections:
            self.drop(client, Refusal("too_many_connections", "the server takes no more connections for now"))
        return client

    def disconnected(self, client: Client) -> None:
        client.closed = True
        self._clients.discard(client)
        self._addresses[client.address] -= 1
        if not self._addresses[client.address]:
            del self._addresses[client.address]
        context = self.context
        context.scheduler.add(client, Work(partial(context.commits.run, partial(context.presence.log_out, client))))
        self._leases.release(client)

    def drop(self, client: Client, reason: Refusal) -> None:
        self.context.commits.run(partial(self.context.commits.disconnect, client, reason))

    def received(self, client: Client, line: bytes) -> None:
        if client.closed or not line.strip():
            return
        client.last_heard = self.context.clock.now()
        # A long line is decoded in its client's turn, since that is work too.
        read = _read(line) if len(line) <= _SHORT_LINE_BYTES else None
        urgent = read is not None and read.message.get("type") in _URGENT
        self.context.scheduler.add(client, Work(partial(self._handle, client, line, read), urgent))

    def _handle(self, client: Client, line: bytes, read: _Line | None) -> None:
        if client.closed:
            return
        client.unfinished = None
        commits, read = self.context.commits, read or _read_long(line)
        message, refusal = read.message, read.refusal
        # A client that awaits each reply gets one request into each commit, and needs no other limit.
        if commits.is_pipelined(self._sender(client, message)):
            allowed = client.message_limit.left(client.last_heard)
            client.message_limit.spend()
            if allowed < -limits.MESSAGE_RATE[0]:
                self.drop(client, Refusal("too_fast", "too many messages, for too long"))
                return
            if allowed < 1:
                refusal = Refusal("too_fast", "too many messages: wait a moment")
        commits.run(raising(refusal) if refusal else partial(self.router.handle, client, message), client, read.echo)
        if client.encrypted and client.start_tls:
            # The reply is the last line in the clear, and no other line may be read before the switch.
            commits.flush()
            start_tls, client.start_tls = client.start_tls, None
            start_tls()

    def stop(self) -> None:
        self._ticker.stop()
        self._pool.stop()
        self.context.commits.flush()

    def _sender(self, client: Client, message: Mapping[str, object]) -> Hashable:
        """Each seat of a connection awaits its own updates, so it counts as a sender of its own."""
        table, seat = message.get("table"), message.get("seat")
        if message.get("type") != "act" or not isinstance(table, str):
            return client
        live = self.context.tables.loaded.get(table)
        if live and client.person and type(seat) is int and live.table.is_holder(client.person.id, seat):
            return client, table, seat
        return client

    def _tick(self) -> None:
        context = self.context
        now = context.clock.now()
        self._pool.tick()
        self._leases.tick(now)
        for client in self._clients:
            context.scheduler.send_held_notices(client)
            if now - client.last_heard > limits.SILENCE_SECONDS and not client.closed and client not in self._leases:
                self.drop(client, Refusal("silent", f"nothing was heard for {limits.SILENCE_SECONDS} seconds"))
        context.tables.evict_idle()
        context.chat_allowances.forget_old(context.presence.online)
        context.passwords.forget_old_attempts()
        context.commits.run(self._lobby.tick)
        # Each is a task of its own, so that one table's failure holds up no other.
        for id in context.tables.occupied():
            context.commits.run(partial(self._tick_table, id))

    def _tick_table(self, id: str) -> None:
        live = self.context.tables.get(id)
        if not live.table.meta.finished:
            # This also wakes a bot whose action the store refused.
            self._bots.wake(live)
            absence.check_absences(self.context, live)
