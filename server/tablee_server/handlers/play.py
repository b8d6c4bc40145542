"""Requests during a game: act, undo, resign, record and history."""

from tablee.protocol.framing import Refusal
from tablee.protocol.requests import Act, AtDecision, AtSeat, EnterTable, History
from tablee.protocol.server_messages import HistoryPage
from tablee_server.bots.bot_seats import STAND_IN_LEVEL
from tablee_server.clients.connected_client import Client
from tablee_server.handlers.seating import table_if_admitted
from tablee_server.live.context import Context
from tablee_server.live.live_table import LiveTable
from tablee_server.live.move_recording import record_move


def act(context: Context, client: Client, request: Act) -> None:
    if live := table_if_current(context, client, request):
        events = live.table.act(request.seat, request.action)
        returned = _enter_if_away(context, client, live)
        record_move(context, live, request.seat, events)
        if returned:
            context.broadcaster.publish_info(live)


def undo(context: Context, client: Client, request: AtDecision) -> None:
    if live := table_if_current(context, client, request):
        table = live.table
        if table.state.can_undo(request.seat) and live.timers.undo_expired(table, request.seat, context.clock.now()):
            raise Refusal("cannot_undo", "the time for that decision has run out")
        context.store.save_actions(table, table.undo(request.seat))
        context.store.save_metadata(table.meta)
        live.timers.restore_deadline(table, request.seat)
        returned = _enter_if_away(context, client, live)
        context.broadcaster.publish_updates(live, first=request.seat, reset=True)
        if returned:
            context.broadcaster.publish_info(live)


def _enter_if_away(context: Context, client: Client, live: LiveTable) -> bool:
    """An accepted move makes a player present, and ends any stand-in. The caller tells the table, after the update."""
    player, meta = client.me.id, live.table.meta
    has_stand_in = meta.has_bots() and any(seat.bot and seat.player == player for seat in meta.seats)
    was_away = has_stand_in or player not in live.present
    if was_away:
        context.presence.enter(client, live)
    return was_away


def resign(context: Context, client: Client, request: AtSeat) -> None:
    """This loses a game of two. With more players, a bot finishes the seat."""
    live = context.tables.get(request.table)
    table, meta = live.table, live.table.meta
    seat = table.check_holder(client.me.id, request.seat)
    table.check_playing()
    context.presence.enter(client, live)
    if len(meta.seats) == 2:
        table.resign(request.seat)
        context.broadcaster.publish_updates(live, first=request.seat)
    else:
        seat.player, seat.bot, seat.resigned = None, STAND_IN_LEVEL, client.me.id
        successors = [each.player for each in meta.seats if each.player is not None]
        if successors and meta.creator == client.me.id and meta.creator not in successors:
            meta.creator = max(successors, key=live.present.__contains__)
    context.save(live)


def record(context: Context, client: Client, request: EnterTable) -> None:
    live = table_if_admitted(context, client, request)
    table, meta = live.table, live.table.meta
    table.check_started()
    if table.playing and set(meta.holders) - {client.me.id}:
        raise Refusal("record_secret", "the record holds other players' secrets until the game is over")
    context.send(client, {"type": "record", "table": table.id, "record": table.record()})
    if table.playing and not meta.record_seen:
        # Whoever is later given a seat must know that its secrets were seen.
        meta.record_seen = True
        context.save(live)


def history(context: Context, client: Client, request: History) -> None:
    table = table_if_admitted(context, client, request).table
    if request.seat is not None:
        table.check_holder(client.me.id, request.seat)
    table.check_started()
    view, events, more = client.in_slices(lambda: table.history(request.seat, request.start))
    page: HistoryPage = {
        "type": "history",
        "table": table.id,
        "seat": request.seat,
        "start": request.start,
        "events": events,
        "more": more,
    }
    context.send(client, page | {"view": view} if request.view else page)


def table_if_current(context: Context, client: Client, request: AtDecision) -> LiveTable | None:
    """The table, if the request answers the seat's present `ask`; otherwise the client is brought up to date."""
    live = context.tables.get(request.table)
    table = live.table
    table.check_holder(client.me.id, request.seat)
    table.check_started()
    if type(request.ask) is not int or request.ask != table.ask(request.seat):
        stale = Refusal("stale_ask", "that was asked earlier: here is the game as it stands", table=table.id)
        context.send(client, stale.message)
        context.broadcaster.send_updates({request.seat: [client]}, live)
        return None
    table.check_playing()
    return live
