"""The tables in memory: loaded from the store on first use, and evicted when idle."""

import logging

from tablee.engine.errors import quoted
from tablee.protocol.framing import Refusal
from tablee_server.clock import AwakeClock
from tablee_server.live.group_commit import GroupCommit
from tablee_server.live.hooks import Hooks
from tablee_server.live.live_table import LiveTable
from tablee_server.storage.store import DamagedTable, Store
from tablee_server.tables.table import Table

log = logging.getLogger(__name__)

IDLE_SECONDS = 120


class TableRegistry:
    def __init__(self, store: Store, commits: GroupCommit, clock: AwakeClock, hooks: Hooks) -> None:
        self._store = store
        self._commits = commits
        self._clock = clock
        self._hooks = hooks
        self.loaded: dict[str, LiveTable] = {}
        self._stale: set[str] = set()

    def get(self, id: str) -> LiveTable:
        live = self.loaded.get(id)
        if live is None:
            live = self.loaded[id] = LiveTable(self._load(id), self._clock.now())
        elif id in self._stale:
            live.table = self._load(id)
        self._stale.discard(id)
        self._commits.touch(id)
        return live

    def add(self, table: Table) -> LiveTable:
        live = self.loaded[table.id] = LiveTable(table, self._clock.now())
        self._commits.touch(table.id)
        self._commits.on_rollback(lambda: self._evict(table.id))
        self._store.add_table(table)
        self._hooks.lobby_changed()
        return live

    def delete(self, id: str) -> bool:
        """Delete a table, and tell those present. False if the store had none."""
        found = self._store.drop_table(id)
        if live := self.loaded.get(id):
            self._commits.on_rollback(lambda: self.loaded.update({id: live}))
            for client in live.present.values():
                self._commits.send(client, {"type": "closed", "table": id})
            self._evict(id)
        self._hooks.lobby_changed()
        return found

    def occupied(self) -> list[str]:
        """The ids of the tables at which someone is present."""
        return [id for id, live in self.loaded.items() if live.present]

    def mark_stale(self, ids: set[str]) -> None:
        """These hold changes that were rolled back, so each is reloaded on its next use."""
        self._stale |= ids & self.loaded.keys()

    def evict_idle(self) -> None:
        now = self._clock.now()
        for id, live in list(self.loaded.items()):
            if not live.present and now - live.last_used > IDLE_SECONDS:
                self._evict(id)

    def _load(self, id: str) -> Table:
        try:
            table = self._store.load_table(id)
        except DamagedTable as error:
            log.error("table %s cannot be read: %s", id, error)
            raise Refusal("unreadable_table", f"table {id} is damaged in the store: {error}", table=id) from None
        if table is None:
            raise Refusal("no_such_table", f"there is no table {quoted(id)}", table=id)
        return table

    def _evict(self, id: str) -> None:
        self.loaded.pop(id, None)
        self._stale.discard(id)
