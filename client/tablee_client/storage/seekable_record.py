"""A record that quickly gives the state after any move."""

from collections.abc import Iterator, Sequence
from pathlib import Path

import msgspec

from tablee import InvalidRecord, Record, State, read_record
from tablee.records.problems import PipeOrDevice

_COPY_EVERY = 32


class SeekableRecord:
    def __init__(self, record: Record, bots: Sequence[str | None] = ()) -> None:
        """`bots` has each seat's level or rival, if those are known. May raise InvalidSetup or IllegalAction."""
        self.record, self.bots = record, bots
        state = record.start()
        self._copies = [state.copy()]
        for number, _events in enumerate(record.play(state), 1):
            if number % _COPY_EVERY == 0:
                self._copies.append(state.copy())
        self.result = record.result(state)
        self._played_out = not state.to_act()

    @property
    def last(self) -> int:
        return len(self.record.actions)

    def state_at(self, step: int) -> State:
        """The state after that many moves. The caller may change it."""
        state = self._copies[step // _COPY_EVERY].copy()
        for seat, action in self.record.actions[step - step % _COPY_EVERY : step]:
            state.apply(seat, action)
        return state

    def scores(self) -> Iterator[list[int]]:
        """Every seat's score, at the start and after each move. It is lazy, since a whole game takes several frames."""
        state = self.state_at(0)
        yield _scores(state)
        for seat, action in self.record.actions:
            state.apply(seat, action)
            yield _scores(state)

    def seat_of(self, name: str) -> int:
        """The first seat, if nobody has that name."""
        return self.record.players.index(name) if name in self.record.players else 0

    def can_go_on_from(self, step: int) -> bool:
        return step < self.last or not self._played_out

    def cut_at(self, step: int) -> Record:
        """The game as it stood after that many moves, before any resignation."""
        return msgspec.structs.replace(self.record, actions=self.record.actions[:step], ended=None)


def read_seekable_record(path: Path) -> SeekableRecord:
    """May raise OSError or ValueError."""
    if path.exists() and not path.is_file() and not path.is_dir():
        # Reading a pipe or a device could freeze the window.
        raise InvalidRecord(PipeOrDevice())
    return SeekableRecord(read_record(path))


def _scores(state: State) -> list[int]:
    return [player["score"] for player in state.view(None)["players"]]
