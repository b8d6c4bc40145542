"""One table: its seats and its game. It knows no socket and no store."""

from collections.abc import Iterable, Sequence

import msgspec

from tablee import IllegalAction, Record, Result, games
from tablee.engine.errors import quoted
from tablee.engine.game import Json
from tablee.engine.json_types import Event
from tablee.protocol.framing import Refusal
from tablee.records.record import FORMAT, Ended
from tablee_server.header import Header, Seat


class Table:
    def __init__(self, header: Header, setup: Json, actions: list[tuple[int, str]], talk: Iterable[Json] = ()) -> None:
        self.header = header
        self.game = games.get(header.game)
        # It is seldom read, and takes far less memory as text.
        self._setup = msgspec.json.encode(setup)
        self.actions = actions
        self.talk = list(talk)
        self._replay()

    @property
    def id(self) -> str:
        return self.header.id

    @property
    def setup(self) -> Json:
        return msgspec.json.decode(self._setup, type=Json)

    @property
    def playing(self) -> bool:
        return self.header.started and not self.header.finished

    def seat(self, number: int) -> Seat:
        if not 0 <= number < len(self.header.seats):
            raise Refusal("no_such_seat", f"this table's seats are 0 to {len(self.header.seats) - 1}")
        return self.header.seats[number]

    def check_holder(self, player: int, number: int) -> Seat:
        seat = self.seat(number)
        if seat.player != player:
            raise Refusal("not_your_seat", f"seat {number} is not yours")
        return seat

    def check_creator(self, player: int) -> None:
        if self.header.creator != player:
            raise Refusal("not_creator", "only the table's creator may do that")

    def check_unstarted(self) -> None:
        if self.header.started:
            raise Refusal("already_started", "the game has already started")

    def check_started(self) -> None:
        if not self.header.started:
            raise Refusal("not_started", "the game has not started")

    def check_playing(self) -> None:
        self.check_started()
        if self.header.finished:
            raise Refusal("game_over", "the game is over")

    def seat_player(self, number: int, player: int, name: str) -> None:
        seat = self.seat(number)
        if seat.player != player and not self.header.started:
            seat.first_line = len(self.talk)
        seat.player, seat.name, seat.bot, seat.invited = player, name, None, None
        if player not in self.header.holders:
            self.header.holders.append(player)

    def ask(self, seat: int) -> int:
        return self.header.seats[seat].ask_base + self._acted[seat]

    def acted(self, seat: int) -> int:
        """How many of the record's actions are this seat's."""
        return self._acted[seat]

    def to_act(self) -> list[int]:
        return self.state.to_act() if self.playing else []

    def start(self) -> None:
        self.header.started = True
        self.header.finished = self.result() is not None

    def act(self, seat: int, action: str) -> list[Event]:
        try:
            events = self.state.apply(seat, action)
        except IllegalAction as error:
            raise Refusal("illegal_action", str(error)) from None
        self.actions.append((seat, action))
        self._acted[seat] += 1
        self.header.finished = not self.state.to_act()
        return events

    def undo(self, seat: int) -> int:
        """Take the seat's latest action out of the record, and return where it stood."""
        if not self.state.can_undo(seat):
            raise Refusal("cannot_undo", f"seat {quoted(seat)} has nothing that it may take back")
        before = [sorted(self.state.legal(each)) for each in range(len(self.header.seats))]
        index = max(index for index, (actor, _) in enumerate(self.actions) if actor == seat)
        del self.actions[index]
        self._replay()
        for each, held in enumerate(self.header.seats):
            if each == seat:
                held.ask_base += 2
            elif sorted(self.state.legal(each)) != before[each]:
                held.ask_base += 1
        return index

    def resign(self, seat: int) -> None:
        self.header.ended = Ended("resigned", seat)
        self.header.finished = True

    def record(self) -> Record:
        header = self.header
        names = [seat.name or "" for seat in header.seats]
        return Record(FORMAT, header.game, names, self.setup, self.actions, header.rules, header.ended)

    def result(self) -> Result | None:
        return self.record().result(self.state)

    def update(self, seat: int | None) -> Json:
        return self.updates([seat])[0]

    def updates(self, seats: Sequence[int | None], events: Sequence[Event] = ()) -> list[Json]:
        """The only way by which a view or an event leaves the server."""
        state, playing = self.state, self.playing
        result = None if playing else self.result()
        return [
            {
                "type": "update",
                "table": self.header.id,
                "seat": seat,
                "step": len(self.actions),
                "ask": None if seat is None else self.ask(seat),
                "secret": playing and seat is not None and state.secret(seat),
                "can_undo": playing and seat is not None and state.can_undo(seat),
                "view": view,
                "events": self.game.visible(events, seat),
                "legal": state.legal(seat) if playing and seat is not None else [],
                "result": result,
            }
            for seat, view in zip(seats, self.game.views_to_send(state, seats), strict=True)
        ]

    def heard_by(self, seats: Iterable[int]) -> list[Json]:
        first = {seat: self.header.seats[seat].first_line for seat in seats}
        return [
            line
            for index, line in enumerate(self.talk)
            if line["to"] is None or any(end in first and index >= first[end] for end in (line["seat"], line["to"]))
        ]

    def _replay(self) -> None:
        self.state = self.record().replay()
        self._acted = [0] * len(self.header.seats)
        for seat, _ in self.actions:
            self._acted[seat] += 1
