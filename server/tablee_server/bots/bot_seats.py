"""The seats that bots play: their own, those they stand in for, and decisions whose timer ran out."""

import random
from collections.abc import Sequence
from contextlib import suppress
from functools import partial

import msgspec

from tablee.engine.json_types import Offer
from tablee.protocol import requests
from tablee.protocol.framing import Refusal
from tablee.protocol.limits import OFFERS_AT_ONCE
from tablee.protocol.offers import offers_in
from tablee_server.bots.job_queue import Job
from tablee_server.bots.worker_messages import BotAnswer, BotRequest
from tablee_server.bots.worker_pool import WorkerPool
from tablee_server.live.context import Context
from tablee_server.live.live_table import LiveTable
from tablee_server.live.move_recording import record_move
from tablee_server.live.table_chat import post_line

THINK_MS = 1000
STAND_IN_LEVEL = "normal"


class BotSeats:
    def __init__(self, context: Context, pool: WorkerPool) -> None:
        self._context = context
        self._pool = pool
        self._thinking: set[tuple[str, int]] = set()
        # Seats that have been sent an offer, and have not yet had the chance to answer.
        self._addressed: set[tuple[str, int]] = set()
        context.hooks.table_changed = self.wake

    def wake(self, live: LiveTable) -> None:
        """Run the timers, and start each bot that has something to do. Nothing runs while nobody is present."""
        table = live.table
        if not table.playing:
            live.timers.stop()
            return
        seconds = table.meta.timer_seconds
        if not live.present or not (seconds or table.meta.has_bots()) or table.too_large:
            return
        to_act = table.to_act()
        late = live.timers.run(table, to_act, seconds, self._context.clock.now()) if seconds else ()
        for number, seat in enumerate(table.meta.seats):
            if seat.bot or number in late:
                key = (table.id, number)
                talks_only = _waits_for_people(live, number)
                is_due = number in to_act and not (talks_only and live.talked.get(number) == table.ask(number))
                if key not in self._thinking and (is_due or key in self._addressed):
                    self._think(live, number, retry=True)

    def offer_made(self, live: LiveTable, speaker: int | None, to: int | None) -> None:
        for number, seat in enumerate(live.table.meta.seats):
            if seat.bot and number != speaker and to in (None, number) and live.table.playing:
                self._addressed.add((live.table.id, number))
        self.wake(live)

    def _think(self, live: LiveTable, number: int, retry: bool) -> None:
        table, key = live.table, (live.table.id, number)
        level, ask = table.seat(number).bot, table.ask(number)
        actions = table.state.legal(number) if table.playing else []
        legal = [] if _waits_for_people(live, number) else actions
        live.talked[number] = table.ask(number) if actions else None
        request: BotRequest = {
            "game": table.game.name,
            "level": level or STAND_IN_LEVEL,
            "view": table.view(number),
            "legal": legal,
            # A bot that makes one late decision for a person makes no offer in their name.
            "offers": offers_in(table.chat_for([number])) if level else None,
            "think_ms": THINK_MS,
        }
        self._thinking.add(key)
        self._addressed.discard(key)

        def answered(answer: BotAnswer | None) -> None:
            self._thinking.discard(key)
            allowed: Sequence[str | None] = legal or (None,)
            if answer is not None and answer["action"] not in allowed:
                # A bot that breaks the rules would be asked again for ever.
                answer = None
            self._context.commits.run(partial(self._play, table.id, number, ask, answer, retry))

        players = [live.present[seat.player] for seat in table.meta.seats if seat.player in live.present]
        payer = players[0] if players else next(iter(live.present.values()))
        wanted = partial(self._is_attended, table.id)
        self._pool.submit(Job(key, request, answered, payer.address, payer.me.id, bool(players), wanted))

    def _is_attended(self, id: str) -> bool:
        live = self._context.tables.loaded.get(id)
        return live is not None and bool(live.present)

    def _play(self, id: str, number: int, ask: int, answer: BotAnswer | None, retry: bool) -> None:
        if not self._is_attended(id):
            return
        live = self._context.tables.get(id)
        table = live.table
        seat = table.seat(number)
        timed_out = live.timers.timed_out(number, self._context.clock.now())
        if table.playing and table.ask(number) == ask and (seat.bot or timed_out):
            legal = [] if _waits_for_people(live, number) else table.state.legal(number)
            if answer is None and legal and retry:
                self._think(live, number, retry=False)
                return
            if answer is None:
                # Two workers have failed on this decision, and the game must go on.
                answer = {"offers": [], "action": random.choice(legal) if legal else None}
            self._thinking.add((id, number))
            try:
                self._post_offers(live, number, answer["offers"])
            finally:
                self._thinking.discard((id, number))
            if (action := answer["action"]) is not None and action in legal:
                record_move(self._context, live, number, table.act(number, action))
                return
        self.wake(live)

    def _post_offers(self, live: LiveTable, number: int, offers: list[Offer]) -> None:
        for offer in offers[:OFFERS_AT_ONCE]:
            with suppress(Refusal, msgspec.ValidationError):
                name, to = live.table.seat(number).name or "", offer.get("to")
                post_line(self._context, live, number, name, to, msgspec.convert(offer, requests.Offer))
                self.offer_made(live, number, to)


def _waits_for_people(live: LiveTable, number: int) -> bool:
    """A bot that had sealed its order could no longer be talked round."""
    table, seats = live.table, live.table.meta.seats
    if not (table.game.bargains and seats[number].bot and table.state.secret(number)):
        return False
    people = [live.present.get(seats[seat].player or 0) for seat in table.to_act() if not seats[seat].bot]
    return any(client and client.bargains for client in people)
