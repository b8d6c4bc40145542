"""Chat and ready-made offers, at a table and in the lobby."""

from tablee.engine.errors import quoted
from tablee.engine.game import Json
from tablee.protocol.framing import Refusal
from tablee.protocol.requests import Offer, Say
from tablee_server.client import Client
from tablee_server.hall import Hall
from tablee_server.room import Room

LINES_PER_TABLE = 5000


def check_chat(hall: Hall, client: Client, request: Say) -> None:
    if (request.text is None) == (request.offer is None):
        raise Refusal("bad_message", "say needs either a text or an offer")
    if client.chat.left(hall.clock.now()) < 1:
        raise Refusal("too_fast", "you are talking too fast: wait a moment")
    client.chat.spend()


def say(hall: Hall, client: Client, request: Say) -> Room:
    room = hall.room(request.table or "")
    table, player = room.table, client.me.id
    if player not in room.present:
        raise Refusal("not_at_table", "sit or watch before you talk")
    own = table.header.seats_of(player)
    seat = own[0] if own and request.seat is None else request.seat
    if seat is not None:
        table.check_holder(player, seat)
    elif request.offer or request.to is not None:
        raise Refusal("not_your_seat", "a spectator makes no offer, and talks to the whole table")
    name = client.me.name if seat is None else table.seat(seat).name
    post(hall, room, seat, name, request.to, request.text, request.offer)
    return room


def post(
    hall: Hall, room: Room, seat: int | None, name: str | None, to: int | None, text: str | None, offer: Offer | None
) -> None:
    table = room.table
    if to is not None:
        table.seat(to)
    if offer and offer.kind not in table.game.offers:
        raise Refusal("unknown_offer", f"{table.game.name} has no offer {quoted(offer.kind)}")
    if len(table.talk) >= LINES_PER_TABLE:
        raise Refusal("too_much_talk", f"a table keeps at most {LINES_PER_TABLE} lines of talk")
    line: Json = {"seat": seat, "name": name, "to": to, "step": len(table.actions)}
    line |= {"offer": {"kind": offer.kind, "about": offer.about}} if offer else {"text": text}
    table.talk.append(line)
    hall.store.add_talk(table, line)
    for player, client in room.present.items():
        if to is None or {seat, to} & {*table.header.seats_of(player)}:
            hall.send(client, {"type": "said", "table": table.id, **line})
