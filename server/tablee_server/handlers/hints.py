"""`hint`: what the strongest bot would do, from a seat's own view."""

from functools import partial

from tablee import bots
from tablee.protocol.framing import Refusal
from tablee.protocol.requests import AtDecision
from tablee.protocol.server_messages import HintReply, HintStarted
from tablee_server.bots.bot_seats import THINK_MS
from tablee_server.bots.job_queue import Job
from tablee_server.bots.worker_messages import BotAnswer, BotRequest
from tablee_server.bots.worker_pool import WorkerPool
from tablee_server.clients.connected_client import Client
from tablee_server.handlers.play import table_if_current
from tablee_server.live.context import Context
from tablee_server.live.group_commit import too_large


class Hints:
    def __init__(self, context: Context, pool: WorkerPool) -> None:
        self._context = context
        self._pool = pool
        # One hint at a time for each connection, so that hints cannot crowd out the bots' own moves.
        self._waiting: set[Client] = set()

    def hint(self, client: Client, request: AtDecision) -> None:
        live = table_if_current(self._context, client, request)
        if live is None:
            return
        table, seat = live.table, request.seat
        if table.too_large:
            raise too_large(table.id)
        legal = table.state.legal(seat)
        if not table.meta.allows_hints:
            raise Refusal("no_hints", "this table plays without hints")
        if not legal:
            raise Refusal("illegal_action", f"seat {seat} is not to act")
        if client in self._waiting:
            raise Refusal("too_fast", "the last hint is still being worked out")
        bot_request: BotRequest = {
            "game": table.game.name,
            "level": bots.levels(table.game.name)[-1],
            "view": table.view(seat),
            "legal": legal,
            "offers": None,
            "think_ms": THINK_MS,
            "whole_turn": True,
        }
        started: HintStarted = {"type": "hinting", "table": table.id, "seat": seat, "ask": table.ask(seat)}
        self._context.send(client, started)
        self._waiting.add(client)
        answered = partial(self._answered, client, started)
        self._pool.submit(
            Job((table.id, seat), bot_request, answered, client.address, client.me.id, True, lambda: not client.closed)
        )

    def _answered(self, client: Client, started: HintStarted, answer: BotAnswer | None) -> None:
        self._waiting.discard(client)
        if not client.closed:
            hint: HintReply = {
                "type": "hint",
                "table": started["table"],
                "seat": started["seat"],
                "ask": started["ask"],
                "action": None if answer is None else answer["action"],
                "plan": [] if answer is None else answer.get("plan", []),
            }
            self._context.commits.run(partial(self._send, client, hint))

    def _send(self, client: Client, hint: HintReply) -> None:
        self._context.send(client, hint)
