"""The outcomes and daily tries of everyone who plays on this machine.

They have tables of their own in the archive's file, which 1.0.0 passes over. Deleting a past game leaves them alone.
"""

import sqlite3
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress

import msgspec

from tablee import Result
from tablee_client.storage.career import Career, Outcome
from tablee_client.storage.game_notes import GameNotes
from tablee_client.storage.past_games import Archive, LocalSeat, past_game
from tablee_client.storage.ratings import BOT_SIGMA, Rating, bot_ratings, rate

_SCHEMA = """
CREATE TABLE IF NOT EXISTS outcomes (
    id INTEGER PRIMARY KEY, server TEXT, table_id TEXT, seat INTEGER, name TEXT, game TEXT, outcome BLOB,
    UNIQUE (server, table_id, seat));
CREATE TABLE IF NOT EXISTS daily_tries (name TEXT, game TEXT, day TEXT, PRIMARY KEY (name, game, day));
"""
_OUTCOMES = """
SELECT outcome, games.id FROM outcomes LEFT JOIN games
    ON games.server = outcomes.server AND games.table_id = outcomes.table_id AND summary IS NOT NULL
WHERE name = ? AND game = ? ORDER BY outcomes.id
"""
_OLDER_GAMES = """
SELECT id, time, summary, seat, won FROM seats JOIN games USING (id) WHERE name = ? AND game = ? AND NOT EXISTS (
    SELECT 1 FROM outcomes WHERE server = games.server AND table_id = games.table_id AND seat = seats.seat)
ORDER BY id
"""


class Careers:
    """Any method may raise ArchiveError."""

    def __init__(self, archive: Archive) -> None:
        self._archive = archive

    def add(
        self,
        server: str,
        table: str,
        game: str,
        names: Sequence[str],
        notes: GameNotes,
        seats: Sequence[LocalSeat],
        result: Result | None,
        resigned: Sequence[int],
    ) -> None:
        """Each seat counts once. With no result, only the resigned count: the game may never be finished."""
        with self._open() as db:
            db.execute("BEGIN IMMEDIATE")
            counted = _at_table(db, server, table)
            ratings = {seat: Career(_outcomes(db, name, game)).rating for seat, name, _won in seats}
            for seat, bot in enumerate(notes.bots):
                if bot in bot_ratings(game):
                    ratings[seat] = Rating(bot_ratings(game)[bot or ""], BOT_SIGMA)
            for seat, name, won in seats:
                if seat in counted or not (result or seat in resigned):
                    continue
                ending = None if seat in resigned else result
                outcome = Outcome(time.time(), seat, list(names), notes, won, ending.scores[seat] if ending else None)
                if not notes.marks:
                    # Nothing is known of a person at another machine, who counts as a newcomer.
                    others = {other: ratings.get(other, Rating()) for other in range(len(names)) if other != seat}
                    outcome.before, outcome.after = ratings[seat], _rating_after(ratings[seat], won, others, ending)
                row = (server, table, seat, name, game, msgspec.json.encode(outcome))
                db.execute("INSERT OR IGNORE INTO outcomes VALUES (NULL, ?, ?, ?, ?, ?, ?)", row)
        self._archive.changes += 1

    def career(self, name: str, game: str, with_older: bool = False) -> Career:
        """The games that 1.0.0 kept are not rated, and matter only to the history."""
        if not self._archive.path.exists():
            return Career()
        with self._open() as db:
            return Career([*(_older(db, name, game) if with_older else ()), *_outcomes(db, name, game)])

    def at_table(self, server: str, table: str) -> dict[int, Outcome]:
        with self._open() as db:
            return _at_table(db, server, table)

    def names(self) -> list[str]:
        with self._open() as db:
            rows = db.execute("SELECT name FROM outcomes UNION SELECT name FROM seats").fetchall()
            return [name for (name,) in msgspec.convert(rows, list[tuple[str]])]

    def last_game(self, name: str) -> str | None:
        if not self._archive.path.exists():
            return None
        with self._open() as db:
            for table in ("outcomes", "seats"):
                if row := db.execute(f"SELECT game FROM {table} WHERE name = ? ORDER BY id DESC", (name,)).fetchone():
                    return str(row[0])
        return None

    def has_tried(self, name: str, game: str, day: str) -> bool:
        with self._open() as db:
            sql = "SELECT 1 FROM daily_tries WHERE name = ? AND game = ? AND day = ?"
            return db.execute(sql, (name, game, day)).fetchone() is not None

    def begin_daily(self, name: str, game: str, day: str) -> bool:
        """True for the first try, which counts from its start."""
        with self._open() as db:
            return db.execute("INSERT OR IGNORE INTO daily_tries VALUES (?, ?, ?)", (name, game, day)).rowcount == 1

    @contextmanager
    def _open(self) -> Iterator[sqlite3.Connection]:
        with self._archive.transaction() as db:
            db.executescript(_SCHEMA)
            yield db


def _rating_after(own: Rating, won: bool, others: dict[int, Rating], result: Result | None) -> Rating:
    """Only winning counts, not the places behind. A resignation is a loss to the weakest, so that it never pays."""
    if result is None:
        return rate(own, [], [], [min(others.values(), key=lambda rating: rating.mu)])
    winners = [rating for seat, rating in others.items() if seat in result.winners]
    losers = [rating for seat, rating in others.items() if seat not in result.winners]
    if won:
        return rate(own, losers, winners, [])
    return rate(own, [], [], winners) if winners else rate(own, [], losers, [])


def _decode(stored: bytes) -> Outcome | None:
    """A damaged row is passed over."""
    with suppress(ValueError, TypeError):
        return msgspec.json.decode(stored, type=Outcome)
    return None


def _outcomes(db: sqlite3.Connection, name: str, game: str) -> list[Outcome]:
    outcomes = []
    for stored, id in db.execute(_OUTCOMES, (name, game)):
        if outcome := _decode(stored):
            outcome.past_game = id
            outcomes.append(outcome)
    return outcomes


def _at_table(db: sqlite3.Connection, server: str, table: str) -> dict[int, Outcome]:
    rows = db.execute("SELECT seat, outcome FROM outcomes WHERE server = ? AND table_id = ?", (server, table))
    return {seat: outcome for seat, stored in rows if (outcome := _decode(stored))}


def _older(db: sqlite3.Connection, name: str, game: str) -> Iterator[Outcome]:
    for id, when, stored, seat, won in db.execute(_OLDER_GAMES, (name, game)).fetchall():
        if (past := past_game(id, when, stored)) and seat in range(len(past.summary.names)):
            names, score = past.summary.names, past.summary.result.scores[seat]
            yield Outcome(past.time, seat, names, GameNotes(marks=["older"]), bool(won), score, past_game=id)
