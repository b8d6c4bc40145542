"""The live lists of tables and people, and the lobby's chat."""

from collections import deque
from operator import itemgetter

from tablee.engine.game import Json
from tablee.protocol.framing import Refusal
from tablee.protocol.requests import List, Say
from tablee_server.client import Client
from tablee_server.hall import Hall
from tablee_server.header import Header
from tablee_server.room import summary

SHOWN = 200
CHAT_KEPT = 50


class Lobby:
    def __init__(self, hall: Hall) -> None:
        self._hall = hall
        self._followers: set[Client] = set()
        self._chat: deque[Json] = deque(maxlen=CHAT_KEPT)
        self._changed = False
        hall.on_listing = self._mark_changed

    def send_lists(self, client: Client, request: List) -> None:
        client.charge(10)
        self._send(client, self._attended())
        if not request.follow:
            self._followers.discard(client)
            return
        self._followers.add(client)
        if self._chat:
            self._hall.send(client, {"type": "talk", "table": None, "lines": list(self._chat)})

    def say(self, client: Client, request: Say) -> None:
        if request.text is None or request.to is not None:
            raise Refusal("bad_message", "the lobby takes only text, said to everyone")
        line = {"seat": None, "name": client.me.name, "to": None, "text": request.text}
        self._chat.append(line)
        self._hall.batch.if_not_stored(lambda: self._chat.remove(line) if line in self._chat else None)
        for listener in self._followers | {client}:
            self._hall.send(listener, {"type": "said", "table": None, **line})

    def tick(self) -> None:
        """Changes go out once a tick, however many there were."""
        self._followers = self._followers.intersection(self._hall.people.values())
        if self._changed and self._followers:
            self._hall.batch.if_not_stored(self._mark_changed)
            attended = self._attended()
            for client in self._followers:
                self._send(client, attended)
        self._changed = False

    def _mark_changed(self) -> None:
        self._changed = True

    def _attended(self) -> list[tuple[float, Header]]:
        return self._hall.store.unfinished([id for id, room in self._hall.rooms.items() if room.present], SHOWN)

    def _send(self, client: Client, attended: list[tuple[float, Header]]) -> None:
        """A table with nobody at it is listed only to its own players, who may come back."""
        hall, player = self._hall, client.me.id
        own = hall.store.tables_of(player, False, SHOWN)
        if deserted := [id for id in own if id not in hall.rooms or not hall.rooms[id].present]:
            attended = sorted(attended + hall.store.unfinished(deserted, SHOWN), key=itemgetter(0), reverse=True)
        people = [{"person": id, "name": each.me.name} for id, each in hall.people.items()]
        tables = [summary(header, player) for _, header in attended[:SHOWN]]
        hall.send(client, {"type": "tables", "tables": tables, "people": people[:SHOWN]})
