"""The live lists of tables and people, the evening's results, and the lobby's chat."""

from functools import partial

from tablee.protocol.framing import Refusal, encode
from tablee.protocol.requests import List, Results, Say
from tablee.protocol.server_messages import ChatLine
from tablee_server.clients.connected_client import Client
from tablee_server.live.context import Context
from tablee_server.live.listing import Listing, evening_results
from tablee_server.live.table_messages import chat_message

# Moves alone renew the lists only once in so many ticks.
_PROGRESS_TICKS = 4


class Lobby:
    def __init__(self, context: Context) -> None:
        self._context = context
        self._followers: set[Client] = set()
        self._changed = False
        self._listing: Listing | None = None
        self._ticks = self._steps = self._results = 0
        context.hooks.lobby_changed = self._mark_changed
        context.hooks.results_changed = self._mark_results_changed

    def send_lists(self, client: Client, request: List) -> None:
        self._notice_moves()
        self._send(client)
        if not request.follow:
            self._followers.discard(client)
            return
        self._followers.add(client)
        if lines := self._context.store.lobby_lines(request.lines):
            self._context.send(client, {"type": "talk", "table": None, "lines": lines})

    def send_results(self, client: Client, request: Results) -> None:
        self._context.send(client, {"type": "results", "games": evening_results(self._context)})

    def say(self, client: Client, request: Say) -> None:
        if request.text is None or request.to is not None:
            raise Refusal("bad_message", "the lobby takes only text, said to everyone")
        self.post(client, request.text)

    def post(self, client: Client, text: str, announcement: bool = False) -> None:
        line: ChatLine = {"seat": None, "name": client.me.name, "to": None, "text": text, "person": client.me.id}
        if announcement:
            line["announcement"] = True
        self._context.store.add_lobby_line(line)
        said = chat_message(None, line)
        encoded = encode(said)
        for listener in self._followers | {client}:
            self._context.send(listener, said, encoded)

    def tick(self) -> None:
        """Changes go out once a tick, however many there were."""
        self._followers = self._followers.intersection(self._context.presence.online.values())
        self._ticks += 1
        if self._followers and self._ticks % _PROGRESS_TICKS == 0:
            self._notice_moves()
        for client in self._followers if self._changed else ():
            self._context.commits.notify(client, self, partial(self._send, client))
        self._changed = False

    def _notice_moves(self) -> None:
        before, self._steps = self._steps, sum(len(live.table.actions) for live in self._context.tables.loaded.values())
        if before != self._steps:
            self._mark_changed()

    def _mark_changed(self) -> None:
        self._changed, self._listing = True, None

    def _mark_results_changed(self) -> None:
        self._results += 1
        self._mark_changed()

    def _send(self, client: Client) -> None:
        if self._listing is None:
            self._context.commits.on_rollback(self._mark_changed)
            self._listing = Listing(self._context)
        self._context.send(client, self._listing.for_player(client.me.id, self._results))
