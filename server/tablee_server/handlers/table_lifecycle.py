"""Requests that create, start and close tables."""

import logging

from tablee.engine.errors import quoted
from tablee.protocol.framing import Refusal
from tablee.protocol.requests import AtTable, Create
from tablee_server.clients.connected_client import Client
from tablee_server.handlers.seating import check_table_count
from tablee_server.live.context import Context
from tablee_server.live.live_table import LiveTable
from tablee_server.tables.creation import new_table
from tablee_server.tables.metadata import NOBODY

log = logging.getLogger(__name__)


def create(context: Context, client: Client, request: Create) -> None:
    if request.prepared:
        client.check_organiser()
    creator = NOBODY if request.prepared else client.me.id
    check_table_count(context, client, creator)
    table, pack = client.in_slices(lambda: new_table(creator, request))
    live = context.tables.add(table)
    if pack:
        context.store.save_pack(table.id, pack)
    log.info("player %d made table %s", client.me.id, live.table.id)
    if not request.prepared:
        context.presence.enter(client, live)
    context.broadcaster.send_info(client, live)


def start(context: Context, client: Client, request: AtTable) -> None:
    live = context.tables.get(request.table)
    client.check_creator(live.table)
    live.table.check_unstarted()
    if any(seat.name is None for seat in live.table.meta.seats):
        raise Refusal("seats_empty", "every seat must be filled first")
    context.enter_unless_organising(client, live)
    start_game(context, live)


def close(context: Context, client: Client, request: AtTable) -> None:
    """Delete a table. Only an organiser may take a game from someone else."""
    if client.organiser and request.table not in client.tables:
        # It is not loaded, since it may be damaged.
        if not context.tables.delete(request.table):
            raise Refusal("no_such_table", f"there is no table {quoted(request.table)}", table=request.table)
        context.send(client, {"type": "closed", "table": request.table})
        return
    live = context.tables.get(request.table)
    client.check_creator(live.table)
    if live.table.meta.started and live.table.meta.members() != {client.me.id} and not client.organiser:
        raise Refusal("others_seated", "other players have seats in this game")
    context.presence.enter(client, live)
    context.tables.delete(request.table)


def start_game(context: Context, live: LiveTable) -> None:
    live.table.start()
    if live.table.meta.creator == NOBODY:
        live.table.meta.creator = next(iter(live.present), NOBODY)
    context.save(live)
    context.broadcaster.publish_updates(live)
