"""Opens a store's file, makes it, or brings it to the present version."""

import sqlite3
from contextlib import closing
from pathlib import Path
from urllib.parse import quote

from tablee.protocol.folder_lock import Lock, take_lock
from tablee_server.storage.errors import StoreDamaged, StoreError, StoreInUse
from tablee_server.storage.schema import FILE, MIGRATIONS


def lock_store(folder: Path) -> Lock:
    lock = take_lock(folder, timeout=0.5)
    if lock is None:
        raise StoreInUse(f"another server is already using the store in {folder}")
    return lock


def connect(folder: Path, timeout: float = 5) -> sqlite3.Connection:
    """To a store that exists. This is safe while its server runs."""
    # SQLite would take an empty file for a new database, and delete its write-ahead log.
    if not (folder / FILE).stat().st_size:
        raise StoreDamaged(folder, f"{FILE} is empty")
    # SQLite refuses the URI that pathlib makes of a Windows share.
    db = sqlite3.connect(f"file:{quote(bytes(folder / FILE), safe='')}?mode=rw", timeout, uri=True)
    # One damaged text must not fail a query that reads many tables.
    db.text_factory = lambda text: text.decode(errors="replace")
    return db


def create(file: Path) -> None:
    """It takes its name only when it is whole, so a file with no schema is always a damaged one."""
    unfinished = file.with_suffix(".new")
    unfinished.unlink(missing_ok=True)
    with closing(sqlite3.connect(unfinished)) as db:
        _migrate(db, 0)
    unfinished.replace(file)


def open_for_server(folder: Path) -> sqlite3.Connection:
    """The caller holds the folder's lock."""
    if not (folder / FILE).exists():
        create(folder / FILE)
    db = connect(folder, timeout=0.05)
    try:
        version = checked_version(db, folder)
        db.execute("PRAGMA journal_mode = WAL")
        db.execute("PRAGMA synchronous = FULL")
        # On macOS, a plain fsync stops at the drive's cache.
        db.execute("PRAGMA fullfsync = ON")
        if version < len(MIGRATIONS):
            with closing(sqlite3.connect(folder / f"{FILE}.version-{version}")) as copy:
                db.backup(copy)
            _migrate(db, version)
    except BaseException:
        db.close()
        raise
    return db


def checked_version(db: sqlite3.Connection, folder: Path) -> int:
    version: int = db.execute("PRAGMA user_version").fetchone()[0]
    if version > len(MIGRATIONS):
        raise StoreError(f"the store in {folder} was written by a newer Tablée: upgrade to open it")
    if version < 1:
        raise StoreDamaged(folder, f"{FILE} holds no store")
    return version


def is_damage(error: Exception) -> bool:
    return type(error) is sqlite3.DatabaseError


def _migrate(db: sqlite3.Connection, version: int) -> None:
    for number, script in enumerate(MIGRATIONS[version:], version + 1):
        db.executescript(f"BEGIN; {script} PRAGMA user_version = {number}; COMMIT;")
