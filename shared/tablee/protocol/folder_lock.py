"""A lock that works on every system, and ends with its process however that ends."""

import sqlite3
from pathlib import Path

Lock = sqlite3.Connection


def take_lock(folder: Path, timeout: float = 0) -> Lock | None:
    """None if another holds the folder. Close the lock to release it. May raise sqlite3.Error."""
    lock = sqlite3.connect(folder / "lock", timeout=timeout, isolation_level=None)
    try:
        lock.execute("PRAGMA journal_mode = OFF")
        lock.execute("BEGIN EXCLUSIVE")
    except sqlite3.OperationalError as error:
        lock.close()
        if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
            return None
        raise
    return lock
