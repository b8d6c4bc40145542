"""Hints: what the strongest bot would do, from a seat's own view."""

from functools import partial

from tablee import bots
from tablee.engine.game import Json
from tablee.protocol.framing import Refusal
from tablee.protocol.requests import Asked
from tablee_server import play
from tablee_server.botseats import THINK_MS
from tablee_server.client import Client
from tablee_server.hall import Hall
from tablee_server.pool import Job, Pool


class Hints:
    def __init__(self, hall: Hall, pool: Pool) -> None:
        self._hall = hall
        self._pool = pool
        # One hint at a time for each connection, so that hints cannot crowd out the bots' own moves.
        self._waiting: set[Client] = set()

    def ask(self, client: Client, request: Asked) -> None:
        room = play.asked(self._hall, client, request)
        if room is None:
            return
        table = room.table
        update = table.update(request.seat)
        if not table.header.options.get("hints", True):
            raise Refusal("no_hints", "this table plays without hints")
        if not update["legal"]:
            raise Refusal("illegal_action", f"seat {request.seat} is not to act")
        if client in self._waiting:
            raise Refusal("too_fast", "the last hint is still being worked out")
        asked = {"table": table.id, "seat": request.seat, "ask": request.ask}
        question: Json = {"game": table.game.name, "level": bots.levels(table.game.name)[-1], "offers": None}
        question |= {"view": update["view"], "legal": update["legal"], "think_ms": THINK_MS}
        self._hall.send(client, {"type": "hinting", **asked})
        self._waiting.add(client)
        self._pool.submit(Job((table.id, request.seat), question, partial(self._answered, client, asked)))

    def _answered(self, client: Client, asked: Json, answer: Json | None) -> None:
        self._waiting.discard(client)
        if not client.closed:
            hint = {"type": "hint", **asked, "action": answer and answer["action"]}
            self._hall.batch.run(partial(self._hall.send, client, hint))
