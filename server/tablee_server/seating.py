"""Requests that make tables, and that fill and free their seats."""

import logging

from tablee import bots
from tablee.protocol import limits
from tablee.protocol.framing import Refusal
from tablee.protocol.requests import AtSeat, AtTable, Create, Enter, Sit
from tablee_server.client import Client
from tablee_server.dealing import new_table, rematch_of
from tablee_server.hall import Hall
from tablee_server.header import Seat
from tablee_server.room import Room

log = logging.getLogger(__name__)


def create(hall: Hall, client: Client, request: Create) -> None:
    _check_table_count(hall, client)
    if request.record is not None or request.password:
        # Replaying and hashing are slow, so they count as many messages.
        client.charge(100)
    room = hall.open_room(new_table(client.me.id, request))
    log.info("player %d made table %s", client.me.id, room.table.id)
    hall.enter(client, room)
    hall.announce(room)


def admit(hall: Hall, client: Client, request: Enter) -> Room:
    """The table, once its password has been given by anyone who is new to it."""
    room = hall.room(request.table)
    header, player = room.table.header, client.me.id
    if header.password and player not in room.present and player not in header.members():
        hall.check_password(client, request.password, header.password)
    return room


def sit(hall: Hall, client: Client, request: Sit) -> None:
    room = admit(hall, client, request)
    table, player = room.table, client.me.id
    seat = table.seat(request.seat)
    table.check_unstarted()
    if seat.name is not None and seat.player != player:
        raise Refusal("seat_taken", f"seat {request.seat} is taken")
    if seat.invited and player not in (seat.invited, table.header.creator):
        _check_invitation_lapsed(hall, room, seat)
    name = (request.name or "").strip()
    if request.bot is not None:
        table.check_creator(player)
        try:
            bots.get(table.header.game, request.bot)
        except LookupError as error:
            raise Refusal("unknown_bot", str(error)) from None
        seat.player, seat.invited, seat.bot = None, None, request.bot
        seat.first_line = len(table.talk)
        seat.name = name or f"{request.bot.capitalize()} bot {request.seat + 1}"
    else:
        if player not in table.header.members():
            _check_table_count(hall, client)
        table.seat_player(request.seat, player, name or client.me.name)
    hall.enter(client, room)
    hall.save(room)


def free(hall: Hall, client: Client, request: AtSeat) -> None:
    room = hall.room(request.table)
    table = room.table
    if table.seat(request.seat).player != client.me.id:
        table.check_creator(client.me.id)
    table.check_unstarted()
    table.header.seats[request.seat] = Seat()
    hall.enter(client, room)
    hall.save(room)


def start(hall: Hall, client: Client, request: AtTable) -> None:
    room = hall.room(request.table)
    room.table.check_creator(client.me.id)
    room.table.check_unstarted()
    if any(seat.name is None for seat in room.table.header.seats):
        raise Refusal("seats_empty", "every seat must be filled first")
    hall.enter(client, room)
    _begin(hall, room)


def watch(hall: Hall, client: Client, request: Enter) -> None:
    room = admit(hall, client, request)
    _arrive(hall, client, room)
    room.watching.add(client.me.id)
    hall.catch_up(client, room, [None])


def resume(hall: Hall, client: Client, request: AtTable) -> None:
    """Come back to one's seats after `leave`."""
    room = hall.room(request.table)
    header = room.table.header
    if client.me.id not in header.members():
        raise Refusal("not_at_table", "you have no seat at this table")
    _arrive(hall, client, room)
    hall.catch_up(client, room, header.seats_of(client.me.id) or [None])


def leave(hall: Hall, client: Client, request: AtTable) -> None:
    """Before the start this frees one's seats; during the game they are kept, and shown as away."""
    room = hall.room(request.table)
    header, player = room.table.header, client.me.id
    hall.send(client, {"type": "left", "table": header.id})
    hall.exit(player, room)
    if header.finished:
        hall.store.drop_member(header.id, player)
    if header.started or player not in header.members():
        hall.announce(room)
        return
    for seat in header.seats_of(player):
        header.seats[seat] = Seat()
    if header.creator == player:
        heirs = [seat.player for seat in header.seats if seat.player is not None]
        if not heirs:
            hall.close_room(header.id)
            return
        header.creator = max(heirs, key=room.present.__contains__)
    hall.save(room)


def close(hall: Hall, client: Client, request: AtTable) -> None:
    """Delete a table, unless that would take a game from someone else."""
    room = hall.room(request.table)
    room.table.check_creator(client.me.id)
    if room.table.header.started and room.table.header.members() != {client.me.id}:
        raise Refusal("others_seated", "other players have seats in this game")
    hall.enter(client, room)
    hall.close_room(request.table)


def rematch(hall: Hall, client: Client, request: AtTable) -> None:
    """The first to ask makes the table. It starts when everyone has asked, or when its creator fills it."""
    old, player = hall.room(request.table), client.me.id
    header = old.table.header
    if player not in header.members():
        raise Refusal("not_at_table", "you have no seat at this table")
    if not header.finished:
        raise Refusal("not_finished", "the game is not over")
    _check_table_count(hall, client)
    try:
        room = hall.room(header.rematch or "")
    except Refusal:
        room = hall.open_room(rematch_of(old.table, player))
        header.rematch = room.table.id
        room.away_since = dict.fromkeys(header.members(), hall.clock.now())
    seats = room.table.header.seats
    for number, seat in enumerate(seats):
        if seat.invited == player:
            room.table.seat_player(number, player, header.seats[number - 1].name or client.me.name)
    hall.enter(client, room)
    hall.describe(client, room)
    if room.table.header.started:
        hall.catch_up(client, room, room.table.header.seats_of(player) or [None])
    elif all(seat.name is not None for seat in seats):
        _begin(hall, room)
    else:
        hall.save(room)
    hall.save(old)


def _arrive(hall: Hall, client: Client, room: Room) -> None:
    player = client.me.id
    was_present = player in room.present
    hall.enter(client, room)
    if was_present:
        hall.describe(client, room)
    else:
        hall.announce(room)


def _begin(hall: Hall, room: Room) -> None:
    room.table.start()
    hall.save(room)
    hall.publish(room)


def _check_invitation_lapsed(hall: Hall, room: Room, seat: Seat) -> None:
    if not room.is_gone(seat.invited, hall.clock.now()):
        raise Refusal("seat_taken", f"a rematch keeps this seat for its player for {limits.AWAY_SECONDS} seconds")


def _check_table_count(hall: Hall, client: Client) -> None:
    most = limits.TABLES_PER_PLAYER
    if len(hall.store.tables_of(client.me.id, False, most)) >= most:
        raise Refusal("too_many_tables", f"a player has at most {most} unfinished tables")
