"""The throne, which may change hands after the conflicts, and step 3 of a year: the Emperor's privilege."""

from tablee.games.lotus.json_types import CrownedEvent, PrivilegeEvent
from tablee.games.lotus.state_data import Position


def next_emperor(position: Position) -> int:
    """The player with more palaces than every other. Without one, the Emperor stays."""
    palaces = [position.count(seat, "palace") for seat in position.seats]
    most = max(palaces)
    return palaces.index(most) if palaces.count(most) == 1 else position.emperor


def crown(position: Position, seat: int) -> CrownedEvent:
    previous, position.emperor = position.emperor, seat
    return {"type": "crowned", "seat": seat, "previous": previous}


def take_privilege(position: Position) -> PrivilegeEvent:
    position.victories[position.emperor] += 1
    return {"type": "privilege", "seat": position.emperor}
