"""One table: its seats, its game and its chat."""

import time
from collections.abc import Iterable, Sequence
from typing import cast

import msgspec

from tablee import IllegalAction, Record, Result, State, games
from tablee.engine.errors import quoted
from tablee.engine.json_types import Event, Progress, Setup, View
from tablee.engine.view_cache import Fields, ViewCache
from tablee.protocol import limits
from tablee.protocol.framing import Refusal
from tablee.protocol.server_messages import ChatLine
from tablee.records.record import FORMAT, Ended
from tablee_server.tables.chat_log import ChatLog
from tablee_server.tables.metadata import NOBODY, Seat, TableMetadata
from tablee_server.tables.slices import Sliced

# An undo replays the game from a copy, which is renewed at most this often.
_CHECKPOINT_ACTIONS = 32
_PAGE_BYTES = 2**16


class Table:
    def __init__(self, meta: TableMetadata, setup: Setup, chat: ChatLog | None = None) -> None:
        """Before the first action."""
        self.meta = meta
        self.game = games.get(meta.game)
        # It is seldom read, and takes far less memory as text.
        self._setup = msgspec.json.encode(setup)
        self._card_bytes = min(30 * len(self._setup), 60_000 + 3 * len(self._setup))
        self.actions: list[tuple[int, str]] = []
        self.chat = chat or ChatLog()
        self.state = self.game.start(len(meta.seats), setup, meta.rules)
        self._action_counts = [0] * len(meta.seats)
        # A step that no undo goes back beyond, and the state at it.
        self._checkpoint: tuple[int, State] | None = None
        self._standing: tuple[Progress | None, list[int]] | None = None
        self._view_cache = ViewCache(encodes=True)

    def replay(self, record: Record) -> Sliced[None]:
        """Bring a new table to the end of its record. May raise IllegalAction."""
        for (seat, action), _ in zip(record.actions, record.play(self.state), strict=True):
            self._note(seat, action)
            yield

    @property
    def memory_bytes(self) -> int:
        """An estimate, fitted to measurements of each game."""
        orders = 60 * len(self.meta.seats) * self.game.most_legal(self.state)
        return 8000 + self._card_bytes + 400 * len(self.actions) + 1500 * self.chat.kept + orders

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
    def setup_text(self) -> str:
        return self._setup.decode()

    @property
    def playing(self) -> bool:
        return self.meta.started and not self.meta.finished

    def seat(self, number: int) -> Seat:
        if not 0 <= number < len(self.meta.seats):
            raise Refusal("no_such_seat", f"this table's seats are 0 to {len(self.meta.seats) - 1}")
        return self.meta.seats[number]

    def is_holder(self, player: int, number: int) -> bool:
        return 0 <= number < len(self.meta.seats) and self.meta.seats[number].player == player

    def check_holder(self, player: int, number: int) -> Seat:
        seat = self.seat(number)
        if seat.player != player:
            raise Refusal("not_your_seat", f"seat {number} is not yours")
        return seat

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
        if player not in (seat.player, seat.invited) and not self.meta.started:
            seat.first_line, seat.colour = self.chat.count, None
        seat.invited_name, seat.declined, seat.resigned = None, False, None
        if self.meta.creator == NOBODY:
            self.meta.creator = player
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

    def views(self, seats: Sequence[int | None]) -> tuple[Fields, Sequence[Fields]]:
        """Only to be compared and encoded: the fields that these seats' views have in common, and the rest of each."""
        return self.game.views_to_send(self.state, seats, self._view_cache)

    def view(self, seat: int) -> View:
        """Only to be encoded. Parts of it are JSON text already."""
        common, (own,) = self.views([seat])
        return cast(View, {**common, **own})

    def start(self) -> None:
        self.meta.started = True
        self._note_end()

    def act(self, seat: int, action: str) -> Sequence[Event]:
        try:
            events = self.state.apply(seat, action)
        except IllegalAction as error:
            raise Refusal("illegal_action", str(error)) from None
        self._note(seat, action)
        if not self.state.to_act():
            self._note_end()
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
        self._note_end()

    def record(self) -> Record:
        meta = self.meta
        names = [seat.name or "" for seat in meta.seats]
        return Record(FORMAT, meta.game, names, self.setup, self.actions, meta.rules, meta.ended)

    def result(self) -> Result | None:
        return self.record().result(self.state) if self.meta.ended else self.state.result()

    def chat_for(self, seats: Iterable[int]) -> list[ChatLine]:
        """The lines that the holder of these seats may read."""
        return self.chat.readable({seat: self.meta.seats[seat].first_line for seat in seats})

    def standing(self) -> tuple[Progress | None, list[int]]:
        """How far the game has come, and the scores. The lobby asks for these of every table, again and again."""
        if self._standing is None:
            view = self.state.view(None)
            self._standing = self.game.progress(view), [player["score"] for player in view["players"]]
        return self._standing

    def history(self, seat: int | None, start: int) -> Sliced[tuple[View, list[list[Event]], bool]]:
        """The seat's first view, a page of what it was told from step `start` on, and whether there is more."""
        record = msgspec.structs.replace(self.record(), actions=self.actions[:])
        state, page, size = record.start(), list[list[Event]](), 0
        first_view = state.view(seat)
        for step, events in enumerate(record.play(state)):
            if size > _PAGE_BYTES:
                return first_view, page, True
            if step >= start:
                page.append(self.game.visible(events, seat))
                size += len(msgspec.json.encode(page[-1]))
            yield
        return first_view, page, False

    def _note_end(self) -> None:
        if result := self.result():
            self.meta.finished, self.meta.result, self.meta.finished_at = True, result, time.time()

    def _note(self, seat: int, action: str) -> None:
        """Call this when the state has taken an action."""
        self.actions.append((seat, action))
        self._action_counts[seat] += 1
        self._standing = None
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
        self.state, self._standing, self._view_cache = state, None, ViewCache(encodes=True)

    def _legal_sets(self) -> list[frozenset[str] | None]:
        """None for each seat if they are too many to list."""
        seats = range(len(self.meta.seats))
        return [None if self.too_large else frozenset(self.state.legal(seat)) for seat in seats]
