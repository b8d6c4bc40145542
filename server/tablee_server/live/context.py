"""The parts of a running server that handlers and bots work with."""

from typing import Any

from tablee_server.clients.chat_allowances import ChatAllowances
from tablee_server.clients.connected_client import Client
from tablee_server.clients.password_checker import PasswordChecker
from tablee_server.clients.scheduler import Scheduler
from tablee_server.clock import AwakeClock
from tablee_server.live.broadcaster import Broadcaster
from tablee_server.live.group_commit import GroupCommit
from tablee_server.live.hooks import Hooks
from tablee_server.live.live_table import LiveTable
from tablee_server.live.lobby_settings import LobbySettings
from tablee_server.live.presence import Presence
from tablee_server.live.table_registry import TableRegistry
from tablee_server.storage.store import Store


class Context:
    def __init__(self, store: Store, reactor: Any) -> None:
        self.store = store
        self.settings = LobbySettings(store)
        self.require_tls = False
        self.clock = AwakeClock(reactor.seconds)
        self.hooks = Hooks()
        self.scheduler = Scheduler(reactor)
        self.commits = GroupCommit(store, reactor, self.scheduler, self._mark_stale)
        self.send = self.commits.send
        self.tables = TableRegistry(store, self.commits, self.clock, self.hooks)
        self.broadcaster = Broadcaster(self.commits, self.clock, self.hooks, self.tables)
        self.presence = Presence(store, self.commits, self.clock, self.hooks, self.tables, self.broadcaster)
        self.chat_allowances = ChatAllowances(self.clock)
        self.passwords = PasswordChecker(self.clock)

    def save(self, live: LiveTable) -> None:
        """Store a change of a table's metadata, and tell everyone."""
        self.store.save_metadata(live.table.meta)
        self.hooks.table_changed(live)
        self.broadcaster.publish_info(live)
        self.hooks.lobby_changed()
        if live.table.meta.finished:
            self.hooks.results_changed()

    def enter_unless_organising(self, client: Client, live: LiveTable) -> None:
        """An organiser acts on other people's tables from the lobby, and is answered with `done`."""
        if client.me.id in live.table.meta.members() or client.me.id in live.present:
            self.presence.enter(client, live)
        else:
            self.send(client, {"type": "done"})

    def _mark_stale(self, ids: set[str]) -> None:
        self.tables.mark_stale(ids)
