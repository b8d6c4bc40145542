"""Replaces a damaged store by a new one, which holds all that could still be read."""

import secrets
import shutil
import sqlite3
import tempfile
import time
from collections.abc import Iterator
from contextlib import closing, suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import msgspec

from tablee import IllegalAction, games
from tablee_server.storage import database
from tablee_server.storage.errors import StoreDamaged
from tablee_server.storage.schema import FILE
from tablee_server.tables.metadata import TableMetadata

# Added to every `ask` of a table that has lost moves, so that none is used twice.
_ASK_JUMP = 100_000
# After this many unreadable rows in a row, the rest is given up.
_MOST_FAILURES = 100_000


@dataclass
class Salvaged:
    # Where the damaged files now are.
    kept_in: Path
    whole: list[str] = field(default_factory=list)
    # Each with the number of moves that it still has.
    cut_short: dict[str, int] = field(default_factory=dict)
    lost: list[str] = field(default_factory=list)


def salvage(folder: Path) -> Salvaged:
    """The server must be stopped. May raise StoreError, OSError or sqlite3.Error."""
    with closing(database.lock_store(folder)), tempfile.TemporaryDirectory(dir=folder) as scratch:
        found = Salvaged(Path(tempfile.mkdtemp(prefix=time.strftime("damaged-%Y-%m-%d-"), dir=folder)))
        # Copied before SQLite opens them, since it may change them.
        for file in folder.glob(f"{FILE}*"):
            if file.suffix in (".sqlite", ".sqlite-wal"):
                shutil.copy(file, found.kept_in)
        fresh = Path(scratch) / FILE
        database.create(fresh)
        with (
            closing(sqlite3.connect(fresh)) as new,
            new,
            suppress(StoreDamaged),
            closing(database.connect(folder)) as old,
        ):
            # Without this, SQLite reads nothing of a file that has been cut short.
            list(_rows(old, "PRAGMA writable_schema = ON"))
            with suppress(sqlite3.DatabaseError, StoreDamaged):
                database.checked_version(old, folder)
            _copy_store(old, new, found)
        for ending in ("-wal", "-shm"):
            (folder / f"{FILE}{ending}").unlink(missing_ok=True)
        fresh.replace(folder / FILE)
    return found


def _copy_store(old: sqlite3.Connection, new: sqlite3.Connection, found: Salvaged) -> None:
    for name in ("meta", "players", "talk"):
        for row in _every_row(old, name):
            with suppress(sqlite3.IntegrityError, sqlite3.ProgrammingError):
                new.execute(f"INSERT INTO {name} VALUES ({', '.join('?' * len(row))})", row)
    listed = {id for sql in ("id FROM tables", "table_id FROM members") for (id,) in _rows(old, f"SELECT {sql}")}
    for row in _every_row(old, "tables"):
        try:
            _copy_table(old, new, found, *row)
        except (ValueError, LookupError, TypeError, sqlite3.IntegrityError):
            listed.add(row[0])
    found.lost = sorted(map(str, listed - {*found.whole, *found.cut_short}))
    new.executemany("DELETE FROM talk WHERE table_id = ?", [(id,) for id in found.lost])
    new.execute("DELETE FROM talk WHERE NOT json_valid(line) OR substr(line, 1, 1) != '{'")


def _copy_table(
    old: sqlite3.Connection,
    new: sqlite3.Connection,
    found: Salvaged,
    id: str,
    finished: int,
    changed: float,
    header: str,
    setup: str,
) -> None:
    """With its moves up to the first that is unreadable or illegal."""
    meta, actions, whole = msgspec.json.decode(header, type=TableMetadata), list[tuple[str, int, int, str]](), True
    state = games.get(meta.game).start(len(meta.seats), msgspec.json.decode(setup), meta.rules)
    try:
        for seat, action in old.execute("SELECT seat, action FROM actions WHERE table_id = ? ORDER BY step", (id,)):
            state.apply(seat, action)
            actions.append((id, len(actions), seat, action))
    except (sqlite3.DatabaseError, IllegalAction):
        whole = False
        meta.finished = meta.ended is not None or (meta.started and not state.to_act())
        for seat in meta.seats:
            seat.ask_base += _ASK_JUMP
    header = msgspec.json.encode(meta).decode()
    new.execute("INSERT INTO tables VALUES (?, ?, ?, ?, ?)", (id, meta.finished, changed, header, setup))
    new.executemany("INSERT INTO actions VALUES (?, ?, ?, ?)", actions)
    new.executemany(
        "INSERT INTO members VALUES (?, ?, ?, ?)", [(each, id, meta.finished, changed) for each in meta.members()]
    )
    # If a player's own row is lost, no newcomer may be given their number, and their seats with it.
    _reserve_numbers(new, max(meta.members()))
    if whole:
        found.whole.append(id)
    else:
        found.cut_short[id] = len(actions)


def _reserve_numbers(new: sqlite3.Connection, last: int) -> None:
    placeholder = (last, secrets.token_bytes(32), f"Player {last}")
    new.execute("INSERT OR IGNORE INTO players (id, token, name, address) VALUES (?, ?, ?, '')", placeholder)


def _every_row(db: sqlite3.Connection, name: str) -> Iterator[tuple[Any, ...]]:
    """One by one, since a scan would stop at the first damaged page."""
    after, failures = 0, 0
    while failures < _MOST_FAILURES:
        try:
            row = db.execute(f"SELECT rowid, * FROM {name} WHERE rowid > ? ORDER BY rowid LIMIT 1", (after,)).fetchone()
        except sqlite3.DatabaseError:
            after, failures = after + 1, failures + 1
            # The search for the row after this one may have failed on this one's neighbour.
            yield from _rows(db, f"SELECT * FROM {name} WHERE rowid = {after}")
            continue
        if row is None:
            return
        after, failures = max(after + 1, row[0]), 0
        yield row[1:]


def _rows(db: sqlite3.Connection, sql: str) -> Iterator[tuple[Any, ...]]:
    with suppress(sqlite3.DatabaseError):
        yield from db.execute(sql)
