"""Requests that create, start and close tables, and that ask for a rematch."""

import logging

from tablee.protocol.framing import Refusal
from tablee.protocol.requests import AtTable, Create
from tablee_server.clients.connected_client import Client
from tablee_server.handlers.seating import check_table_count
from tablee_server.live.context import Context
from tablee_server.live.live_table import LiveTable
from tablee_server.tables.creation import new_table, rematch_of
from tablee_server.tables.slices import Unfinished, advance

log = logging.getLogger(__name__)


def create(context: Context, client: Client, request: Create) -> None:
    if client.creating is None:
        check_table_count(context, client)
    work, client.creating = client.creating or new_table(client.me.id, request), None
    try:
        table = advance(work)
    except Unfinished:
        client.creating = work
        raise
    live = context.tables.add(table)
    log.info("player %d made table %s", client.me.id, live.table.id)
    context.presence.enter(client, live)
    context.broadcaster.publish_info(live)


def start(context: Context, client: Client, request: AtTable) -> None:
    live = context.tables.get(request.table)
    live.table.check_creator(client.me.id)
    live.table.check_unstarted()
    if any(seat.name is None for seat in live.table.meta.seats):
        raise Refusal("seats_empty", "every seat must be filled first")
    context.presence.enter(client, live)
    _start_game(context, live)


def close(context: Context, client: Client, request: AtTable) -> None:
    """Delete a table, unless that would take a game from someone else."""
    live = context.tables.get(request.table)
    live.table.check_creator(client.me.id)
    if live.table.meta.started and live.table.meta.members() != {client.me.id}:
        raise Refusal("others_seated", "other players have seats in this game")
    context.presence.enter(client, live)
    context.tables.delete(request.table)


def rematch(context: Context, client: Client, request: AtTable) -> None:
    """The first to ask makes the table. It starts when everyone has asked, or when its creator fills it."""
    old, player = context.tables.get(request.table), client.me.id
    meta = old.table.meta
    if player not in meta.members():
        raise Refusal("not_at_table", "you have no seat at this table")
    if not meta.finished:
        raise Refusal("not_finished", "the game is not over")
    check_table_count(context, client)
    try:
        live = context.tables.get(meta.rematch or "")
    except Refusal:
        live = context.tables.add(rematch_of(old.table, player))
        meta.rematch = live.table.id
        live.away_since = dict.fromkeys(meta.members(), context.clock.now())
    seats = live.table.meta.seats
    for number, seat in enumerate(seats):
        if seat.invited == player:
            live.table.seat_player(number, player, meta.seats[number - 1].name or client.me.name)
    context.presence.enter(client, live)
    context.broadcaster.send_info(client, live)
    if live.table.meta.started:
        context.broadcaster.catch_up(client, live, live.table.meta.seats_of(player) or [None])
    elif all(seat.name is not None for seat in seats):
        _start_game(context, live)
    else:
        context.save(live)
    context.save(old)


def _start_game(context: Context, live: LiveTable) -> None:
    live.table.start()
    context.save(live)
    context.broadcaster.publish_updates(live)
