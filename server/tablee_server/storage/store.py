"""The SQLite store: a log of each table's set-up and actions. Writes last only after `commit`."""

import secrets
import sqlite3
import time
from collections.abc import Collection, Iterator
from contextlib import ExitStack, closing, suppress
from itertools import product
from pathlib import Path
from typing import NamedTuple

import msgspec

from tablee.packs.pack import Pack
from tablee.packs.picture_store import PictureStore
from tablee.packs.registry import AnyPack
from tablee.protocol import limits
from tablee.protocol.server_messages import ChatLine
from tablee.system.files import make_private_folder
from tablee_server.hashing import hash_token
from tablee_server.storage import database
from tablee_server.storage.errors import DamagedTable, StoreDamaged, StoreError
from tablee_server.storage.stored_table import read_table
from tablee_server.tables.chat_log import ChatLog
from tablee_server.tables.metadata import TableMetadata
from tablee_server.tables.slices import Sliced
from tablee_server.tables.table import Table

_CHAT_LINES_READ = 5000
# The lobby's chat is filed under this, which is no table's id.
_LOBBY = "lobby"


class _StoredChatLine(msgspec.Struct):
    """The fields that the server reads, and so checks, in a stored chat line."""

    seat: int | None
    to: int | None
    step: int
    offer: dict[str, object] | None = None


class Person(NamedTuple):
    id: int
    name: str
    admitted: bool = True
    banned: bool = False


class Store:
    def __init__(self, folder: Path) -> None:
        self.writes = 0
        self.pictures = PictureStore(folder)
        self._dropped: list[str] = []
        try:
            with ExitStack() as opened:
                make_private_folder(folder)
                self._lock = opened.enter_context(closing(database.lock_store(folder)))
                self._db = opened.enter_context(closing(database.open_for_server(folder)))
                self.id = self.setting("id") or secrets.token_hex(12)
                self.set_setting("id", self.id)
                self.commit()
                opened.pop_all()
        except (OSError, sqlite3.Error) as error:
            if database.is_damage(error):
                raise StoreDamaged(folder, error) from None
            raise StoreError(f"cannot open the store in {folder}: {error}") from None

    def commit(self) -> None:
        self._db.commit()
        if self._dropped:
            self._delete_leftovers()

    def rollback(self) -> None:
        self._dropped.clear()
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

    def find_people(self, id_or_name: str) -> list[Person]:
        return list(self._people("CAST(id AS TEXT) = ?", id_or_name)) or list(self._people("name = ?", id_or_name))

    def latest_people(self, limit: int) -> list[Person]:
        return list(self._people("1 ORDER BY id DESC LIMIT ?", limit))

    def banned_people(self, limit: int) -> list[Person]:
        return list(self._people("banned ORDER BY id DESC LIMIT ?", limit))

    def add_person(self, token: str, name: str, address: str) -> Person:
        sql = "INSERT INTO players (token, name, address) VALUES (?, ?, ?)"
        return Person(self._write(sql, hash_token(token), name, address).lastrowid or 0, name)

    def save_person(self, person: Person) -> None:
        sql = "UPDATE players SET name = ?, admitted = ?, banned = ? WHERE id = ?"
        self._write(sql, person.name, person.admitted, person.banned, person.id)

    def save_address(self, person: Person, address: str) -> None:
        """A ban covers the player's latest address."""
        if self._db.execute("SELECT 1 FROM players WHERE id = ? AND address != ?", (person.id, address)).fetchone():
            self._write("UPDATE players SET address = ? WHERE id = ?", address, person.id)

    def require_password_again(self) -> None:
        self._write("UPDATE players SET admitted = 0")

    def address_banned(self, address: str) -> bool:
        return bool(self._db.execute("SELECT 1 FROM players WHERE banned AND address = ?", (address,)).fetchone())

    def add_table(self, table: Table) -> None:
        self._write("INSERT INTO tables VALUES (?, 0, 0, '', ?)", table.id, table.setup_text)
        self.save_metadata(table.meta)
        self.save_actions(table, 0)
        for line in table.chat_for(range(len(table.meta.seats))):
            self.add_chat_line(table.id, line)

    def save_setup(self, table: Table) -> None:
        self._write("UPDATE tables SET setup = ? WHERE id = ?", table.setup_text, table.id)

    def save_pack(self, table: str, pack: Pack) -> None:
        """Among the settings, so that the store's version stays the same."""
        self.set_setting(f"pack {table}", _json_text(pack))

    def pack(self, table: str) -> Pack | None:
        """None also if it is damaged."""
        with suppress(ValueError):
            pack: Pack = msgspec.json.decode(self.setting(f"pack {table}") or "", type=AnyPack)
            return pack
        return None

    def save_metadata(self, meta: TableMetadata) -> None:
        now = time.time()
        sql = "UPDATE tables SET finished = ?, changed = ?, header = ? WHERE id = ?"
        self._write(sql, meta.finished, now, _json_text(meta), meta.id)
        if meta.finished:
            # Those who have left a finished table stay out of it.
            self._write("UPDATE members SET finished = 1, changed = ? WHERE table_id = ?", now, meta.id)
            return
        self._write("DELETE FROM members WHERE table_id = ?", meta.id)
        for player in meta.members():
            self._write("INSERT INTO members VALUES (?, ?, 0, ?)", player, meta.id, now)

    def add_action(self, table: Table) -> None:
        self._write("INSERT INTO actions VALUES (?, ?, ?, ?)", table.id, len(table.actions) - 1, *table.actions[-1])

    def save_actions(self, table: Table, first: int) -> None:
        self._write("DELETE FROM actions WHERE table_id = ? AND step >= ?", table.id, first)
        rows = [(table.id, step, *action) for step, action in enumerate(table.actions[first:], first)]
        self._db.executemany("INSERT INTO actions VALUES (?, ?, ?, ?)", rows)

    def add_chat_line(self, table: str, line: ChatLine) -> None:
        self._write("INSERT INTO talk (table_id, line) VALUES (?, ?)", table, _json_text(line))

    def add_lobby_line(self, line: ChatLine) -> None:
        """Only the latest are kept."""
        self.add_chat_line(_LOBBY, line)
        oldest = "SELECT id FROM talk WHERE table_id = ?1 ORDER BY id DESC LIMIT 1 OFFSET ?2"
        self._write(f"DELETE FROM talk WHERE table_id = ?1 AND id <= ({oldest})", _LOBBY, limits.LOBBY_CHAT_LINES)

    def lobby_lines(self, count: int) -> list[ChatLine]:
        sql = "SELECT line FROM talk WHERE table_id = ? ORDER BY id DESC LIMIT ?"
        lines: list[ChatLine] = []
        for (text,) in reversed(self._db.execute(sql, (_LOBBY, count)).fetchall()):
            with suppress(ValueError, TypeError):
                lines.append(msgspec.json.decode(text, type=ChatLine))
        return lines

    def drop_member(self, table: str, player: int) -> None:
        self._write("DELETE FROM members WHERE table_id = ? AND player = ?", table, player)

    def drop_table(self, table: str) -> bool:
        self._dropped.append(table)
        self._write("DELETE FROM meta WHERE key = ?", f"pack {table}")
        self._write("DELETE FROM members WHERE table_id = ?", table)
        return self._write("DELETE FROM tables WHERE id = ?", table).rowcount > 0

    def load_table(self, table: str) -> Sliced[Table | None]:
        """Replay a table. Raises DamagedTable, or sqlite3.OperationalError if a later try may succeed."""
        try:
            stored = read_table(self._db, table)
            if stored is None:
                return None
            meta, record = stored
            yield
            loaded = Table(meta, record.setup, self._chat(table))
            yield from loaded.replay(record)
            return loaded
        except sqlite3.OperationalError:
            raise
        except Exception as error:
            raise DamagedTable(error) from error

    def _chat(self, table: str) -> ChatLog:
        (count,) = self._db.execute("SELECT count(*) FROM talk WHERE table_id = ?", (table,)).fetchone()
        sql = "SELECT line FROM talk WHERE table_id = ? ORDER BY id DESC LIMIT ?"
        rows = self._db.execute(sql, (table, _CHAT_LINES_READ)).fetchall()
        lines: list[ChatLine] = [msgspec.json.decode(line) for (line,) in reversed(rows)]
        msgspec.convert(lines, list[_StoredChatLine])
        return ChatLog(lines, count - len(lines))

    def tables_of(self, player: int, finished: bool, limit: int) -> list[str]:
        sql = "SELECT table_id FROM members WHERE player = ? AND finished = ? ORDER BY changed DESC LIMIT ?"
        return [table for (table,) in self._db.execute(sql, (player, finished, limit))]

    def latest_tables(self, finished: bool, limit: int) -> Iterator[tuple[str, TableMetadata | None]]:
        """The latest tables, with None for metadata that cannot be read."""
        sql = "SELECT id, header FROM tables WHERE finished = ? ORDER BY changed DESC LIMIT ?"
        return ((table, _read_metadata(text)) for table, text in self._db.execute(sql, (finished, limit)).fetchall())

    def unfinished(self, tables: Collection[str], limit: int) -> list[tuple[float, TableMetadata]]:
        """The latest of these tables that are unfinished and can be read, each with the time of its last change."""
        sql = """SELECT changed, header FROM json_each(?) AS wanted CROSS JOIN tables ON tables.id = wanted.value
            WHERE NOT finished ORDER BY changed DESC LIMIT ?"""
        rows = self._db.execute(sql, (_json_text(list(tables)), limit)).fetchall()
        return [(changed, meta) for changed, text in rows if (meta := _read_metadata(text))]

    def _people(self, where: str, *values: object) -> Iterator[Person]:
        rows = self._db.execute(f"SELECT id, name, admitted, banned FROM players WHERE {where}", values).fetchall()
        return (Person(id, name, bool(admitted), bool(banned)) for id, name, admitted, banned in rows)

    def _write(self, sql: str, *values: object) -> sqlite3.Cursor:
        self.writes += 1
        return self._db.execute(sql, values)

    def _delete_leftovers(self) -> None:
        """A dropped table's moves and chat go in a transaction of their own, which a damaged page may refuse."""
        for table, owned in product(self._dropped, ("actions", "talk")):
            with suppress(sqlite3.Error), self._db:
                self._db.execute(f"DELETE FROM {owned} WHERE table_id = ?", (table,))
        self._dropped.clear()


def _read_metadata(text: str) -> TableMetadata | None:
    try:
        return msgspec.json.decode(text, type=TableMetadata)
    except (msgspec.DecodeError, UnicodeError):
        return None


def _json_text(value: object) -> str:
    return msgspec.json.encode(value).decode()
