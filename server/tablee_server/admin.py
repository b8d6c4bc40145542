"""What the server's owner may order, with the key from the store's folder."""

from tablee.engine.errors import quoted
from tablee.engine.game import Json
from tablee.protocol.framing import Refusal
from tablee.protocol.requests import Admin
from tablee_server.absence import hand_over
from tablee_server.hall import Hall
from tablee_server.store import Person

LISTED = 1000


def obey(hall: Hall, order: Admin) -> Json:
    match order.command:
        case "list":
            return _list(hall)
        case "close":
            if not hall.close_room(order.table or ""):
                raise Refusal("no_such_table", f"there is no table {quoted(order.table)}")
        case "export":
            return {"record": hall.room(order.table or "").table.record()}
        case "reassign":
            room, person = hall.room(order.table or ""), _person(hall, order)
            hand_over(hall, room, -1 if order.seat is None else order.seat, person.id, person.name)
        case "ban" | "unban":
            person = _person(hall, order)._replace(banned=order.command == "ban")
            hall.store.save_person(person)
            if person.banned and (client := hall.people.get(person.id)):
                hall.dismiss(client)
                hall.batch.hang_up(client, Refusal("banned", "you are banned from this server"))
        case _:
            raise Refusal("bad_message", f"unknown command {quoted(order.command)}")
    return {}


def _list(hall: Hall) -> Json:
    tables: list[Json] = []
    for id, header in (*hall.store.headers(False, LISTED), *hall.store.headers(True, LISTED)):
        if header is None:
            tables.append({"table": id, "game": "?", "state": "unreadable", "seats": []})
        else:
            state = "finished" if header.finished else "playing" if header.started else "waiting"
            tables.append({"table": id, "game": header.game, "state": state, "seats": [s.name for s in header.seats]})
    people = [
        {"person": id, "name": name, "state": "banned" if banned else "online" if id in hall.people else "offline"}
        for id, name, _, banned in hall.store.latest_people(LISTED)
    ]
    return {"tables": tables, "people": people}


def _person(hall: Hall, order: Admin) -> Person:
    people = hall.store.people_called(order.player or "")
    if not people:
        raise Refusal("no_such_player", f"there is no player {quoted(order.player)}")
    if len(people) > 1:
        numbers = ", ".join(str(person.id) for person in people[:10])
        raise Refusal("no_such_player", f"several players are called {quoted(order.player)}: use a number ({numbers})")
    return people[0]
