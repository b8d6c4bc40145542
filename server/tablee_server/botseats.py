"""The seats that bots play: their own, those they stand in for, and decisions whose timer ran out."""

import random
from contextlib import suppress
from functools import partial

import msgspec

from tablee.engine.game import Json
from tablee.protocol.framing import Refusal
from tablee.protocol.limits import OFFERS_AT_ONCE
from tablee.protocol.requests import Offer
from tablee_server import play, talk
from tablee_server.hall import Hall
from tablee_server.pool import Job, Pool
from tablee_server.room import Room

THINK_MS = 1000


class BotSeats:
    def __init__(self, hall: Hall, pool: Pool) -> None:
        self._hall = hall
        self._pool = pool
        self._thinking: set[tuple[str, int]] = set()
        # Seats that have been addressed, and have not yet had the chance to answer.
        self._addressed: set[tuple[str, int]] = set()
        hall.on_play = self.wake

    def wake(self, room: Room) -> None:
        """Run the timers, and set thinking whichever bots have something to do. With nobody present, all pauses."""
        table = room.table
        if not table.playing:
            room.deadlines.clear()
        if not room.present or not table.playing:
            return
        to_act = table.to_act()
        late = self._run_timers(room, to_act) if table.header.options.get("timer") else ()
        for number, seat in enumerate(table.header.seats):
            if seat.bot or number in late:
                key = (table.id, number)
                if key not in self._thinking and (number in to_act or key in self._addressed):
                    self._think(room, number, retry=True)

    def heard(self, room: Room, speaker: int | None, to: int | None) -> None:
        for number, seat in enumerate(room.table.header.seats):
            if seat.bot and number != speaker and to in (None, number) and room.table.playing:
                self._addressed.add((room.table.id, number))
        self.wake(room)

    def _run_timers(self, room: Room, to_act: list[int]) -> list[int]:
        table, now = room.table, self._hall.clock.now()
        running = {}
        for seat in to_act:
            if not table.header.seats[seat].bot:
                ask, known = table.ask(seat), room.deadlines.get(seat)
                running[seat] = known if known and known[0] == ask else (ask, now + table.header.options["timer"])
                room.dues[seat, table.acted(seat)] = running[seat][1]
        room.deadlines = running
        return [seat for seat, (_, due) in running.items() if due <= now]

    def _think(self, room: Room, number: int, retry: bool) -> None:
        table, key = room.table, (room.table.id, number)
        level, update = table.seat(number).bot, table.update(number)
        offers = [
            {"seat": line["seat"], "to": line["to"], "step": line["step"], **line["offer"]}
            for line in table.heard_by([number])
            if "offer" in line
        ]
        question = {
            "game": table.game.name,
            "level": level or play.STAND_IN,
            "view": update["view"],
            "legal": update["legal"],
            # A bot that makes one late decision for a person does not speak in their name.
            "offers": offers if level else None,
            "think_ms": THINK_MS,
        }
        self._thinking.add(key)
        self._addressed.discard(key)

        def answered(answer: Json | None) -> None:
            self._thinking.discard(key)
            if answer is not None and answer.get("action", "") not in (update["legal"] or [None]):
                # A bot that breaks the rules would be asked again for ever.
                answer = None
            self._hall.batch.run(partial(self._play, table.id, number, update["ask"], answer, retry))

        self._pool.submit(Job(key, question, answered))

    def _play(self, id: str, number: int, ask: int, answer: Json | None, retry: bool) -> None:
        room = self._hall.room(id)
        table = room.table
        seat = table.seat(number)
        timed_out = room.deadlines.get(number, (0, float("inf")))[1] <= self._hall.clock.now()
        if table.playing and room.present and table.ask(number) == ask and (seat.bot or timed_out):
            legal = table.state.legal(number)
            if answer is None and legal and retry:
                self._think(room, number, retry=False)
                return
            if answer is None:
                # Two workers have failed on this decision, and the table must go on.
                answer = {"offers": [], "action": random.choice(legal) if legal else None}
            self._thinking.add((id, number))
            try:
                self._speak(room, number, answer["offers"])
            finally:
                self._thinking.discard((id, number))
            if answer["action"] in legal:
                play.apply(self._hall, room, number, answer["action"])
                return
        self.wake(room)

    def _speak(self, room: Room, number: int, offers: list[Json]) -> None:
        for offer in offers[:OFFERS_AT_ONCE]:
            with suppress(Refusal, msgspec.ValidationError):
                name, to = room.table.seat(number).name, offer.get("to")
                talk.post(self._hall, room, number, name, to, None, msgspec.convert(offer, Offer))
                self.heard(room, number, to)
