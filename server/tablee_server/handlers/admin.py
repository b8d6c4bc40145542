"""The commands of the `admin` request."""

from tablee.engine.errors import quoted
from tablee.protocol import limits
from tablee.protocol.framing import Refusal, encode
from tablee.protocol.requests import Admin
from tablee.protocol.server_messages import AdminPerson, AdminReply, AdminTable
from tablee_server.handlers.absence import hand_over
from tablee_server.handlers.organiser import ban
from tablee_server.live.context import Context
from tablee_server.storage.store import Person
from tablee_server.tables.metadata import TableMetadata

MAX_LISTED = 1000


def run_command(context: Context, request: Admin) -> AdminReply:
    match request.command:
        case "list":
            return _list(context)
        case "close":
            if not context.tables.delete(request.table or ""):
                raise Refusal("no_such_table", f"there is no table {quoted(request.table)}")
        case "export":
            return {"type": "done", "record": context.tables.get(request.table or "").table.record()}
        case "reassign":
            live, person = context.tables.get(request.table or ""), _find_person(context, request)
            hand_over(context, live, -1 if request.seat is None else request.seat, person.id, person.name)
        case "ban" | "unban":
            ban(context, _find_person(context, request), request.command == "ban")
        case _:
            raise Refusal("bad_message", f"unknown command {quoted(request.command)}")
    return {"type": "done"}


def _list(context: Context) -> AdminReply:
    store = context.store
    tables = [*store.latest_tables(False, MAX_LISTED), *store.latest_tables(True, MAX_LISTED)]
    rows = [_table_row(id, meta) for id, meta in tables]
    # With very long names, the oldest are left out, so that the reply fits on a line.
    while len(encode({"tables": rows})) > limits.LINE_BYTES // 2:
        del rows[len(rows) * 3 // 4 :]
    return {
        "type": "done",
        "tables": rows,
        "people": [
            _person_row(person, person.id in context.presence.online) for person in store.latest_people(MAX_LISTED)
        ],
    }


def _table_row(id: str, meta: TableMetadata | None) -> AdminTable:
    if meta is None:
        return {"table": id, "game": "?", "state": "unreadable", "seats": []}
    return {
        "table": id,
        "game": meta.game,
        "state": "finished" if meta.finished else "playing" if meta.started else "waiting",
        "seats": [seat.name for seat in meta.seats],
    }


def _person_row(person: Person, online: bool) -> AdminPerson:
    return {
        "person": person.id,
        "name": person.name,
        "state": "banned" if person.banned else "online" if online else "offline",
    }


def _find_person(context: Context, request: Admin) -> Person:
    people = context.store.find_people(request.player or "")
    if not people:
        raise Refusal("no_such_player", f"there is no player {quoted(request.player)}")
    if len(people) > 1:
        numbers = ", ".join(str(person.id) for person in people[:10])
        raise Refusal(
            "no_such_player", f"several players are called {quoted(request.player)}: use a number ({numbers})"
        )
    return people[0]
