"""A table in memory, with the people who are present at it."""

from collections.abc import Callable
from dataclasses import dataclass, field

from tablee.protocol import limits
from tablee.protocol.view_changes import SplitView
from tablee_server.clients.connected_client import Client
from tablee_server.tables.table import Table
from tablee_server.tables.turn_timers import TurnTimers


@dataclass(slots=True)
class LiveTable:
    table: Table
    last_used: float
    # The address whose memory it counts against.
    loaded_for: str
    # By player id.
    present: dict[int, Client] = field(default_factory=dict)
    watching: set[int] = field(default_factory=set)
    # Those who have said that they are ready to start, and have not left since.
    ready: set[int] = field(default_factory=set)
    # The seats whose players are waiting at its rematch.
    rematch_seats: list[int] = field(default_factory=list)
    away_since: dict[int, float] = field(default_factory=dict)
    # The seats that everyone has been told are gone.
    gone: list[int] = field(default_factory=list)
    # Paused while nobody is present.
    timers: TurnTimers = field(default_factory=TurnTimers)
    # For each bot, the `ask` at which it last had the chance to talk.
    talked: dict[int, int | None] = field(default_factory=dict)
    # The view last sent to each present client that wants only changes.
    views_sent: dict[Client, SplitView] = field(default_factory=dict)

    def arrive(self, client: Client, now: float) -> None:
        player = client.me.id
        self.timers.resume(now)
        self.present[player] = client
        self.away_since.pop(player, None)
        client.tables.add(self.table.id)
        self.gone = [seat for seat in self.gone if seat not in self.table.meta.seats_of(player)]

    def depart(self, player: int, now: float) -> None:
        client = self.present.pop(player, None)
        if client is None:
            return
        client.tables.discard(self.table.id)
        self.watching.discard(player)
        self.ready.discard(player)
        self.views_sent.pop(client, None)
        self.last_used = now
        if not self.present:
            self.timers.pause(now)
        if player in self.table.meta.members():
            # A dead connection is noticed late, so its player has been away since their last message.
            silent = now - client.last_heard > limits.SILENCE_SECONDS
            self.away_since[player] = client.last_heard if silent else now

    def checkpoint(self, player: int) -> Callable[[], None]:
        """A function that undoes this player's next arrival or departure."""
        client, watched = self.present.get(player), {player} & self.watching
        before = dict(self.away_since), self.gone
        restore_timers = self.timers.checkpoint()

        def restore() -> None:
            self.away_since, self.gone = before
            restore_timers()
            self.watching = self.watching - {player} | watched
            if current := self.present.pop(player, None):
                current.tables.discard(self.table.id)
            if client:
                self.present[player] = client
                client.tables.add(self.table.id)

        return restore

    def away(self) -> list[int]:
        seats = enumerate(self.table.meta.seats)
        return [number for number, seat in seats if seat.player is not None and seat.player not in self.present]

    def is_gone(self, player: int | None, now: float) -> bool:
        if player is None or player in self.present:
            return False
        return now - self.away_since.setdefault(player, now) >= limits.AWAY_SECONDS

    def spectators(self) -> list[Client]:
        """Those who watch, and a creator without a seat."""
        seated = {seat.player for seat in self.table.meta.seats}
        if not self.watching and seated.issuperset(self.present):
            return []
        return [client for player, client in self.present.items() if player in self.watching or player not in seated]
