"""Checked copies of a store."""

import sqlite3
from contextlib import closing
from pathlib import Path

from tablee.system.files import check_name
from tablee_server.storage import database
from tablee_server.storage.errors import StoreDamaged
from tablee_server.storage.stored_table import read_table


def back_up(folder: Path, target: Path) -> list[str]:
    """Copy a store as it stands at one moment, and return the tables in it that do not replay.

    It is safe while the server runs. A store with damaged pages leaves no copy.
    """
    check_name(target)
    with closing(database.connect(folder)) as source:
        # It holds the secrets of every game in play.
        target.touch(0o600)
        try:
            database.checked_version(source, folder)
            with closing(sqlite3.connect(target)) as copy:
                copy.text_factory = source.text_factory
                source.backup(copy)
                (verdict,) = copy.execute("PRAGMA integrity_check(1)").fetchone()
                if verdict != "ok":
                    raise StoreDamaged(folder, verdict.splitlines()[-1])
                return [id for (id,) in copy.execute("SELECT id FROM tables").fetchall() if not _replays(copy, id)]
        except BaseException:
            target.unlink()
            raise


def _replays(db: sqlite3.Connection, table: str) -> bool:
    try:
        stored = read_table(db, table)
        return stored is not None and stored[1].replay() is not None
    except (ValueError, LookupError):
        return False
