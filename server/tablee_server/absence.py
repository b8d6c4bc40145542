"""Players who have gone: stand-ins, handing a seat on, and the creator's role."""

from tablee.protocol import limits
from tablee.protocol.framing import Refusal
from tablee.protocol.requests import AtSeat, Give
from tablee_server.client import Client
from tablee_server.hall import Hall
from tablee_server.play import STAND_IN
from tablee_server.room import Room


def stand_in(hall: Hall, client: Client, request: AtSeat) -> None:
    """Let a bot play an absent player's seat until they return."""
    room = hall.room(request.table)
    seat = room.table.seat(request.seat)
    if client.me.id not in room.table.header.members():
        raise Refusal("not_at_table", "only the table's players may call a stand-in")
    room.table.check_playing()
    if not room.is_gone(seat.player, hall.clock.now()):
        raise _not_gone(request.seat)
    seat.bot = STAND_IN
    hall.enter(client, room)
    hall.save(room)


def give(hall: Hall, client: Client, request: Give) -> None:
    """The creator hands a bot's or an absent player's seat to a spectator."""
    room = hall.room(request.table)
    table = room.table
    seat = table.seat(request.seat)
    table.check_creator(client.me.id)
    table.check_playing()
    if seat.player is not None and not room.is_gone(seat.player, hall.clock.now()):
        raise _not_gone(request.seat)
    newcomer = room.present.get(request.person)
    # Someone who has held another seat would know the secrets of both.
    if newcomer is None or request.person in table.header.holders:
        raise Refusal("not_a_newcomer", "a seat goes to a spectator who has had none in this game")
    hall.enter(client, room)
    hand_over(hall, room, request.seat, request.person, newcomer.me.name)


def hand_over(hall: Hall, room: Room, number: int, player: int, name: str) -> None:
    table = room.table
    if table.seat(number).player == table.header.creator:
        table.header.creator = player
    table.seat_player(number, player, name)
    client = hall.people.get(player)
    if client:
        hall.enter(client, room)
    hall.save(room)
    if client:
        hall.catch_up(client, room, [number])


def notice_absences(hall: Hall, room: Room) -> None:
    """Tell those present who has been away for a minute, and pass on the role of a creator who has."""
    header, now = room.table.header, hall.clock.now()
    gone = [seat for seat in room.away() if room.is_gone(header.seats[seat].player, now)]
    heirs = [seat.player for seat in header.seats if seat.player in room.present]
    passes_on = room.is_gone(header.creator, now) and heirs
    if gone == room.gone and not passes_on:
        return
    told, room.gone = room.gone, gone
    hall.batch.if_not_stored(lambda: setattr(room, "gone", told))
    if passes_on and heirs[0] is not None:
        room.table.header.creator = heirs[0]
        hall.save(room)
    else:
        hall.announce(room)


def _not_gone(seat: int) -> Refusal:
    return Refusal("not_gone", f"seat {seat} has no player who has been away for {limits.AWAY_SECONDS} seconds")
