"""Reads a table's rows, with no replay."""

import sqlite3

import msgspec

from tablee import Record
from tablee.records.record import FORMAT
from tablee_server.tables.metadata import TableMetadata


def read_table(db: sqlite3.Connection, table: str) -> tuple[TableMetadata, Record] | None:
    """None if there is no such table. May raise sqlite3.Error or ValueError."""
    row = db.execute("SELECT header, setup FROM tables WHERE id = ?", (table,)).fetchone()
    if row is None:
        return None
    meta = msgspec.json.decode(str(row[0]), type=TableMetadata)
    setup = msgspec.json.decode(str(row[1]), type=dict[str, object])
    rows = db.execute("SELECT seat, action FROM actions WHERE table_id = ? ORDER BY step", (table,)).fetchall()
    names, actions = [seat.name or "" for seat in meta.seats], msgspec.convert(rows, list[tuple[int, str]])
    return meta, Record(FORMAT, meta.game, names, setup, actions, meta.rules, meta.ended)
