"""The time that each seat has for its decision."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple

from tablee_server.tables.table import Table


class Deadline(NamedTuple):
    ask: int
    due: float


@dataclass(slots=True)
class TurnTimers:
    # For each seat whose timer runs.
    _running: dict[int, Deadline] = field(default_factory=dict)
    # When each decision was due, by its seat and that seat's number of earlier actions.
    _history: dict[tuple[int, int], float] = field(default_factory=dict)
    _paused_at: float | None = None

    @property
    def ever_ran(self) -> bool:
        return bool(self._history)

    def run(self, table: Table, to_act: list[int], seconds: int, now: float) -> list[int]:
        """Start a timer for each new decision of a person, and return the seats whose time is up."""
        running = {}
        for seat in to_act:
            if not table.meta.seats[seat].bot:
                ask, known = table.ask(seat), self._running.get(seat)
                running[seat] = known if known and known.ask == ask else Deadline(ask, now + seconds)
                self._history[seat, table.action_count(seat)] = running[seat].due
        self._running = running
        return [seat for seat, deadline in running.items() if deadline.due <= now]

    def stop(self) -> None:
        self._running.clear()

    def pause(self, now: float) -> None:
        self._paused_at = now

    def resume(self, now: float) -> None:
        if self._paused_at is not None:
            pause, self._paused_at = now - self._paused_at, None
            self._running = {seat: Deadline(ask, due + pause) for seat, (ask, due) in self._running.items()}
            self._history = {decision: due + pause for decision, due in self._history.items()}

    def checkpoint(self) -> Callable[[], None]:
        """A function that undoes the next pause or resumption."""
        before = dict(self._running), self._history, self._paused_at

        def restore() -> None:
            self._running, self._history, self._paused_at = before

        return restore

    def time_left(self, now: float) -> dict[str, float]:
        now = self._unless_paused(now)
        return {str(seat): round(max(0.0, deadline.due - now), 1) for seat, deadline in self._running.items()}

    def timed_out(self, seat: int, now: float) -> bool:
        return seat in self._running and self._running[seat].due <= now

    def undo_expired(self, table: Table, seat: int, now: float) -> bool:
        """An action is final once its time is up. Otherwise undoing and acting again would stall a timer for ever."""
        due = self._history.get((seat, table.action_count(seat) - 1))
        return due is not None and due <= self._unless_paused(now)

    def restore_deadline(self, table: Table, seat: int) -> None:
        """After an undo, the decision has the deadline that it first had."""
        if (due := self._history.get((seat, table.action_count(seat)))) is not None:
            self._running[seat] = Deadline(table.ask(seat), due)

    def _unless_paused(self, now: float) -> float:
        return now if self._paused_at is None else self._paused_at
