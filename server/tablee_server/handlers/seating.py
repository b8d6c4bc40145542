"""Requests by which people come to a table and leave it, and fill and free its seats."""

from tablee import bots
from tablee.protocol import limits
from tablee.protocol.framing import Refusal
from tablee.protocol.requests import AtSeat, AtTable, EnterTable, Sit
from tablee_server.clients.connected_client import Client
from tablee_server.live.context import Context
from tablee_server.live.live_table import LiveTable
from tablee_server.tables.metadata import NOBODY, Seat, TableMetadata
from tablee_server.tables.table import Table


def table_if_admitted(context: Context, client: Client, request: EnterTable) -> LiveTable:
    """The table, once its password has been given by anyone who is new to it."""
    live = context.tables.get(request.table)
    meta, player = live.table.meta, client.me.id
    if meta.password and player not in live.present and player not in meta.members() and not client.organiser:
        context.passwords.check(client, request.password, meta.password)
    return live


def sit(context: Context, client: Client, request: Sit) -> None:
    live = table_if_admitted(context, client, request)
    table, player = live.table, client.me.id
    seat = table.seat(request.seat)
    table.check_unstarted()
    if seat.name is not None and seat.player != player:
        raise Refusal("seat_taken", f"seat {request.seat} is taken")
    if seat.invited and player not in (seat.invited, table.meta.creator):
        _check_invitation_expired(context, live, seat)
    name, arrives = (request.name or "").strip(), player not in live.present
    if request.bot is not None:
        client.check_creator(table)
        check_bot(table, request.bot)
        name = name or f"{request.bot.capitalize()} bot {request.seat + 1}"
        seat = table.meta.seats[request.seat] = Seat(name, bot=request.bot, wins=seat.wins, first_line=table.chat.count)
    else:
        if player not in table.meta.members():
            check_table_count(context, client)
        table.seat_player(request.seat, player, name or client.me.name)
    if request.colour is not None and all(each.colour != request.colour for each in table.meta.seats):
        seat.colour = request.colour
    context.enter_unless_organising(client, live)
    context.save(live)
    if arrives and player in live.present:
        context.broadcaster.catch_up(client, live, ())


def check_bot(table: Table, level: str) -> None:
    try:
        bots.get(table.meta.game, level)
    except LookupError as error:
        raise Refusal("unknown_bot", str(error)) from None


def free(context: Context, client: Client, request: AtSeat) -> None:
    live = context.tables.get(request.table)
    table = live.table
    if table.seat(request.seat).player != client.me.id:
        client.check_creator(table)
    table.check_unstarted()
    context.enter_unless_organising(client, live)
    table.meta.seats[request.seat] = Seat()
    context.save(live)


def watch(context: Context, client: Client, request: EnterTable) -> None:
    live = table_if_admitted(context, client, request)
    if client.me.id not in live.present:
        context.tables.check_memory(client, table=live.table.id)
    _arrive(context, client, live)
    live.watching.add(client.me.id)
    context.broadcaster.catch_up(client, live, [None])


def resume(context: Context, client: Client, request: AtTable) -> None:
    """Come back to one's seats after `leave`."""
    live = context.tables.get(request.table)
    meta = live.table.meta
    if client.me.id not in meta.members():
        raise Refusal("not_at_table", "you have no seat at this table")
    _arrive(context, client, live)
    context.broadcaster.catch_up(client, live, meta.seats_of(client.me.id) or [None])


def leave(context: Context, client: Client, request: AtTable) -> None:
    live = context.tables.get(request.table)
    context.send(client, {"type": "left", "table": request.table})
    leave_table(context, client.me.id, live)


def leave_table(context: Context, player: int, live: LiveTable) -> None:
    """Before the start this frees one's seats; during the game they are kept, and shown as away."""
    meta = live.table.meta
    context.presence.leave(player, live)
    if meta.finished:
        context.store.drop_member(meta.id, player)
        _note_declined(context, player, meta.rematch)
    if meta.started or player not in meta.members():
        context.broadcaster.publish_presence(live)
        return
    for seat in meta.seats_of(player):
        meta.seats[seat] = Seat()
    if meta.creator == player:
        successors = [seat.player for seat in meta.seats if seat.player is not None]
        if not successors and not meta.prepared:
            context.tables.delete(meta.id)
            _forget_rematch(context, meta)
            return
        meta.creator = max(successors, key=live.present.__contains__, default=NOBODY)
    context.save(live)


def _note_declined(context: Context, player: int, rematch: str | None) -> None:
    """Their seat is still kept for a while, in case they ask for it after all."""
    live = context.tables.loaded.get(rematch or "")
    if live and (kept := [seat for seat in live.table.meta.seats if seat.invited == player]):
        context.commits.touch(live.table.id)
        for seat in kept:
            seat.declined = True
        context.save(live)


def _forget_rematch(context: Context, deleted: TableMetadata) -> None:
    if old := context.tables.loaded.get(deleted.rematch_of or ""):
        context.commits.touch(old.table.id)
        old.table.meta.rematch = None
        context.save(old)


def _arrive(context: Context, client: Client, live: LiveTable) -> None:
    player = client.me.id
    was_present = player in live.present and not any(
        each.bot and each.player == player for each in live.table.meta.seats
    )
    context.presence.enter(client, live)
    if was_present:
        context.broadcaster.send_info(client, live)
    else:
        context.broadcaster.publish_presence(live, client)


def _check_invitation_expired(context: Context, live: LiveTable, seat: Seat) -> None:
    if not live.is_gone(seat.invited, context.clock.now()):
        raise Refusal("seat_taken", f"a rematch keeps this seat for its player for {limits.AWAY_SECONDS} seconds")


def check_table_count(context: Context, client: Client, owner: int | None = None) -> None:
    limit = limits.TABLES_PER_PLAYER
    if len(context.store.tables_of(client.me.id if owner is None else owner, False, limit)) >= limit:
        raise Refusal("too_many_tables", f"a player has at most {limit} unfinished tables")
