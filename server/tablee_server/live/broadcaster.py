"""Decides who is sent each of a table's messages."""

from collections.abc import Iterable, Sequence
from functools import partial
from itertools import chain

from tablee.engine.json_types import Event
from tablee.protocol.framing import encode
from tablee.protocol.server_messages import ChangesUpdate, TableInfo, Update
from tablee.protocol.view_changes import SplitView, ViewChanges
from tablee_server.clients.connected_client import Client
from tablee_server.clock import AwakeClock
from tablee_server.live.group_commit import GroupCommit, too_large
from tablee_server.live.hooks import Hooks
from tablee_server.live.live_table import LiveTable
from tablee_server.live.table_messages import table_info, table_updates, watchers_of
from tablee_server.live.table_registry import TableRegistry

CHAT_HISTORY_LINES = 200

# The clients that get each seat's update. None is the spectators'.
Recipients = dict[int | None, list[Client]]


class Broadcaster:
    def __init__(self, commits: GroupCommit, clock: AwakeClock, hooks: Hooks, tables: TableRegistry) -> None:
        self._tables = tables
        self._send = commits.send
        self._commits = commits
        self._clock = clock
        self._hooks = hooks

    def publish_info(self, live: LiveTable) -> None:
        members, watchers, now = live.table.meta.members(), watchers_of(live), self._clock.now()
        # Everyone without a part in the table is told the same.
        common: tuple[TableInfo, bytes] | None = None
        for player, client in live.present.items():
            client.notices.pop(live.table.id, None)
            if player in members:
                self._send(client, table_info(live, player, now, watchers))
                continue
            if common is None:
                info = table_info(live, player, now, watchers)
                common = info, encode(info)
            self._send(client, *common)

    def publish_presence(self, live: LiveTable, newcomer: Client | None = None) -> None:
        """Someone has come or gone. Only a newcomer is told at once: the others, each in their own turn."""
        for client in live.present.values():
            self._commits.notify(client, live.table.id, partial(self._send_info_if_present, client, live))
        if newcomer:
            self.send_info(newcomer, live)

    def send_info(self, client: Client, live: LiveTable) -> None:
        client.notices.pop(live.table.id, None)
        self._send(client, table_info(live, client.me.id, self._clock.now(), watchers_of(live)))

    def _send_info_if_present(self, client: Client, live: LiveTable) -> None:
        if live.table.id in client.tables:
            # This reloads a table whose changes were rolled back.
            self.send_info(client, self._tables.get(live.table.id))

    def publish_updates(
        self, live: LiveTable, events: Sequence[Event] = (), first: int = 0, reset: bool = False
    ) -> None:
        """Send an update to every seat, from `first` on, and then to every spectator."""
        # Timers start first, so that the updates show them.
        self._hooks.table_changed(live)
        seats = live.table.meta.seats
        recipients: Recipients = {}
        for seat in chain(range(first, len(seats)), range(first)):
            if client := live.present.get(seats[seat].player or 0):
                recipients[seat] = [client]
        if spectators := live.spectators():
            recipients[None] = spectators
        self.send_updates(recipients, live, events, reset)

    def send_updates(
        self, recipients: Recipients, live: LiveTable, events: Sequence[Event] = (), reset: bool = False
    ) -> None:
        self._commits.on_rollback(live.views_sent.clear)
        if live.table.too_large:
            refusal = too_large(live.table.id).message
            for client in {client for clients in recipients.values() for client in clients}:
                self._send(client, refusal)
            return
        seats, views_sent, table = [*recipients], live.views_sent, live.table.id
        common, own_fields = live.table.views(seats)
        updates, changes = table_updates(live, seats, self._clock, events, reset), ViewChanges(common)
        for clients, update, own in zip(recipients.values(), updates, own_fields, strict=True):
            # Spectators who were last sent the same view are sent the same line. It is kept, so its id stays its own.
            made: dict[int, tuple[Update | ChangesUpdate, bytes, SplitView | None]] = {}
            view = common, own
            for client in clients:
                previous = views_sent.pop(client, None)
                if known := made.get(id(previous)):
                    message, line, _ = known
                else:
                    message = changes.update(update, previous, own)
                    line = encode(message)
                    made[id(previous)] = message, line, previous
                if self._send(client, message, line) and client.wants_changes and table in client.tables:
                    views_sent[client] = view

    def catch_up(self, client: Client, live: LiveTable, seats: Iterable[int | None]) -> None:
        """Send a client that has just arrived the present updates, and the chat that it may read."""
        table = live.table
        if table.meta.started:
            self.send_updates({seat: [client] for seat in seats}, live)
        if lines := table.chat_for(table.meta.seats_of(client.me.id)):
            self._send(client, {"type": "talk", "table": table.id, "lines": lines[-CHAT_HISTORY_LINES:]})
