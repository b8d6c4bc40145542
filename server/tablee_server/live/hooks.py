"""Callbacks by which the lobby and the bots learn of changes."""

from collections.abc import Callable
from dataclasses import dataclass

from tablee_server.live.live_table import LiveTable


@dataclass(slots=True)
class Hooks:
    # The lists of tables or people have changed.
    lobby_changed: Callable[[], None] = lambda: None
    # A game has ended, or the evening has begun anew.
    results_changed: Callable[[], None] = lambda: None
    # A table may need its bots or its timers.
    table_changed: Callable[[LiveTable], None] = lambda live: None
