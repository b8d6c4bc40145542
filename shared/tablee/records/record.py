"""The record: a saved game, a replay and a bug report in one JSON file."""

import errno
import os
from collections.abc import Iterator, Sequence
from os import PathLike
from pathlib import Path
from typing import Literal

import msgspec

from tablee import games
from tablee.engine.errors import IllegalAction, InvalidRecord, clipped, quoted
from tablee.engine.game import Result, State
from tablee.engine.json_types import Event, Setup
from tablee.system.files import decode_json, write_whole

FORMAT = 1
MAX_BYTES = 16 * 2**20


class Ended(msgspec.Struct, frozen=True):
    """An end that the rules did not bring."""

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
            except IllegalAction as error:
                raise IllegalAction(f"action {number}: {error}") from None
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


def parse_record(data: object) -> Record:
    """Check the shape of decoded JSON. The set-up and the actions are checked by replaying."""
    if not isinstance(data, dict) or "format" not in data:
        raise InvalidRecord('not a record: expected a JSON object with a "format"')
    if isinstance(data["format"], int) and data["format"] != FORMAT:
        raise InvalidRecord(f"record format {quoted(data['format'])} is unknown: this version reads format {FORMAT}")
    if data.get("rules") is None:
        data = data | {"rules": 1}
    try:
        record = msgspec.convert(data, Record)
        msgspec.json.encode(record)
        games.get(record.game)
    except (msgspec.ValidationError, LookupError) as error:
        raise InvalidRecord(clipped(f"bad record: {error}")) from None
    except (UnicodeError, RecursionError):
        raise InvalidRecord("bad record: it holds broken text, or is nested too deeply") from None
    if record.ended and not 0 <= record.ended.seat < len(record.players):
        raise InvalidRecord(f"bad record: it was ended by seat {record.ended.seat}, which does not exist")
    return record


def read_record(path: str | PathLike[str]) -> Record:
    """Read a record file. May raise InvalidRecord or OSError."""
    if Path(path).is_dir():
        # Windows would say that access is denied.
        raise IsADirectoryError(errno.EISDIR, os.strerror(errno.EISDIR), os.fspath(path))
    with Path(path).open("rb") as file:
        content = file.read(MAX_BYTES + 1)
    if len(content) > MAX_BYTES:
        raise InvalidRecord(f"not a record: larger than {MAX_BYTES // 2**20} MiB")
    try:
        data = decode_json(content)
    except (ValueError, RecursionError) as error:
        raise InvalidRecord(f"not valid JSON: {error}") from error
    if data is None:
        raise InvalidRecord("not a record: the file is empty")
    return parse_record(data)


def encode_record(record: Record) -> bytes:
    return msgspec.json.encode(record) + b"\n"


def write_record(record: Record, path: str | PathLike[str]) -> None:
    """Write a record file. A failure leaves any older file whole."""
    write_whole(Path(path), encode_record(record))
