"""Who is online, and their entering and leaving tables."""

from tablee_server.clients.connected_client import Client
from tablee_server.clock import AwakeClock
from tablee_server.live.broadcaster import Broadcaster
from tablee_server.live.group_commit import GroupCommit
from tablee_server.live.hooks import Hooks
from tablee_server.live.live_table import LiveTable
from tablee_server.live.table_registry import TableRegistry
from tablee_server.storage.store import Person, Store


class Presence:
    def __init__(
        self,
        store: Store,
        commits: GroupCommit,
        clock: AwakeClock,
        hooks: Hooks,
        tables: TableRegistry,
        broadcaster: Broadcaster,
    ) -> None:
        self._store = store
        self._commits = commits
        self._clock = clock
        self._hooks = hooks
        self._tables = tables
        self._broadcaster = broadcaster
        # By player id.
        self.online: dict[int, Client] = {}

    def log_in(self, client: Client, person: Person) -> None:
        client.person = person
        self.online[person.id] = client
        self._commits.on_rollback(lambda: self._cancel_login(client))

    def log_out(self, client: Client) -> None:
        """Take a client that has gone, or been replaced, out of its tables."""
        if client.person is None or self.online.get(client.person.id) is not client:
            return
        player = client.person.id
        del self.online[player]
        self._commits.on_rollback(lambda: self.online.update({player: client}))
        for id in client.tables & self._tables.loaded.keys():
            self.leave(player, self._tables.loaded[id])
            self._broadcaster.publish_presence(self._tables.loaded[id])
        self._hooks.lobby_changed()

    def enter(self, client: Client, live: LiveTable) -> None:
        """Make a player present, and end any stand-in for them."""
        player, meta = client.me.id, live.table.meta
        self._commits.on_rollback(live.checkpoint(player))
        self._hooks.lobby_changed()
        live.arrive(client, self._clock.now())
        self._tell_earlier_table(live)
        if stood_in := [seat for seat in meta.seats if seat.player == player and seat.bot]:
            for seat in stood_in:
                seat.bot = None
            self._store.save_metadata(meta)
        self._hooks.table_changed(live)

    def leave(self, player: int, live: LiveTable) -> None:
        self._commits.on_rollback(live.checkpoint(player))
        live.depart(player, self._clock.now())
        self._hooks.lobby_changed()
        self._tell_earlier_table(live)

    def _tell_earlier_table(self, live: LiveTable) -> None:
        """Those who are still looking at a game's results learn who is waiting at its rematch."""
        if old := self._tables.loaded.get(live.table.meta.rematch_of or ""):
            seats = [number for number, seat in enumerate(old.table.meta.seats) if seat.player in live.present]
            if seats != old.rematch_seats:
                old.rematch_seats = seats
                self._broadcaster.publish_presence(old)

    def _cancel_login(self, client: Client) -> None:
        del self.online[client.me.id]
        client.person = None
