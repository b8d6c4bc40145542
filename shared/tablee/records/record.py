"""The record: a saved game, a replay and a bug report in one JSON file."""

import errno
import os
from collections.abc import Iterator, Sequence
from os import PathLike
from pathlib import Path
from typing import Literal

import msgspec

from tablee import games
from tablee.engine.data_problems import unknown_format
from tablee.engine.errors import CodedError, IllegalAction, InvalidRecord, Problem, quoted
from tablee.engine.game import Result, State
from tablee.engine.json_types import Event, Setup
from tablee.engine.msgspec_errors import msgspec_errors_as
from tablee.records import problems
from tablee.system.decoding import decode_json
from tablee.system.files import write_whole

FORMAT = 1
MAX_BYTES = 16 * 2**20
_NAME_SHOWN = 40


class Ended(msgspec.Struct, frozen=True):
    """An early end, by a player's choice and not by the rules."""

    reason: Literal["resigned"]
    seat: int


class Record(msgspec.Struct, omit_defaults=True):
    format: int
    game: str
    players: list[str]
    setup: Setup
    actions: list[tuple[int, str]]
    rules: int = 1
    ended: Ended | None = None

    def start(self) -> State:
        """The state before the first action. May raise InvalidSetup."""
        return games.get(self.game).start(len(self.players), self.setup, self.rules)

    def play(self, state: State) -> Iterator[Sequence[Event]]:
        """Apply the actions to a state from `start`, and yield the events of each. May raise IllegalAction."""
        for number, (seat, action) in enumerate(self.actions, 1):
            try:
                events = state.apply(seat, action)
            except IllegalAction:
                raise IllegalAction(self._illegal_move(number, state.to_act())) from None
            yield events

    def replay(self) -> State:
        """The state after the last action."""
        state = self.start()
        for _ in self.play(state):
            pass
        return state

    def result(self, state: State) -> Result | None:
        """The result of the replayed state, or else of the resignation that cut the game short."""
        result = state.result()
        if result is None and self.ended is not None:
            scores = [player["score"] for player in state.view(None)["players"]]
            others = [seat for seat in range(len(scores)) if seat != self.ended.seat]
            best = max(scores[seat] for seat in others)
            return Result(scores, [seat for seat in others if scores[seat] == best], self.ended.reason)
        return result

    def _illegal_move(self, number: int, to_act: list[int]) -> Problem:
        seat, action = self.actions[number - 1]
        names = [name[:_NAME_SHOWN] for name in self.players]
        if not to_act:
            return problems.MoveAfterEnd(number, quoted(action))
        if seat not in range(len(names)):
            return problems.MoveByUnknownSeat(number, quoted(action), quoted(seat))
        if seat not in to_act:
            return problems.MoveOutOfTurn(number, quoted(action), seat, names[seat], [names[each] for each in to_act])
        return problems.MoveNotAllowed(number, quoted(action), seat, names[seat])


def parse_record(data: object) -> Record:
    """Check the shape of decoded JSON. The set-up and the actions are checked by replaying."""
    if not isinstance(data, dict) or "format" not in data:
        raise InvalidRecord(problems.NoFormat())
    if isinstance(data["format"], int) and data["format"] != FORMAT:
        raise InvalidRecord(unknown_format(data["format"], FORMAT))
    if data.get("rules") is None:
        data = data | {"rules": 1}
    with msgspec_errors_as(InvalidRecord):
        record = msgspec.convert(data, Record)
        # Text that cannot be written out would fail later, in a save.
        msgspec.json.encode(record)
    if record.game not in games.names():
        raise InvalidRecord(problems.UnknownGame(quoted(record.game), ", ".join(games.names())))
    if record.ended and not 0 <= record.ended.seat < len(record.players):
        raise InvalidRecord(problems.EndedByUnknownSeat(quoted(record.ended.seat)))
    return record


def read_record(path: str | PathLike[str]) -> Record:
    """Read a record file. May raise InvalidRecord or OSError."""
    if Path(path).is_dir():
        # Windows would say that access is denied.
        raise IsADirectoryError(errno.EISDIR, os.strerror(errno.EISDIR), os.fspath(path))
    with Path(path).open("rb") as file:
        content = file.read(MAX_BYTES + 1)
    if len(content) > MAX_BYTES:
        raise InvalidRecord(problems.FileTooLarge(MAX_BYTES // 2**20))
    try:
        data = decode_json(content)
    except CodedError as error:
        raise InvalidRecord(error.problem) from None
    if data is None:
        raise InvalidRecord(problems.EmptyFile())
    return parse_record(data)


def encode_record(record: Record) -> bytes:
    return msgspec.json.encode(record) + b"\n"


def write_record(record: Record, path: str | PathLike[str]) -> None:
    """Write a record file. A failure leaves any older file whole."""
    write_whole(Path(path), encode_record(record))
