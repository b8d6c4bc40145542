"""One table: its seats, its game and its chat."""

from collections.abc import Iterable, Sequence

import msgspec

from tablee import IllegalAction, Record, Result, State, games
from tablee.engine.errors import quoted
from tablee.engine.json_types import Event, Setup
from tablee.protocol import limits
from tablee.protocol.framing import Refusal
from tablee.protocol.server_messages import ChatLine
from tablee.records.record import FORMAT, Ended
from tablee_server.tables.chat_log import ChatLog
from tablee_server.tables.metadata import Seat, TableMetadata
from tablee_server.tables.slices import Sliced

# An undo replays the game from a copy, which is renewed at most this often.
_CHECKPOINT_ACTIONS = 32


class Table:
    def __init__(self, meta: TableMetadata, setup: Setup, chat: ChatLog | None = None) -> None:
        """Before the first action."""
        self.meta = meta
        self.game = games.get(meta.game)
        # It is seldom read, and takes far less memory as text.
        self._setup = msgspec.json.encode(setup)
        self.actions: list[tuple[int, str]] = []
        self.chat = chat or ChatLog()
        self.state = self.game.start(len(meta.seats), setup, meta.rules)
        self._action_counts = [0] * len(meta.seats)
        # A step that no undo goes back beyond, and the state at it.
        self._checkpoint: tuple[int, State] | None = None

    def replay(self, record: Record) -> Sliced[None]:
        """Bring a new table to the end of its record. May raise IllegalAction."""
        for (seat, action), _ in zip(record.actions, record.play(self.state), strict=True):
            self._note(seat, action)
            yield

    @property
    def memory_bytes(self) -> int:
        """An estimate, fitted to measurements of each game."""
        cards = min(30 * len(self._setup), 60_000 + 3 * len(self._setup))
        orders = 60 * len(self.meta.seats) * self.game.most_legal(self.state)
        return 8000 + cards + 400 * len(self.actions) + 1500 * self.chat.kept + orders

    @property
    def too_large(self) -> bool:
        """Whether a seat has so many legal actions that they are not even listed."""
        return self.playing and self.game.most_legal(self.state) > limits.LEGAL_ACTIONS_ON_A_LINE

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
            seat.first_line = self.chat.count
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
        self._note(seat, action)
        self.meta.finished = not self.state.to_act()
        return events

    def undo(self, seat: int) -> int:
        """Take the seat's latest action out of the record, and return the index that it had."""
        if not self.state.can_undo(seat):
            raise Refusal("cannot_undo", f"seat {quoted(seat)} has nothing that it may take back")
        before = self._legal_sets()
        index = next(index for index in reversed(range(len(self.actions))) if self.actions[index][0] == seat)
        self._take_out(index)
        for each, (held, legal) in enumerate(zip(self.meta.seats, self._legal_sets(), strict=True)):
            if each == seat:
                held.ask_base += 2
            elif legal != before[each]:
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
        return self.chat.readable({seat: self.meta.seats[seat].first_line for seat in seats})

    def _note(self, seat: int, action: str) -> None:
        """Call this when the state has taken an action."""
        self.actions.append((seat, action))
        self._action_counts[seat] += 1
        since = len(self.actions) - (self._checkpoint[0] if self._checkpoint else 0)
        if since >= _CHECKPOINT_ACTIONS and not self.state.can_undo(seat):
            self._checkpoint = len(self.actions), self.state.copy()

    def _take_out(self, index: int) -> None:
        if self._checkpoint and self._checkpoint[0] <= index:
            first, state = self._checkpoint[0], self._checkpoint[1].copy()
        else:
            first, state, self._checkpoint = 0, self.record().start(), None
        seat, _ = self.actions.pop(index)
        self._action_counts[seat] -= 1
        for action in self.actions[first:]:
            state.apply(*action)
        self.state = state

    def _legal_sets(self) -> list[frozenset[str] | None]:
        """None for each seat if they are too many to list."""
        seats = range(len(self.meta.seats))
        return [None if self.too_large else frozenset(self.state.legal(seat)) for seat in seats]
