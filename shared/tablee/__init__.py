"""Tablée's engines, bots and records.

The names listed here, and in `tablee.games` and `tablee.bots`, are the public interface. Deeper modules are internal.
"""

from tablee import games
from tablee.engine.errors import IllegalAction, InvalidRecord, InvalidSetup
from tablee.engine.game import Game, Result, State
from tablee.records.record import Record, read_record, write_record

__all__ = [
    "Game",
    "IllegalAction",
    "InvalidRecord",
    "InvalidSetup",
    "Record",
    "Result",
    "State",
    "games",
    "read_record",
    "write_record",
]
