"""The finished games of one data folder, which all its windows share."""

import sqlite3
import time
from collections.abc import Container, Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Annotated, NamedTuple

import msgspec

from tablee import InvalidRecord, Record, Result
from tablee.records.record import parse_record
from tablee_client.language import _
from tablee_client.storage.game_notes import GameNotes

_VERSION = 1
_BUSY_SECONDS = 2
_MOST_SEATS = 6
# A deleted game keeps its row in `games`, so that its server cannot bring it back.
_SCHEMA = f"""
BEGIN IMMEDIATE;
CREATE TABLE IF NOT EXISTS games (
    id INTEGER PRIMARY KEY, server TEXT, table_id TEXT, time REAL, summary BLOB, UNIQUE (server, table_id));
CREATE TABLE IF NOT EXISTS records (id INTEGER PRIMARY KEY, record BLOB);
CREATE TABLE IF NOT EXISTS seats (id INTEGER, seat INTEGER, game TEXT, name TEXT, won INTEGER, PRIMARY KEY (id, seat));
PRAGMA user_version = {_VERSION};
COMMIT;
"""


class ArchiveError(Exception):
    """`code` is SQLite's name for the cause, or "newer"."""

    def __init__(self, path: Path, code: str) -> None:
        super().__init__(f"{path}: {code}")
        self.path = path
        self.code = code


class Summary(msgspec.Struct):
    game: str
    names: list[str]
    result: Result
    # The seats that a bot finished.
    resigned: list[int] = []
    # None in a game that 1.0.0 kept.
    notes: GameNotes | None = None


def without_resigned(names: Sequence[str], resigned: Container[int]) -> list[str]:
    """What a bot does with a seat is no longer its player's doing."""
    return [_("Bot for {name}", name=name) if seat in resigned else name for seat, name in enumerate(names)]


class PastGame(NamedTuple):
    id: int
    time: float
    summary: Summary


def past_game(id: int, when: object, stored: bytes) -> PastGame | None:
    try:
        summary = msgspec.json.decode(stored, type=Summary)
        moment = msgspec.convert(when, Annotated[float, msgspec.Meta(ge=0, le=2**33)])
    except (ValueError, TypeError):
        return None
    seats = range(len(summary.names))
    agrees = 0 < len(seats) == len(summary.result.scores) <= _MOST_SEATS and set(summary.result.winners) <= set(seats)
    return PastGame(id, moment, summary) if agrees else None


class LocalSeat(NamedTuple):
    """A seat that someone held on this machine."""

    seat: int
    name: str
    won: bool


class WinCount(NamedTuple):
    wins: int
    played: int


class Archive:
    """Any method may raise ArchiveError."""

    def __init__(self, data: Path) -> None:
        self.path = data / "past-games.sqlite3"
        # Grows with each change that this window makes.
        self.changes = 0

    def keep(
        self,
        server: str,
        table: str,
        record: Record,
        result: Result,
        local_seats: Sequence[LocalSeat],
        resigned: Sequence[int] = (),
        notes: GameNotes | None = None,
    ) -> None:
        """A table is kept once, however often it is given. Each window adds its own seats."""
        summary = msgspec.json.encode(Summary(record.game, record.players, result, list(resigned), notes))
        with self.transaction() as db:
            db.execute("INSERT OR IGNORE INTO games VALUES (NULL, ?, ?, ?, ?)", (server, table, time.time(), summary))
            sql = "SELECT id FROM games WHERE server = ? AND table_id = ? AND summary IS NOT NULL"
            for (id,) in db.execute(sql, (server, table)).fetchall():
                db.execute("INSERT OR IGNORE INTO records VALUES (?, ?)", (id, msgspec.json.encode(record)))
                rows = [(id, seat, record.game, name, won) for seat, name, won in local_seats]
                db.executemany("INSERT OR IGNORE INTO seats VALUES (?, ?, ?, ?, ?)", rows)
        self.changes += 1

    def games(self) -> list[PastGame]:
        """The latest first. No record is read, and a damaged row is passed over."""
        with self.transaction() as db:
            rows = db.execute("SELECT id, time, summary FROM games WHERE summary IS NOT NULL ORDER BY id DESC")
            games = [game for row in rows if (game := past_game(*row))]
            not_won = set(db.execute("SELECT id, seat FROM seats WHERE NOT won"))
        # Whoever left a winning seat here has resigned it, also in a game that 1.0.0 kept.
        for id, _time, summary in games:
            summary.resigned += [seat for seat in summary.result.winners if (id, seat) in not_won]
        return games

    def record(self, id: int) -> Record:
        """May also raise InvalidRecord."""
        with self.transaction() as db:
            row = db.execute("SELECT record FROM records WHERE id = ?", (id,)).fetchone()
            if row is None:
                raise ArchiveError(self.path, "deleted")
            return parse_record(msgspec.json.decode(row[0]))

    def delete(self, id: int) -> None:
        with self.transaction() as db:
            db.execute("UPDATE games SET summary = NULL WHERE id = ?", (id,))
            db.execute("DELETE FROM records WHERE id = ?", (id,))
            db.execute("DELETE FROM seats WHERE id = ?", (id,))
        self.changes += 1

    def wins(self) -> dict[str, dict[str, WinCount]]:
        """By name, the most wins first, and then by game."""
        people: dict[str, dict[str, WinCount]] = {}
        with self.transaction() as db:
            sql = "SELECT name, game, max(won) AS won FROM seats GROUP BY name, id"
            rows = db.execute(f"SELECT name, game, sum(won), count() FROM ({sql}) GROUP BY 1, 2").fetchall()
            for name, game, *tally in msgspec.convert(rows, list[tuple[str, str, int, int]]):
                people.setdefault(name, {})[game] = WinCount(*tally)
        return dict(sorted(people.items(), key=lambda person: -sum(each.wins for each in person[1].values())))

    @contextmanager
    def transaction(self) -> Iterator[sqlite3.Connection]:
        try:
            with closing(sqlite3.connect(self.path, timeout=_BUSY_SECONDS)) as db, db:
                (version,) = db.execute("PRAGMA user_version").fetchone()
                if version > _VERSION:
                    raise ArchiveError(self.path, "newer")
                if version <= 0:
                    db.executescript(_SCHEMA)
                yield db
        except sqlite3.Error as error:
            raise ArchiveError(self.path, getattr(error, "sqlite_errorname", "")) from error
        except InvalidRecord:
            raise
        except (ValueError, TypeError, MemoryError) as error:
            # SQLite hands on whatever a damaged page holds, of any type and length.
            raise ArchiveError(self.path, "SQLITE_CORRUPT") from error
