"""Builds the messages that describe a table, its game and its chat."""

from collections.abc import Sequence
from typing import TypedDict, cast

from tablee.engine.json_types import Event, View
from tablee.protocol.framing import Echo
from tablee.protocol.server_messages import ChatLine, Person, Said, TableInfo, TableSummary, Update
from tablee.protocol.update_builder import build_update
from tablee_server.clock import AwakeClock
from tablee_server.live.live_table import LiveTable
from tablee_server.tables.metadata import TableMetadata

MAX_WATCHERS_LISTED = 200
# mypy accepts `**` in a message only if each of its optional fields is accounted for. GroupCommit adds the id.
_NO_ID: Echo = {}


class _TimeLeft(TypedDict, total=False):
    time_left: dict[str, float]


def table_updates(
    live: LiveTable, seats: Sequence[int | None], clock: AwakeClock, events: Sequence[Event] = (), reset: bool = False
) -> list[Update]:
    """Each seat's update. Every view and event that leaves the server comes from here."""
    table, timers = live.table, live.timers
    game, state, id, step = table.game, table.state, table.meta.id, len(table.actions)
    result = None if table.playing else table.result()
    now = clock.now() if timers.ever_ran else None
    time_left = None if now is None else timers.time_left(now)
    # Parts of these views are JSON text already. The server only encodes them, and then they are whole views.
    views = cast("Sequence[View]", game.views_to_send(state, seats))
    updates = []
    for seat, view in zip(seats, views, strict=True):
        update = build_update(
            game,
            state,
            seat,
            step=step,
            result=result,
            events=events,
            ask=None if seat is None else table.ask(seat),
            table=id,
            view=view,
            undo_expired=now is not None and seat is not None and timers.undo_expired(table, seat, now),
            time_left=time_left,
            reset=reset,
        )
        updates.append(update)
    return updates


def watchers_of(live: LiveTable) -> list[Person]:
    seated = {seat.player for seat in live.table.meta.seats}
    watchers: list[Person] = [
        {"person": id, "name": client.me.name} for id, client in live.present.items() if id not in seated
    ]
    return watchers[:MAX_WATCHERS_LISTED]


def table_info(live: LiveTable, player: int, now: float, watchers: list[Person]) -> TableInfo:
    meta, away = live.table.meta, live.away()
    time_left = live.timers.time_left(now)
    timers: _TimeLeft = {"time_left": time_left} if time_left else {}
    return {
        "type": "table",
        **table_summary(meta, player),
        "bots": [seat.bot for seat in meta.seats],
        "resigned": [number for number, seat in enumerate(meta.seats) if seat.resigned],
        "away": away,
        "gone": [seat for seat in live.gone if seat in away],
        "watchers": watchers,
        "creator": meta.creator == player,
        "record_seen": meta.record_seen,
        "tally": [seat.wins for seat in meta.seats],
        "rematch": meta.rematch,
        "rematch_seats": live.rematch_seats,
        "invited": [
            {"seat": number, "name": seat.invited_name, "declined": seat.declined}
            for number, seat in enumerate(meta.seats)
            if seat.invited_name
        ],
        "created_by": meta.creator or None,
        "ready": [seat.player in live.ready if seat.player else bool(seat.bot) for seat in meta.seats],
        "spectators_apart": meta.spectators_apart,
        **timers,
        **_NO_ID,
    }


def chat_message(table: str | None, line: ChatLine) -> Said:
    """With no table, the line is the lobby's."""
    return {"type": "said", "table": table, **line, **_NO_ID}


def table_summary(meta: TableMetadata, player: int) -> TableSummary:
    return {
        "table": meta.id,
        "game": meta.game,
        "players": len(meta.seats),
        "seats": [seat.name for seat in meta.seats],
        "yours": meta.seats_of(player),
        "started": meta.started,
        "finished": meta.finished,
        "from_record": meta.from_record,
        "options": meta.options,
        "locked": meta.password is not None,
        "name": meta.name,
        "prepared": meta.prepared,
        "created": meta.created,
        "people": [seat.player for seat in meta.seats],
        "colours": meta.colours(),
        "pack": meta.pack,
        "own_content": meta.own_content,
    }
