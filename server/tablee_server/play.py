"""Requests that move a game on."""

from tablee.engine.json_types import Event
from tablee.protocol.framing import Refusal
from tablee.protocol.requests import Act, Asked, AtSeat, Enter
from tablee_server.client import Client
from tablee_server.hall import Hall
from tablee_server.room import Room
from tablee_server.seating import admit

STAND_IN = "normal"


def act(hall: Hall, client: Client, request: Act) -> None:
    if room := asked(hall, client, request):
        events = room.table.act(request.seat, request.action)
        came_back = _bring_back(hall, client, room)
        _tell(hall, room, request.seat, events)
        if came_back:
            hall.announce(room)


def apply(hall: Hall, room: Room, seat: int, action: str) -> None:
    """A bot's action."""
    _tell(hall, room, seat, room.table.act(seat, action))


def _tell(hall: Hall, room: Room, seat: int, events: list[Event]) -> None:
    """The one path by which an action, from a person or a bot, is stored and published."""
    table = room.table
    hall.store.add_action(table)
    hall.publish(room, events, first=seat)
    if table.header.finished:
        hall.save(room)


def undo(hall: Hall, client: Client, request: Asked) -> None:
    if room := asked(hall, client, request):
        table = room.table
        if table.state.can_undo(request.seat) and room.too_late_to_undo(request.seat, hall.clock.now()):
            raise Refusal("cannot_undo", "the time for that decision has run out")
        hall.store.save_actions(table, table.undo(request.seat))
        hall.store.save_header(table.header)
        room.resume_clock(request.seat)
        # An undo replays the game, so it counts as several messages.
        client.charge(10)
        came_back = _bring_back(hall, client, room)
        hall.publish(room, first=request.seat, reset=True)
        if came_back:
            hall.announce(room)


def _bring_back(hall: Hall, client: Client, room: Room) -> bool:
    """A move that is accepted brings back a player who had left. Its update comes before that news."""
    was_away = client.me.id not in room.present
    if was_away:
        hall.enter(client, room)
    return was_away


def resign(hall: Hall, client: Client, request: AtSeat) -> None:
    """This loses a game of two. With more players, a bot finishes the seat."""
    room = hall.room(request.table)
    table, header = room.table, room.table.header
    seat = table.check_holder(client.me.id, request.seat)
    table.check_playing()
    hall.enter(client, room)
    if len(header.seats) == 2:
        table.resign(request.seat)
        hall.publish(room, first=request.seat)
    else:
        seat.player, seat.bot = None, STAND_IN
        heirs = [each.player for each in header.seats if each.player is not None]
        if heirs and header.creator == client.me.id and header.creator not in heirs:
            header.creator = max(heirs, key=room.present.__contains__)
    hall.save(room)


def record(hall: Hall, client: Client, request: Enter) -> None:
    room = admit(hall, client, request)
    table, header = room.table, room.table.header
    table.check_started()
    if table.playing and set(header.holders) - {client.me.id}:
        raise Refusal("record_secret", "the record holds other players' secrets until the game is over")
    hall.send(client, {"type": "record", "table": table.id, "record": table.record()})
    if table.playing and not header.record_seen:
        # Whoever is later handed a seat deserves to know.
        header.record_seen = True
        hall.save(room)


def asked(hall: Hall, client: Client, request: Asked) -> Room | None:
    """The table, if the request answers the seat's present `ask`; otherwise the client is brought up to date."""
    room = hall.room(request.table)
    table = room.table
    table.check_holder(client.me.id, request.seat)
    table.check_started()
    if type(request.ask) is not int or request.ask != table.ask(request.seat):
        stale = Refusal("stale_ask", "that was asked earlier: here is the game as it stands", table=table.id)
        hall.send(client, stale.message)
        hall.send_updates({request.seat: [client]}, room)
        return None
    table.check_playing()
    return room
