"""Players who have gone: stand-ins, handing a seat on, and the creator's role."""

from tablee.protocol import limits
from tablee.protocol.framing import Refusal
from tablee.protocol.requests import AtSeat, Give
from tablee_server.bots.bot_seats import STAND_IN_LEVEL
from tablee_server.clients.connected_client import Client
from tablee_server.live.context import Context
from tablee_server.live.live_table import LiveTable


def stand_in(context: Context, client: Client, request: AtSeat) -> None:
    """Let a bot play an absent player's seat until they return. An organiser need not wait for them to be absent."""
    live = context.tables.get(request.table)
    seat = live.table.seat(request.seat)
    if client.me.id not in live.table.meta.members() and not client.organiser:
        raise Refusal("not_at_table", "only the table's players may call a stand-in")
    live.table.check_playing()
    if seat.player is None or not (client.organiser or live.is_gone(seat.player, context.clock.now())):
        raise _not_gone(request.seat)
    context.enter_unless_organising(client, live)
    seat.bot = STAND_IN_LEVEL
    context.save(live)


def give(context: Context, client: Client, request: Give) -> None:
    """The creator hands a bot's or an absent player's seat to a spectator."""
    live = context.tables.get(request.table)
    table = live.table
    seat = table.seat(request.seat)
    client.check_creator(table)
    table.check_playing()
    if seat.player is not None and not live.is_gone(seat.player, context.clock.now()):
        raise _not_gone(request.seat)
    newcomer = live.present.get(request.person)
    # Someone who has held another seat would know the secrets of both.
    if newcomer is None or request.person in table.meta.holders:
        raise Refusal("not_a_newcomer", "a seat goes to a spectator who has had none in this game")
    context.presence.enter(client, live)
    hand_over(context, live, request.seat, request.person, newcomer.me.name)


def hand_over(context: Context, live: LiveTable, number: int, player: int, name: str) -> None:
    table = live.table
    if table.seat(number).player == table.meta.creator:
        table.meta.creator = player
    table.seat_player(number, player, name)
    client = context.presence.online.get(player)
    if client:
        context.presence.enter(client, live)
    context.save(live)
    if client:
        context.broadcaster.catch_up(client, live, [number])


def check_absences(context: Context, live: LiveTable) -> None:
    """Tell those present who has been away for a minute, and pass on the role of a creator who has."""
    meta, now = live.table.meta, context.clock.now()
    gone = [seat for seat in live.away() if live.is_gone(meta.seats[seat].player, now)]
    successors = [seat.player for seat in meta.seats if seat.player in live.present]
    replace_creator = live.is_gone(meta.creator, now) and successors
    if gone == live.gone and not replace_creator:
        return
    announced, live.gone = live.gone, gone
    context.commits.on_rollback(lambda: setattr(live, "gone", announced))
    if replace_creator and successors[0] is not None:
        live.table.meta.creator = successors[0]
        context.save(live)
    else:
        context.broadcaster.publish_info(live)


def _not_gone(seat: int) -> Refusal:
    return Refusal("not_gone", f"seat {seat} has no player who has been away for {limits.AWAY_SECONDS} seconds")
