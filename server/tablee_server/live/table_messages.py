"""Builds the messages that describe a table, its game and its chat."""

from collections.abc import Sequence
from typing import TypedDict

from tablee.engine.json_types import Event
from tablee.protocol.framing import Echo
from tablee.protocol.server_messages import ChatLine, Person, Said, TableInfo, TableSummary, UpdateFields
from tablee.protocol.update_builder import update_fields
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
) -> list[UpdateFields]:
    """Each seat's update, without its view. Every event that leaves the server in an update comes from here."""
    table, timers = live.table, live.timers
    state, id, step = table.state, table.meta.id, len(table.actions)
    result = None if table.playing else table.result()
    told_more = {seat for event in events for seat in event.get("private", ())}
    public = table.game.visible(events, None)
    updates = []
    for seat in seats:
        visible = table.game.visible(events, seat) if told_more and str(seat) in told_more else public
        updates.append(update_fields(state, seat, id, step, result, visible, None if seat is None else table.ask(seat)))
    if timers.ever_ran:
        now = clock.now()
        time_left = timers.time_left(now)
        for seat, update in zip(seats, updates, strict=True):
            if seat is not None and timers.undo_expired(table, seat, now):
                update["can_undo"] = False
            if time_left:
                update["time_left"] = time_left
    if reset:
        for update in updates:
            update["reset"] = True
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
