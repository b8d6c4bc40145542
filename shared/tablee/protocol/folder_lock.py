"""A lock that works on every system, and ends with its process however that ends."""

import os
import sqlite3
from pathlib import Path

Lock = sqlite3.Connection


def take_lock(folder: Path, timeout: float = 0) -> Lock | None:
    """None if another holds the folder. Close the lock to release it. May raise sqlite3.Error or OSError."""
    try:
        return _take(folder / "lock", timeout)
    except sqlite3.OperationalError:
        raise
    except sqlite3.DatabaseError:
        # The file holds junk. Nobody has the lock, or SQLite could not have read it.
        os.truncate(folder / "lock", 0)
        return _take(folder / "lock", timeout)


def _take(file: Path, timeout: float) -> Lock | None:
    lock = sqlite3.connect(file, timeout=timeout, isolation_level=None)
    try:
        lock.execute("PRAGMA journal_mode = OFF")
        lock.execute("BEGIN EXCLUSIVE")
    except sqlite3.Error as error:
        lock.close()
        if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
            return None
        raise
    return lock
