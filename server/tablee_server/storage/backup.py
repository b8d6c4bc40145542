"""Copies of a store."""

import sqlite3
from contextlib import closing
from pathlib import Path
from urllib.parse import quote

from tablee.system.files import check_name
from tablee_server.storage.schema import FILE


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
