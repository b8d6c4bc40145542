"""Takes each client's lines to the code that answers them, and keeps the server's time."""

import hmac
import secrets
from collections import Counter
from collections.abc import Callable, Hashable
from functools import partial
from typing import Any

import msgspec
from twisted.internet.task import LoopingCall

from tablee.engine.errors import quoted
from tablee.engine.game import Json
from tablee.protocol import framing, limits, requests
from tablee.protocol.framing import Refusal
from tablee_server import absence, admin, greeting, play, seating, talk
from tablee_server.batch import raising
from tablee_server.botseats import BotSeats
from tablee_server.client import Client, Line
from tablee_server.clock import TICK_SECONDS
from tablee_server.hall import Hall
from tablee_server.hints import Hints
from tablee_server.keepers import Keepers
from tablee_server.lobby import Lobby
from tablee_server.pool import Pool
from tablee_server.store import Store

_BEFORE_HELLO = ("ping", "hello", "keep", "admin")


class Server:
    def __init__(self, store: Store, reactor: Any, keepers: Keepers | None = None) -> None:
        self.key = secrets.token_urlsafe(24)
        self.most_connections = limits.CONNECTIONS
        self.hall = hall = Hall(store, reactor)
        self._keepers = keepers or Keepers(None)
        self._pool = Pool(hall.clock, reactor.callFromThread)
        self._bots = BotSeats(hall, self._pool)
        self._lobby = Lobby(hall)
        self._clients: set[Client] = set()
        self._addresses: Counter[str] = Counter()
        self._handlers: dict[str, tuple[type, Callable[[Client, Any], None]]] = {
            "ping": (requests.Ping, lambda client, _: hall.send(client, {"type": "pong"})),
            "hello": (requests.Hello, partial(greeting.hello, hall)),
            "list": (requests.List, self._lobby.send_lists),
            "create": (requests.Create, partial(seating.create, hall)),
            "sit": (requests.Sit, partial(seating.sit, hall)),
            "free": (requests.AtSeat, partial(seating.free, hall)),
            "start": (requests.AtTable, partial(seating.start, hall)),
            "watch": (requests.Enter, partial(seating.watch, hall)),
            "leave": (requests.AtTable, partial(seating.leave, hall)),
            "resume": (requests.AtTable, partial(seating.resume, hall)),
            "close": (requests.AtTable, partial(seating.close, hall)),
            "rematch": (requests.AtTable, partial(seating.rematch, hall)),
            "act": (requests.Act, partial(play.act, hall)),
            "undo": (requests.Asked, partial(play.undo, hall)),
            "hint": (requests.Asked, Hints(hall, self._pool).ask),
            "resign": (requests.AtSeat, partial(play.resign, hall)),
            "record": (requests.Enter, partial(play.record, hall)),
            "stand_in": (requests.AtSeat, partial(absence.stand_in, hall)),
            "give": (requests.Give, partial(absence.give, hall)),
            "say": (requests.Say, self._say),
            "keep": (requests.Keep, self._keep),
            "admin": (requests.Admin, self._admin),
        }
        self._ticker = LoopingCall(self._tick)
        self._ticker.clock = reactor
        self._ticker.start(TICK_SECONDS, now=False)

    @property
    def connections(self) -> int:
        """With those that were refused, and have yet to close."""
        return len(self._clients)

    def connected(self, line: Line, address: str) -> Client:
        hall = self.hall
        client = Client(line, address, hall.clock.now())
        self._clients.add(client)
        self._addresses[address] += 1
        line.write(framing.encode({"type": "server", "id": hall.store.id, "protocol": limits.PROTOCOL}))
        if self._addresses[address] > limits.CONNECTIONS_PER_ADDRESS or len(self._clients) > self.most_connections:
            self.drop(client, Refusal("too_many_connections", "the server takes no more connections for now"))
        return client

    def disconnected(self, client: Client) -> None:
        client.closed = True
        self._clients.discard(client)
        self._addresses -= Counter([client.address])
        self.hall.batch.run(partial(self.hall.dismiss, client))
        self._keepers.lost(client)

    def drop(self, client: Client, why: Refusal) -> None:
        self.hall.batch.run(partial(self.hall.batch.hang_up, client, why))

    def received(self, client: Client, line: bytes) -> None:
        if client.closed or not line.strip():
            return
        now = client.last_heard = self.hall.clock.now()
        try:
            message = framing.decode(line)
            framing.check_nesting(message, line)
            echo = {"id": message["id"]} if "id" in message else {}
            work: Callable[[], None] = partial(self._handle, client, message)
        except Refusal as refusal:
            message, echo, work = {}, framing.salvage_id(line), raising(refusal)
        # Whoever awaits each reply gets one turn among the others, and needs no other limit.
        client.patient = self.hall.batch.take_turn(self._asker(client, message))
        if not client.patient:
            allowed = client.messages.left(now)
            client.charge(1)
            if allowed < -limits.MESSAGE_RATE[0]:
                self.drop(client, Refusal("too_fast", "too many messages, for too long"))
                return
            if allowed < 1:
                work = raising(Refusal("too_fast", "too many messages: wait a moment"))
        self.hall.batch.run(work, client, echo)

    def stop(self) -> None:
        self._ticker.stop()
        self._pool.stop()
        self.hall.batch.flush()

    def _asker(self, client: Client, message: Json) -> Hashable:
        """Each seat of a connection awaits its own updates, so it has a turn of its own."""
        table, seat = message.get("table"), message.get("seat")
        room = self.hall.rooms.get(table) if message.get("type") == "act" and isinstance(table, str) else None
        if room and client.person and seat in room.table.header.seats_of(client.person.id):
            return client, table, seat
        return client

    def _handle(self, client: Client, message: Json) -> None:
        kind = message.get("type")
        if not isinstance(kind, str):
            raise Refusal("bad_message", "a message needs a type")
        if kind not in self._handlers:
            raise Refusal("unknown_type", f"unknown message type {quoted(kind)}")
        if client.person is None and kind not in _BEFORE_HELLO:
            raise Refusal("hello_first", "say hello first")
        if kind == "hello" and message.get("protocol", limits.PROTOCOL) != limits.PROTOCOL:
            theirs = quoted(message["protocol"])
            raise Refusal("protocol", f"this server speaks protocol {limits.PROTOCOL}, not {theirs}")
        shape, handler = self._handlers[kind]
        try:
            request: object = msgspec.convert(message, shape)
        except msgspec.ValidationError as error:
            raise Refusal("bad_message", f"bad {kind}: {error}") from None
        handler(client, request)

    def _say(self, client: Client, request: requests.Say) -> None:
        talk.check_chat(self.hall, client, request)
        if request.table is None:
            self._lobby.say(client, request)
            return
        room = talk.say(self.hall, client, request)
        if request.offer:
            self._bots.heard(room, room.table.talk[-1]["seat"], request.to)

    def _keep(self, client: Client, request: requests.Keep) -> None:
        self._check_key(request.key)
        client.has_key = True
        self._keepers.add(client, request.linger)
        self.hall.send(client, {"type": "kept"})

    def _admin(self, client: Client, request: requests.Admin) -> None:
        self._check_key(request.key)
        self.hall.send(client, {"type": "done", **admin.obey(self.hall, request)})

    def _check_key(self, key: str) -> None:
        if not hmac.compare_digest(key.encode(), self.key.encode()):
            raise Refusal("wrong_key", "that is not this server's key")

    def _tick(self) -> None:
        hall = self.hall
        now = hall.clock.now()
        self._pool.tick()
        self._keepers.tick(now)
        for client in self._clients:
            if now - client.last_heard > limits.SILENCE_SECONDS and not client.closed and client not in self._keepers:
                self.drop(client, Refusal("silent", f"nothing was heard for {limits.SILENCE_SECONDS} seconds"))
        hall.tidy()
        hall.batch.run(self._lobby.tick)
        # Each is a job of its own, so that one table's failure holds up no other.
        for id in [id for id, room in hall.rooms.items() if room.present]:
            hall.batch.run(partial(self._mind_table, id))

    def _mind_table(self, id: str) -> None:
        room = self.hall.room(id)
        if not room.table.header.finished:
            # This also wakes a bot whose action the store refused.
            self._bots.wake(room)
            absence.notice_absences(self.hall, room)
