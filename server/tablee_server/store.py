"""The SQLite store: a log of each table's set-up and actions. Writes last only after `commit`."""

import secrets
import sqlite3
import time
from collections.abc import Collection, Iterator
from contextlib import closing
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import quote

import msgspec

from tablee.engine.game import Json
from tablee.protocol.folder_lock import Lock, take_lock
from tablee.system.files import check_name
from tablee_server.header import Header
from tablee_server.passwords import hash_token
from tablee_server.table import Table

FILE = "tablee.sqlite"
# Entry n takes a store from version n to n + 1. A released entry never changes.
MIGRATIONS = [
    """
    CREATE TABLE meta (key TEXT PRIMARY KEY, value TEXT NOT NULL);
    CREATE TABLE players (id INTEGER PRIMARY KEY AUTOINCREMENT, token BLOB NOT NULL UNIQUE, name TEXT NOT NULL,
        address TEXT NOT NULL, admitted INTEGER NOT NULL DEFAULT 1, banned INTEGER NOT NULL DEFAULT 0);
    CREATE INDEX banned_addresses ON players (address) WHERE banned;
    CREATE TABLE tables (id TEXT PRIMARY KEY, finished INTEGER NOT NULL, changed REAL NOT NULL,
        header TEXT NOT NULL, setup TEXT NOT NULL);
    CREATE INDEX open_tables ON tables (finished, changed);
    CREATE TABLE members (player INTEGER, table_id TEXT, finished INTEGER NOT NULL, changed REAL NOT NULL,
        PRIMARY KEY (table_id, player)) WITHOUT ROWID;
    CREATE INDEX tables_of_player ON members (player, finished, changed);
    CREATE TABLE actions (table_id TEXT, step INTEGER, seat INTEGER NOT NULL, action TEXT NOT NULL,
        PRIMARY KEY (table_id, step)) WITHOUT ROWID;
    CREATE TABLE talk (id INTEGER PRIMARY KEY, table_id TEXT NOT NULL, line TEXT NOT NULL);
    CREATE INDEX talk_of_table ON talk (table_id);
    """,
]


class StoreError(Exception):
    """The store cannot be opened."""


class StoreInUse(StoreError):
    pass


class DamagedTable(Exception):
    pass


class _Said(msgspec.Struct):
    """What the server reads of a stored line of talk."""

    seat: int | None
    to: int | None
    step: int
    offer: Json | None = None


class Person(NamedTuple):
    id: int
    name: str
    admitted: bool = True
    banned: bool = False


class Store:
    def __init__(self, folder: Path) -> None:
        self.writes = 0
        try:
            folder.mkdir(parents=True, exist_ok=True, mode=0o700)
            self._lock = _lock(folder)
            self._db = sqlite3.connect(folder / FILE, timeout=0.05)
            # One damaged text must not fail a query that reads many tables.
            self._db.text_factory = lambda text: text.decode(errors="replace")
            self._migrate(folder)
            self.id = self.setting("id") or secrets.token_hex(12)
            self.set_setting("id", self.id)
            self.commit()
        except (OSError, sqlite3.Error) as error:
            raise StoreError(f"cannot open the store in {folder}: {error}") from None

    def commit(self) -> None:
        self._db.commit()

    def rollback(self) -> None:
        self._db.rollback()

    def close(self) -> None:
        self._db.close()
        self._lock.close()

    def setting(self, key: str) -> str | None:
        row = self._db.execute("SELECT value FROM meta WHERE key = ?", (key,)).fetchone()
        return row[0] if row else None

    def set_setting(self, key: str, value: str) -> None:
        if self.setting(key) != value:
            self._write("INSERT OR REPLACE INTO meta VALUES (?, ?)", key, value)

    def person(self, token: str) -> Person | None:
        return next(self._people("token = ?", hash_token(token)), None)

    def people_called(self, id_or_name: str) -> list[Person]:
        return list(self._people("CAST(id AS TEXT) = ?", id_or_name)) or list(self._people("name = ?", id_or_name))

    def latest_people(self, most: int) -> list[Person]:
        return list(self._people("1 ORDER BY id DESC LIMIT ?", most))

    def add_person(self, token: str, name: str, address: str) -> Person:
        sql = "INSERT INTO players (token, name, address) VALUES (?, ?, ?)"
        return Person(self._write(sql, hash_token(token), name, address).lastrowid or 0, name)

    def save_person(self, person: Person) -> None:
        sql = "UPDATE players SET name = ?, admitted = ?, banned = ? WHERE id = ?"
        self._write(sql, person.name, person.admitted, person.banned, person.id)

    def note_address(self, person: Person, address: str) -> None:
        """A ban covers the player's latest address."""
        if self._db.execute("SELECT 1 FROM players WHERE id = ? AND address != ?", (person.id, address)).fetchone():
            self._write("UPDATE players SET address = ? WHERE id = ?", address, person.id)

    def ask_everyone_for_the_password(self) -> None:
        self._write("UPDATE players SET admitted = 0")

    def address_banned(self, address: str) -> bool:
        return bool(self._db.execute("SELECT 1 FROM players WHERE banned AND address = ?", (address,)).fetchone())

    def add_table(self, table: Table) -> None:
        self._write("INSERT INTO tables VALUES (?, 0, 0, '', ?)", table.id, _text(table.setup))
        self.save_header(table.header)
        self.save_actions(table, 0)

    def save_header(self, header: Header) -> None:
        now = time.time()
        sql = "UPDATE tables SET finished = ?, changed = ?, header = ? WHERE id = ?"
        self._write(sql, header.finished, now, _text(header), header.id)
        if header.finished:
            # Those who have left a finished table stay out of it.
            self._write("UPDATE members SET finished = 1, changed = ? WHERE table_id = ?", now, header.id)
            return
        self._write("DELETE FROM members WHERE table_id = ?", header.id)
        for player in header.members():
            self._write("INSERT INTO members VALUES (?, ?, 0, ?)", player, header.id, now)

    def add_action(self, table: Table) -> None:
        self._write("INSERT INTO actions VALUES (?, ?, ?, ?)", table.id, len(table.actions) - 1, *table.actions[-1])

    def save_actions(self, table: Table, first: int) -> None:
        self._write("DELETE FROM actions WHERE table_id = ? AND step >= ?", table.id, first)
        rows = [(table.id, step, *action) for step, action in enumerate(table.actions[first:], first)]
        self._db.executemany("INSERT INTO actions VALUES (?, ?, ?, ?)", rows)

    def add_talk(self, table: Table, line: Json) -> None:
        self._write("INSERT INTO talk (table_id, line) VALUES (?, ?)", table.id, _text(line))

    def drop_member(self, table: str, player: int) -> None:
        self._write("DELETE FROM members WHERE table_id = ? AND player = ?", table, player)

    def drop_table(self, table: str) -> bool:
        for owned in ("members", "actions", "talk"):
            self._write(f"DELETE FROM {owned} WHERE table_id = ?", table)
        return self._write("DELETE FROM tables WHERE id = ?", table).rowcount > 0

    def load_table(self, table: str) -> Table | None:
        """Replay a table. Raises DamagedTable, or sqlite3.OperationalError if the disk may do better later."""
        try:
            return self._replay(table)
        except sqlite3.OperationalError:
            raise
        except Exception as error:
            raise DamagedTable(error) from error

    def _replay(self, table: str) -> Table | None:
        row = self._db.execute("SELECT header, setup FROM tables WHERE id = ?", (table,)).fetchone()
        if row is None:
            return None
        actions = self._db.execute("SELECT seat, action FROM actions WHERE table_id = ? ORDER BY step", (table,))
        talk = self._db.execute("SELECT line FROM talk WHERE table_id = ? ORDER BY id", (table,))
        header, setup = msgspec.json.decode(row[0], type=Header), msgspec.json.decode(row[1], type=Json)
        lines = [msgspec.json.decode(line) for (line,) in talk]
        msgspec.convert(lines, list[_Said])
        return Table(header, setup, actions.fetchall(), lines)

    def tables_of(self, player: int, finished: bool, most: int) -> list[str]:
        sql = "SELECT table_id FROM members WHERE player = ? AND finished = ? ORDER BY changed DESC LIMIT ?"
        return [table for (table,) in self._db.execute(sql, (player, finished, most))]

    def headers(self, finished: bool, most: int) -> Iterator[tuple[str, Header | None]]:
        """The latest tables, with None for a header that cannot be read."""
        sql = "SELECT id, header FROM tables WHERE finished = ? ORDER BY changed DESC LIMIT ?"
        return ((table, _header(text)) for table, text in self._db.execute(sql, (finished, most)).fetchall())

    def unfinished(self, tables: Collection[str], most: int) -> list[tuple[float, Header]]:
        """The latest of these tables that are unfinished and can be read, each with the time of its last change."""
        sql = """SELECT changed, header FROM json_each(?) AS wanted CROSS JOIN tables ON tables.id = wanted.value
            WHERE NOT finished ORDER BY changed DESC LIMIT ?"""
        rows = self._db.execute(sql, (_text(list(tables)), most)).fetchall()
        return [(changed, header) for changed, text in rows if (header := _header(text))]

    def _people(self, where: str, *values: Any) -> Iterator[Person]:
        rows = self._db.execute(f"SELECT id, name, admitted, banned FROM players WHERE {where}", values).fetchall()
        return (Person(id, name, bool(admitted), bool(banned)) for id, name, admitted, banned in rows)

    def _write(self, sql: str, *values: Any) -> sqlite3.Cursor:
        self.writes += 1
        return self._db.execute(sql, values)

    def _migrate(self, folder: Path) -> None:
        (version,) = self._db.execute("PRAGMA user_version").fetchone()
        if version > len(MIGRATIONS):
            raise StoreError(f"the store in {folder} was written by a newer Tablée: upgrade to open it")
        self._db.execute("PRAGMA journal_mode = WAL")
        self._db.execute("PRAGMA synchronous = FULL")
        # On macOS, a plain fsync stops at the drive's cache.
        self._db.execute("PRAGMA fullfsync = ON")
        if 0 < version < len(MIGRATIONS):
            back_up(folder, folder / f"{FILE}.version-{version}")
        for number, script in enumerate(MIGRATIONS[version:], version + 1):
            self._db.executescript(f"BEGIN; {script} PRAGMA user_version = {number}; COMMIT;")


def back_up(folder: Path, target: Path) -> None:
    """Copy a store as it stands at one moment. Safe while its server runs."""
    check_name(target)
    # SQLite refuses the URI that pathlib makes of a Windows share.
    source = sqlite3.connect(f"file:{quote(bytes(folder / FILE), safe='')}?mode=rw", uri=True)
    with closing(source):
        # It holds the secrets of every game in play.
        target.touch(0o600)
        try:
            with closing(sqlite3.connect(target)) as copy:
                source.backup(copy)
        except sqlite3.Error:
            target.unlink()
            raise


def _lock(folder: Path) -> Lock:
    lock = take_lock(folder, patience=0.5)
    if lock is None:
        raise StoreInUse(f"another server is already using the store in {folder}")
    return lock


def _header(text: str) -> Header | None:
    try:
        return msgspec.json.decode(text, type=Header)
    except (msgspec.DecodeError, UnicodeError):
        return None


def _text(value: object) -> str:
    return msgspec.json.encode(value).decode()
