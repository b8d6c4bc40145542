"""The one path by which a move, from a person or a bot, is stored and published."""

from collections.abc import Sequence

from tablee.engine.json_types import Event
from tablee_server.live.context import Context
from tablee_server.live.live_table import LiveTable


def record_move(context: Context, live: LiveTable, seat: int, events: Sequence[Event]) -> None:
    """Call this after `Table.act`, with the events that it returned."""
    table = live.table
    context.store.add_action(table)
    context.broadcaster.publish_updates(live, events, first=seat)
    if table.meta.finished:
        context.save(live)
