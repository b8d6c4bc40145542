"""The server's state: who is connected, which tables are in memory, and how news reaches them."""

import logging
import sqlite3
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from typing import Any

from tablee.engine.errors import quoted
from tablee.engine.json_types import Event
from tablee.protocol import limits
from tablee.protocol.framing import Refusal
from tablee_server.batch import Batch
from tablee_server.client import Client
from tablee_server.clock import Allowance, AwakeClock
from tablee_server.passwords import matches
from tablee_server.room import Room
from tablee_server.store import DamagedTable, Store
from tablee_server.table import Table

log = logging.getLogger(__name__)

IDLE_SECONDS = 120
TALK_SHOWN = 200


class Hall:
    def __init__(self, store: Store, reactor: Any) -> None:
        self.store = store
        self.clock = AwakeClock(reactor.seconds)
        self.batch = Batch(store, reactor, self._reload)
        self.send = self.batch.send
        self.people: dict[int, Client] = {}
        self.rooms: dict[str, Room] = {}
        # Called when the lists of tables or people change, and when a table may need its bots or timers.
        self.on_listing: Callable[[], None] = lambda: None
        self.on_play: Callable[[Room], None] = lambda room: None
        self._guesses: dict[str, Allowance] = {}
        self._stale: set[str] = set()

    def room(self, id: str) -> Room:
        """A table is replayed on first use."""
        room = self.rooms.get(id)
        if room is None:
            room = self.rooms[id] = Room(self._load(id), self.clock.now())
        elif id in self._stale:
            room.table = self._load(id)
        self._stale.discard(id)
        self.batch.touch(id)
        return room

    def open_room(self, table: Table) -> Room:
        room = self.rooms[table.id] = Room(table, self.clock.now())
        self.batch.touch(table.id)
        self.batch.if_not_stored(lambda: self._forget(table.id))
        self.store.add_table(table)
        self.on_listing()
        return room

    def close_room(self, id: str) -> bool:
        """Delete a table, and tell those present."""
        found = self.store.drop_table(id)
        if room := self.rooms.get(id):
            self.batch.if_not_stored(lambda: self.rooms.update({id: room}))
            for client in room.present.values():
                self.send(client, {"type": "closed", "table": id})
            self._forget(id)
        self.on_listing()
        return found

    def enter(self, client: Client, room: Room) -> None:
        """Make a player present, and end any stand-in for them."""
        player, header = client.me.id, room.table.header
        self.batch.if_not_stored(room.checkpoint(player))
        if not room.present:
            self.on_listing()
        room.arrive(client, self.clock.now())
        if stood_in := [seat for seat in header.seats if seat.player == player and seat.bot]:
            for seat in stood_in:
                seat.bot = None
            self.store.save_header(header)
        self.on_play(room)

    def exit(self, player: int, room: Room) -> None:
        self.batch.if_not_stored(room.checkpoint(player))
        room.depart(player, self.clock.now())
        if not room.present:
            self.on_listing()

    def dismiss(self, client: Client) -> None:
        """Take a connection that has ended, or been replaced, out of its tables."""
        if client.person is None or self.people.get(client.person.id) is not client:
            return
        player = client.person.id
        del self.people[player]
        self.batch.if_not_stored(lambda: self.people.update({player: client}))
        for id in client.tables & self.rooms.keys():
            self.exit(player, self.rooms[id])
            with suppress(Refusal, sqlite3.Error):
                self.announce(self.room(id))
        self.on_listing()

    def save(self, room: Room) -> None:
        """Store a change of seats or standing, and tell everyone."""
        self.store.save_header(room.table.header)
        self.on_play(room)
        self.announce(room)
        self.on_listing()

    def announce(self, room: Room) -> None:
        for client in room.present.values():
            self.describe(client, room)

    def describe(self, client: Client, room: Room) -> None:
        self.send(client, room.describe(client.me.id, self.clock.now()))

    def publish(self, room: Room, events: Sequence[Event] = (), first: int = 0, reset: bool = False) -> None:
        """Send an update to every seat, from `first` on, and then to every spectator."""
        self.on_play(room)
        seats = room.table.header.seats
        audience: dict[int | None, list[Client]] = {}
        for offset in range(len(seats)):
            seat = (first + offset) % len(seats)
            if client := room.present.get(seats[seat].player or 0):
                audience[seat] = [client]
        if spectators := room.spectators():
            audience[None] = spectators
        self.send_updates(audience, room, events, reset)

    def send_updates(
        self, audience: dict[int | None, list[Client]], room: Room, events: Sequence[Event] = (), reset: bool = False
    ) -> None:
        """Send each seat's update to its clients."""
        updates = room.table.updates([*audience], events)
        if room.dues:
            room.time_updates(updates, self.clock.now())
        for update, clients in zip(updates, audience.values(), strict=True):
            if reset:
                update["reset"] = True
            for client in clients:
                self.send(client, update)

    def catch_up(self, client: Client, room: Room, seats: Iterable[int | None]) -> None:
        """Send one who has just arrived the game as it stands, and what they may hear of the talk."""
        table = room.table
        if table.header.started:
            self.send_updates({seat: [client] for seat in seats}, room)
        if lines := table.heard_by(table.header.seats_of(client.me.id)):
            self.send(client, {"type": "talk", "table": table.id, "lines": lines[-TALK_SHOWN:]})

    def check_password(self, client: Client, given: str | None, stored: str) -> None:
        if not given:
            raise Refusal("password_needed", "a password is needed")
        now = self.clock.now()
        guesses = self._guesses.setdefault(client.address, Allowance(limits.PASSWORD_RATE, now))
        if guesses.left(now) < 1:
            raise Refusal("too_many_attempts", "too many wrong passwords: wait a minute")
        # Hashing is slow on purpose, so it counts as many messages.
        client.charge(100)
        if not matches(given, stored):
            guesses.spend()
            raise Refusal("wrong_password", "wrong password")

    def tidy(self) -> None:
        """Let idle tables leave memory."""
        now = self.clock.now()
        for id, room in list(self.rooms.items()):
            if not room.present and now - room.last_used > IDLE_SECONDS:
                self._forget(id)
        burst = limits.PASSWORD_RATE[0]
        self._guesses = {address: left for address, left in self._guesses.items() if left.left(now) < burst}

    def _load(self, id: str) -> Table:
        try:
            table = self.store.load_table(id)
        except DamagedTable as error:
            log.error("table %s cannot be read: %s", id, error)
            raise Refusal("unreadable_table", f"table {id} is damaged in the store: {error}", table=id) from None
        if table is None:
            raise Refusal("no_such_table", f"there is no table {quoted(id)}", table=id)
        return table

    def _forget(self, id: str) -> None:
        self.rooms.pop(id, None)
        self._stale.discard(id)

    def _reload(self, tables: set[str]) -> None:
        self._stale |= tables & self.rooms.keys()
