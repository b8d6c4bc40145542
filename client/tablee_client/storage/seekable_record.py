"""A record that can be wound to any move."""

from collections.abc import Iterator
from pathlib import Path

import msgspec

from tablee import IllegalAction, InvalidRecord, Record, State, read_record

_COPY_EVERY = 32


class IllegalMove(IllegalAction):
    """The first move of a record that the rules refuse. Moves count from 1."""

    def __init__(self, record: Record, number: int, to_act: list[int]) -> None:
        super().__init__(f"action {number} is illegal")
        self.number = number
        self.seat, self.action = record.actions[number - 1]
        self.names = record.players
        self.to_act = to_act


class SeekableRecord:
    def __init__(self, record: Record) -> None:
        """May raise InvalidSetup or IllegalMove."""
        self.record = record
        state = record.start()
        self._copies = [state.copy()]
        for number, (seat, action) in enumerate(record.actions, 1):
            try:
                state.apply(seat, action)
            except IllegalAction:
                raise IllegalMove(record, number, state.to_act()) from None
            if number % _COPY_EVERY == 0:
                self._copies.append(state.copy())
        self.result = record.result(state)
        self._played_out = not state.to_act()

    @property
    def last(self) -> int:
        return len(self.record.actions)

    def state_at(self, step: int) -> State:
        """A state of the caller's own, after that many moves."""
        state = self._copies[step // _COPY_EVERY].copy()
        for seat, action in self.record.actions[step - step % _COPY_EVERY : step]:
            state.apply(seat, action)
        return state

    def scores(self) -> Iterator[list[int]]:
        """Every seat's, at the start and after each move. All of them take several frames' time."""
        state = self.state_at(0)
        yield _scores(state)
        for seat, action in self.record.actions:
            state.apply(seat, action)
            yield _scores(state)

    def can_go_on_from(self, step: int) -> bool:
        return step < self.last or not self._played_out

    def cut_at(self, step: int) -> Record:
        """The game as it stood after that many moves, before any resignation."""
        return msgspec.structs.replace(self.record, actions=self.record.actions[:step], ended=None)


def read_seekable_record(path: Path) -> SeekableRecord:
    """May raise OSError or ValueError."""
    if path.exists() and not path.is_file() and not path.is_dir():
        # Reading a pipe or a device could freeze the window.
        raise InvalidRecord("not a record")
    return SeekableRecord(read_record(path))


def _scores(state: State) -> list[int]:
    return [player["score"] for player in state.view(None)["players"]]
