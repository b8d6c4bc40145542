"""The live lists of tables and people, and the lobby's chat."""

from collections import deque
from functools import partial
from operator import itemgetter

from tablee.protocol.framing import Refusal
from tablee.protocol.requests import List, Say
from tablee.protocol.server_messages import ChatLine, Person
from tablee_server.clients.connected_client import Client
from tablee_server.live.context import Context
from tablee_server.live.table_messages import chat_message, table_summary
from tablee_server.tables.metadata import TableMetadata

MAX_LISTED = 200
CHAT_HISTORY_LINES = 50


class Lobby:
    def __init__(self, context: Context) -> None:
        self._context = context
        self._followers: set[Client] = set()
        self._chat: deque[ChatLine] = deque(maxlen=CHAT_HISTORY_LINES)
        self._changed = False
        self._occupied: list[tuple[float, TableMetadata]] | None = None
        context.hooks.lobby_changed = self._mark_changed

    def send_lists(self, client: Client, request: List) -> None:
        self._send(client)
        if not request.follow:
            self._followers.discard(client)
            return
        self._followers.add(client)
        if self._chat:
            self._context.send(client, {"type": "talk", "table": None, "lines": list(self._chat)})

    def say(self, client: Client, request: Say) -> None:
        if request.text is None or request.to is not None:
            raise Refusal("bad_message", "the lobby takes only text, said to everyone")
        line: ChatLine = {"seat": None, "name": client.me.name, "to": None, "text": request.text}
        self._chat.append(line)
        self._context.commits.on_rollback(lambda: self._chat.remove(line) if line in self._chat else None)
        said = chat_message(None, line)
        for listener in self._followers | {client}:
            self._context.send(listener, said)

    def tick(self) -> None:
        """Changes go out once a tick, however many there were."""
        self._followers = self._followers.intersection(self._context.presence.online.values())
        if self._changed and self._followers:
            for client in self._followers:
                self._context.commits.notify(client, self, partial(self._send, client))
        self._changed = False

    def _mark_changed(self) -> None:
        self._changed, self._occupied = True, None

    def _occupied_tables(self) -> list[tuple[float, TableMetadata]]:
        if self._occupied is None:
            self._context.commits.on_rollback(self._mark_changed)
            self._occupied = self._context.store.unfinished(self._context.tables.occupied(), MAX_LISTED)
        return self._occupied

    def _send(self, client: Client) -> None:
        """A table with nobody at it is listed only to its own players, who may come back."""
        context, player = self._context, client.me.id
        store, listed = context.store, self._occupied_tables()
        own = store.tables_of(player, False, MAX_LISTED)
        if unoccupied := [id for id in own if id not in context.tables.loaded or not context.tables.loaded[id].present]:
            listed = sorted(listed + store.unfinished(unoccupied, MAX_LISTED), key=itemgetter(0), reverse=True)
        people: list[Person] = [{"person": id, "name": each.me.name} for id, each in context.presence.online.items()]
        tables = [table_summary(meta, player) for _, meta in listed[:MAX_LISTED]]
        context.send(client, {"type": "tables", "tables": tables, "people": people[:MAX_LISTED]})
