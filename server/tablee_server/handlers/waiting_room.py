"""Requests that change a table before its start, without anyone coming or going."""

from random import SystemRandom

from tablee.protocol.framing import Refusal
from tablee.protocol.requests import Arrange, Ready
from tablee_server.clients.connected_client import Client
from tablee_server.handlers.seating import check_bot
from tablee_server.live.context import Context
from tablee_server.tables.creation import dealt_again
from tablee_server.tables.table import Table


def ready(context: Context, client: Client, request: Ready) -> None:
    live, player = context.tables.get(request.table), client.me.id
    live.table.check_unstarted()
    if not live.table.meta.seats_of(player):
        raise Refusal("not_at_table", "you have no seat at this table")
    context.presence.enter(client, live)
    live.ready = live.ready | {player} if request.ready else live.ready - {player}
    context.broadcaster.publish_presence(live, client)


def arrange(context: Context, client: Client, request: Arrange) -> None:
    live = context.tables.get(request.table)
    client.check_creator(live.table)
    changes = [request.players, request.order, request.shuffle or None, request.bot, request.spectators_apart]
    if sum(change is not None for change in changes) != 1:
        raise Refusal("bad_message", "arrange takes one of players, order, shuffle, bot and spectators_apart")
    if request.spectators_apart is not None:
        live.table.meta.spectators_apart = request.spectators_apart
    else:
        live.table.check_unstarted()
        if request.bot is not None:
            _change_level(live.table, request.seat, request.bot)
        elif request.players is not None:
            live.table = dealt_again(live.table, request.players, context.store.pack(request.table))
            context.store.save_setup(live.table)
            _hide_earlier_whispers(live.table)
        else:
            count = len(live.table.meta.seats)
            _reorder(live.table, SystemRandom().sample(range(count), count) if request.shuffle else request.order or [])
    context.enter_unless_organising(client, live)
    context.save(live)


def _change_level(table: Table, number: int | None, level: str) -> None:
    seat = table.seat(-1 if number is None else number)
    check_bot(table, level)
    if seat.bot is None:
        raise Refusal("seat_taken", f"seat {number} has no bot")
    seat.bot = level


def _reorder(table: Table, order: list[int]) -> None:
    meta = table.meta
    if sorted(order) != list(range(len(meta.seats))):
        raise Refusal("bad_message", "order names each seat once")
    for seat, colour in zip(meta.seats, meta.colours(), strict=True):
        seat.colour = colour if seat.name else None
    meta.seats = [meta.seats[number] for number in order]
    _hide_earlier_whispers(table)


def _hide_earlier_whispers(table: Table) -> None:
    """They are filed by seat number, which may now be someone else's."""
    for seat in table.meta.seats:
        seat.first_line = table.chat.count
