"""One table: its seats, its game and its chat."""

from collections.abc import Iterable, Sequence

import msgspec

from tablee import IllegalAction, Record, Result, games
from tablee.engine.errors import quoted
from tablee.engine.json_types import Event, Setup
from tablee.protocol.framing import Refusal
from tablee.protocol.server_messages import ChatLine
from tablee.records.record import FORMAT, Ended
from tablee_server.tables.metadata import Seat, TableMetadata


class Table:
    def __init__(
        self, meta: TableMetadata, setup: Setup, actions: list[tuple[int, str]], chat: Iterable[ChatLine] = ()
    ) -> None:
        self.meta = meta
        self.game = games.get(meta.game)
        # It is seldom read, and takes far less memory as text.
        self._setup = msgspec.json.encode(setup)
        self.actions = actions
        self.chat = list(chat)
        self._replay()

    @property
    def id(self) -> str:
        return self.meta.id

    @property
    def setup(self) -> Setup:
        return msgspec.json.decode(self._setup, type=dict[str, object])

    @property
    def playing(self) -> bool:
        return self.meta.started and not self.meta.finished

    def seat(self, number: int) -> Seat:
        if not 0 <= number < len(self.meta.seats):
            raise Refusal("no_such_seat", f"this table's seats are 0 to {len(self.meta.seats) - 1}")
        return self.meta.seats[number]

    def check_holder(self, player: int, number: int) -> Seat:
        seat = self.seat(number)
        if seat.player != player:
            raise Refusal("not_your_seat", f"seat {number} is not yours")
        return seat

    def check_creator(self, player: int) -> None:
        if self.meta.creator != player:
            raise Refusal("not_creator", "only the table's creator may do that")

    def check_unstarted(self) -> None:
        if self.meta.started:
            raise Refusal("already_started", "the game has already started")

    def check_started(self) -> None:
        if not self.meta.started:
            raise Refusal("not_started", "the game has not started")

    def check_playing(self) -> None:
        self.check_started()
        if self.meta.finished:
            raise Refusal("game_over", "the game is over")

    def seat_player(self, number: int, player: int, name: str) -> None:
        seat = self.seat(number)
        if seat.player != player and not self.meta.started:
            seat.first_line = len(self.chat)
        seat.player, seat.name, seat.bot, seat.invited = player, name, None, None
        if player not in self.meta.holders:
            self.meta.holders.append(player)

    def ask(self, seat: int) -> int:
        return self.meta.seats[seat].ask_base + self._action_counts[seat]

    def action_count(self, seat: int) -> int:
        """How many of the record's actions are this seat's."""
        return self._action_counts[seat]

    def to_act(self) -> list[int]:
        return self.state.to_act() if self.playing else []

    def start(self) -> None:
        self.meta.started = True
        self.meta.finished = self.result() is not None

    def act(self, seat: int, action: str) -> Sequence[Event]:
        try:
            events = self.state.apply(seat, action)
        except IllegalAction as error:
            raise Refusal("illegal_action", str(error)) from None
        self.actions.append((seat, action))
        self._action_counts[seat] += 1
        self.meta.finished = not self.state.to_act()
        return events

    def undo(self, seat: int) -> int:
        """Take the seat's latest action out of the record, and return the index that it had."""
        if not self.state.can_undo(seat):
            raise Refusal("cannot_undo", f"seat {quoted(seat)} has nothing that it may take back")
        before = [sorted(self.state.legal(each)) for each in range(len(self.meta.seats))]
        index = max(index for index, (actor, _) in enumerate(self.actions) if actor == seat)
        del self.actions[index]
        self._replay()
        for each, held in enumerate(self.meta.seats):
            if each == seat:
                held.ask_base += 2
            elif sorted(self.state.legal(each)) != before[each]:
                held.ask_base += 1
        return index

    def resign(self, seat: int) -> None:
        self.meta.ended = Ended("resigned", seat)
        self.meta.finished = True

    def record(self) -> Record:
        meta = self.meta
        names = [seat.name or "" for seat in meta.seats]
        return Record(FORMAT, meta.game, names, self.setup, self.actions, meta.rules, meta.ended)

    def result(self) -> Result | None:
        return self.record().result(self.state)

    def chat_for(self, seats: Iterable[int]) -> list[ChatLine]:
        """The lines that the holder of these seats may read."""
        first = {seat: self.meta.seats[seat].first_line for seat in seats}
        return [
            line
            for index, line in enumerate(self.chat)
            if line["to"] is None or any(end in first and index >= first[end] for end in (line["seat"], line["to"]))
        ]

    def _replay(self) -> None:
        self.state = self.record().replay()
        self._action_counts = [0] * len(self.meta.seats)
        for seat, _ in self.actions:
            self._action_counts[seat] += 1
