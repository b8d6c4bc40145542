"""The tables in memory: loaded from the store on first use, and evicted when idle."""

import logging
from functools import partial

from tablee.engine.errors import quoted
from tablee.protocol import limits
from tablee.protocol.framing import Refusal
from tablee_server.clients.connected_client import Client
from tablee_server.clock import AwakeClock
from tablee_server.live.group_commit import GroupCommit
from tablee_server.live.hooks import Hooks
from tablee_server.live.live_table import LiveTable
from tablee_server.storage.errors import DamagedTable
from tablee_server.storage.store import Store
from tablee_server.tables.slices import Sliced, Unfinished, advance
from tablee_server.tables.table import Table

log = logging.getLogger(__name__)

IDLE_SECONDS = 120
_ABANDONED_SECONDS = 5
# What each person at a table counts for, in the memory of their address.
_PRESENCE_BYTES = 10_000
# Anyone may have one table of this size, whatever the others at their address have taken.
_USUAL_TABLE_BYTES = 200_000


class TableRegistry:
    def __init__(self, store: Store, commits: GroupCommit, clock: AwakeClock, hooks: Hooks) -> None:
        self._store = store
        self._commits = commits
        self._clock = clock
        self._hooks = hooks
        self.loaded: dict[str, LiveTable] = {}
        self._stale: set[str] = set()
        # The replays under way, each with when it was last advanced.
        self._loading: dict[str, tuple[Sliced[Table | None], float]] = {}

    def get(self, id: str) -> LiveTable:
        """May raise Unfinished, so a handler calls this before it changes anything."""
        live = self.loaded.get(id)
        if live is None:
            live = self._keep(self._load(id))
        elif id in self._stale:
            live.table = self._load(id)
        self._stale.discard(id)
        self._commits.touch(id)
        return live

    def add(self, table: Table) -> LiveTable:
        live = self._keep(table)
        self._commits.touch(table.id)
        self._commits.on_rollback(lambda: self._evict(table.id))
        self._store.add_table(table)
        self._hooks.lobby_changed()
        return live

    def check_memory(self, client: Client, more: int = _PRESENCE_BYTES, table: str | None = None) -> None:
        """Refuse what would take the client's address past its share, once its idle tables have been evicted."""
        if client.has_key or (not client.tables and more <= _USUAL_TABLE_BYTES):
            return
        used, idle = more, []
        for live in self.loaded.values():
            if live.present:
                used += _PRESENCE_BYTES * [each.address for each in live.present.values()].count(client.address)
            if live.loaded_for == client.address:
                used += live.table.memory_bytes
                if not live.present and live.table.id != table:
                    idle.append(live.table)
        while used > limits.TABLE_MEMORY_BYTES and idle:
            oldest = idle.pop(0)
            used -= oldest.memory_bytes
            self._evict(oldest.id)
        if used > limits.TABLE_MEMORY_BYTES:
            message = "the tables in use from your address take too much memory: leave some"
            raise Refusal("too_many_tables", message, table=table)

    def delete(self, id: str) -> bool:
        """Delete a table, and tell those present. False if the store had none."""
        found = self._store.drop_table(id)
        self._loading.pop(id, None)
        if live := self.loaded.get(id):
            self._commits.on_rollback(lambda: self.loaded.update({id: live}))
            for client in live.present.values():
                self._commits.send(client, {"type": "closed", "table": id})
                client.tables.discard(id)
                self._commits.on_rollback(partial(client.tables.add, id))
            self._evict(id)
        self._hooks.lobby_changed()
        return found

    def occupied(self) -> list[str]:
        """The ids of the tables at which someone is present."""
        return [id for id, live in self.loaded.items() if live.present]

    def mark_stale(self, ids: set[str]) -> None:
        """These hold changes that were rolled back, so each is reloaded on its next use."""
        self._stale |= ids & self.loaded.keys()
        self._loading = {id: each for id, each in self._loading.items() if id not in ids}

    def evict_idle(self) -> None:
        now = self._clock.now()
        self._loading = {id: each for id, each in self._loading.items() if now - each[1] < _ABANDONED_SECONDS}
        for id, live in list(self.loaded.items()):
            if not live.present and now - live.last_used > IDLE_SECONDS:
                self._evict(id)

    def _keep(self, table: Table) -> LiveTable:
        client = self._commits.client
        if client and client.person:
            self.check_memory(client, table.memory_bytes, table.id)
        live = self.loaded[table.id] = LiveTable(table, self._clock.now(), client.address if client else "")
        return live

    def _load(self, id: str) -> Table:
        work, _ = self._loading.pop(id, None) or (self._store.load_table(id), 0)
        try:
            table = advance(work)
        except Unfinished:
            self._loading[id] = work, self._clock.now()
            raise
        except DamagedTable as error:
            log.error("table %s cannot be read: %s", id, error)
            raise Refusal("unreadable_table", f"table {id} is damaged in the store: {error}", table=id) from None
        if table is None:
            raise Refusal("no_such_table", f"there is no table {quoted(id)}", table=id)
        return table

    def _evict(self, id: str) -> None:
        self.loaded.pop(id, None)
        self._loading.pop(id, None)
        self._stale.discard(id)
