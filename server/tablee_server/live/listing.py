"""Builds the lobby's lists: its tables, its people, and the evening's results."""

from operator import itemgetter
from typing import cast

from tablee.protocol.server_messages import FinishedGame, ListedPerson, ListedTable, Status, TableList
from tablee_server.clients.connected_client import Client
from tablee_server.live.context import Context
from tablee_server.live.table_messages import table_summary
from tablee_server.tables.metadata import NOBODY, TableMetadata

MAX_LISTED = 200


class Listing:
    """What is the same for everyone is worked out once."""

    def __init__(self, context: Context) -> None:
        self._context = context
        self._public = {*context.tables.occupied(), *context.store.tables_of(NOBODY, False, MAX_LISTED)}
        self._tables = self._rows(self._public)
        self._people = [_person(context, client) for client in list(context.presence.online.values())[:MAX_LISTED]]
        self._notice = context.settings.notice

    def for_player(self, player: int, results: int) -> TableList:
        """A table with nobody at it is listed only to its own players, who may come back, unless it was prepared."""
        own = set(self._context.store.tables_of(player, False, MAX_LISTED)) - self._public
        rows = sorted(self._tables + self._rows(own), key=itemgetter(0), reverse=True)[:MAX_LISTED]
        tables: list[ListedTable] = [row | {"yours": meta.seats_of(player)} for _, meta, row in rows]
        return {"type": "tables", "tables": tables, "people": self._people, "notice": self._notice, "results": results}

    def _rows(self, ids: set[str]) -> list[tuple[float, TableMetadata, ListedTable]]:
        found = self._context.store.unfinished(ids, MAX_LISTED) if ids else []
        return [(changed, meta, self._row(meta)) for changed, meta in found]

    def _row(self, meta: TableMetadata) -> ListedTable:
        row: ListedTable = cast(ListedTable, table_summary(meta, NOBODY))
        row["bots"] = [seat.bot for seat in meta.seats]
        if meta.started and (live := self._context.tables.loaded.get(meta.id)):
            progress, row["scores"] = live.table.standing()
            row["to_act"] = live.table.to_act()
            if progress:
                row["progress"] = progress
        return row


def status_of(context: Context, client: Client) -> Status:
    """Someone who is only looking at the results of a game is free."""
    tables = [live.table.meta for id in client.tables if (live := context.tables.loaded.get(id))]
    unfinished = [meta for meta in tables if not meta.finished]
    seated = [meta for meta in unfinished if meta.seats_of(client.me.id)]
    if seated:
        return "playing" if any(meta.started for meta in seated) else "waiting"
    return "watching" if unfinished else "free"


def _person(context: Context, client: Client) -> ListedPerson:
    return {
        "person": client.me.id,
        "name": client.me.name,
        "status": status_of(context, client),
        "organiser": client.organiser,
        "muted": context.settings.is_muted(client.me.id),
    }


def evening_results(context: Context) -> list[FinishedGame]:
    """The latest first."""
    began = context.settings.evening_began
    games: list[FinishedGame] = [
        {
            "table": meta.id,
            "game": meta.game,
            "name": meta.name,
            "time": meta.finished_at,
            "seats": [seat.name or "" for seat in meta.seats],
            "people": [seat.player or seat.resigned for seat in meta.seats],
            "colours": meta.colours(),
            "scores": meta.result.scores,
            "winners": meta.result.winners,
            "resigned": [
                n for n, seat in enumerate(meta.seats) if seat.resigned or (meta.ended and meta.ended.seat == n)
            ],
            "from_record": meta.from_record,
        }
        for _, meta in context.store.latest_tables(True, MAX_LISTED)
        if meta and meta.result and meta.finished_at >= began
    ]
    return sorted(games, key=itemgetter("time"), reverse=True)
