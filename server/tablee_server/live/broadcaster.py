"""Decides who is sent each of a table's messages."""

from collections.abc import Iterable, Sequence

from tablee.engine.json_types import Event
from tablee_server.clients.connected_client import Client
from tablee_server.clock import AwakeClock
from tablee_server.live.group_commit import GroupCommit
from tablee_server.live.hooks import Hooks
from tablee_server.live.live_table import LiveTable
from tablee_server.live.table_messages import table_info, table_updates, update_for

CHAT_HISTORY_LINES = 200

# The clients that get each seat's update. None is the spectators'.
Recipients = dict[int | None, list[Client]]


class Broadcaster:
    def __init__(self, commits: GroupCommit, clock: AwakeClock, hooks: Hooks) -> None:
        self._send = commits.send
        self._on_rollback = commits.on_rollback
        self._clock = clock
        self._hooks = hooks

    def publish_info(self, live: LiveTable) -> None:
        for client in live.present.values():
            self.send_info(client, live)

    def send_info(self, client: Client, live: LiveTable) -> None:
        self._send(client, table_info(live, client.me.id, self._clock.now()))

    def publish_updates(
        self, live: LiveTable, events: Sequence[Event] = (), first: int = 0, reset: bool = False
    ) -> None:
        """Send an update to every seat, from `first` on, and then to every spectator."""
        # Timers start first, so that the updates show them.
        self._hooks.table_changed(live)
        seats = live.table.meta.seats
        recipients: Recipients = {}
        for offset in range(len(seats)):
            seat = (first + offset) % len(seats)
            if client := live.present.get(seats[seat].player or 0):
                recipients[seat] = [client]
        if spectators := live.spectators():
            recipients[None] = spectators
        self.send_updates(recipients, live, events, reset)

    def send_updates(
        self, recipients: Recipients, live: LiveTable, events: Sequence[Event] = (), reset: bool = False
    ) -> None:
        self._on_rollback(live.views_sent.clear)
        for update in table_updates(live, [*recipients], self._clock, events, reset):
            for client in recipients[update["seat"]]:
                self._send(client, update_for(client, live, update))

    def catch_up(self, client: Client, live: LiveTable, seats: Iterable[int | None]) -> None:
        """Send a client that has just arrived the present updates, and the chat that it may read."""
        table = live.table
        if table.meta.started:
            self.send_updates({seat: [client] for seat in seats}, live)
        if lines := table.chat_for(table.meta.seats_of(client.me.id)):
            self._send(client, {"type": "talk", "table": table.id, "lines": lines[-CHAT_HISTORY_LINES:]})
