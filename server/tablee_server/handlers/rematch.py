"""Asking for a rematch, and declining one."""

from tablee.protocol.framing import Refusal
from tablee.protocol.requests import AtTable, Rematch
from tablee_server.clients.connected_client import Client
from tablee_server.handlers.seating import check_table_count
from tablee_server.handlers.table_lifecycle import start_game
from tablee_server.live.context import Context
from tablee_server.live.live_table import LiveTable
from tablee_server.tables.creation import rematch_of


def rematch(context: Context, client: Client, request: Rematch) -> None:
    """The first to ask makes the table. It starts when everyone has asked, or when its creator fills it."""
    old, player = _finished_table(context, client, request), client.me.id
    meta = old.table.meta
    check_table_count(context, client)
    live = _next_table(context, old)
    if live is None:
        pack = context.store.pack(meta.id)
        live = context.tables.add(rematch_of(old.table, player, pack, request.same_board))
        if pack:
            context.store.save_pack(live.table.id, pack)
        meta.rematch = live.table.id
        live.away_since = dict.fromkeys(meta.members(), context.clock.now())
        for seat in live.table.meta.seats:
            seat.declined = seat.invited is not None and seat.invited not in old.present
    seats = live.table.meta.seats
    for number, seat in enumerate(seats):
        if seat.invited == player:
            # A table that 1.0.0 made has no name for the seat.
            live.table.seat_player(number, player, seat.invited_name or meta.seats[number - 1].name or client.me.name)
    context.presence.enter(client, live)
    live.ready.add(player)
    context.broadcaster.send_info(client, live)
    context.broadcaster.catch_up(client, live, live.table.meta.seats_of(player) or [None])
    if not live.table.meta.started:
        if all(seat.name is not None for seat in seats):
            start_game(context, live)
        else:
            context.save(live)
    context.save(old)


def decline(context: Context, client: Client, request: AtTable) -> None:
    """The seats that the rematch kept for the player are free at once."""
    old = _finished_table(context, client, request)
    live = _next_table(context, old)
    context.send(client, {"type": "done"})
    if live:
        for seat in live.table.meta.seats:
            if seat.invited == client.me.id:
                seat.invited, seat.declined = None, True
        context.save(live)


def _finished_table(context: Context, client: Client, request: AtTable) -> LiveTable:
    old = context.tables.get(request.table)
    if client.me.id not in old.table.meta.members():
        raise Refusal("not_at_table", "you have no seat at this table")
    if not old.table.meta.finished:
        raise Refusal("not_finished", "the game is not over")
    return old


def _next_table(context: Context, old: LiveTable) -> LiveTable | None:
    try:
        return context.tables.get(old.table.meta.rematch or "")
    except Refusal:
        return None
