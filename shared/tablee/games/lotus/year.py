"""The plain steps of a year: claims, the throne, income and new provinces.

Here as in `conflict` and `rebellion`, a rule returns True if play now waits, and False if its step is done.
"""

from tablee.engine.json_types import Event
from tablee.games.lotus.position import Position

MARKERS = 3
MOST_PADDY_MARKERS = 2
YEARLY_INFLUENCE = 10
YEARLY_COMBAT = 2


def open_claims(at: Position, events: list[Event]) -> bool:
    at.year += 1
    at.phase = "claim"
    # A player has one marker on a province at most, so those skipped are known beforehand.
    room = len(at.open)
    at.markers = [min(room, MARKERS + min(MOST_PADDY_MARKERS, at.count(seat, "paddy"))) for seat in at.seats]
    order = at.turn_order()
    at.queue = tuple([seat for placed in range(max(at.markers)) for seat in order if at.markers[seat] > placed])
    events.append({"type": "year", "year": at.year})
    return bool(at.queue)


def claim(at: Position, seat: int, province: str, events: list[Event]) -> bool:
    at.open[province] += (seat,)
    at.markers[seat] -= 1
    at.queue = at.queue[1:]
    events.append({"type": "claimed", "seat": seat, "province": province})
    return bool(at.queue)


def crown(at: Position, events: list[Event]) -> bool:
    palaces = [at.count(seat, "palace") for seat in at.seats]
    most = max(palaces)
    if palaces.count(most) == 1 and palaces[at.emperor] < most:
        previous, at.emperor = at.emperor, palaces.index(most)
        events.append({"type": "crowned", "seat": at.emperor, "previous": previous})
    if at.open or at.empty:
        return False
    at.phase = "over"
    events.append({"type": "ended"})
    return True


def privilege(at: Position, events: list[Event]) -> bool:
    at.victories[at.emperor] += 1
    events.append({"type": "privilege", "seat": at.emperor})
    return False


def income(at: Position, seat: int) -> dict[str, int]:
    influence, combat, land = YEARLY_INFLUENCE, YEARLY_COMBAT, at.lands[seat]
    for kind, worth in at.board.aid.items():
        if owned := land & at.laid[kind]:
            influence += worth.influence * owned.bit_count()
            combat += worth.combat * owned.bit_count()
    return {"influence": influence, "combat": combat}


def pay_income(at: Position, events: list[Event]) -> bool:
    gains = [income(at, seat) for seat in at.seats]
    for seat, gain in enumerate(gains):
        at.influence[seat] += gain["influence"]
        at.combat[seat] += gain["combat"]
    events.append({"type": "income", "gains": gains})
    return False


def open_laying(at: Position, events: list[Event]) -> bool:
    at.phase = "lay"
    turns = [seat for seat in at.turn_order() for _ in range(1 + at.count(seat, "temple"))]
    # Laying makes no new room, since a new tile has no owner.
    at.queue = tuple(turns[: (at.empty & at.frontier).bit_count()])
    return _draw(at, events)


def lay(at: Position, seat: int, province: str, events: list[Event]) -> bool:
    assert at.drawn is not None
    at.put_tile(province, at.drawn)
    events.append({"type": "laid", "seat": seat, "province": province, "tile": at.drawn})
    at.drawn, at.queue = None, at.queue[1:]
    return _draw(at, events)


def _draw(at: Position, events: list[Event]) -> bool:
    if not at.queue:
        return False
    at.drawn, at.bag = at.bag[0], at.bag[1:]
    events.append({"type": "drawn", "seat": at.queue[0], "tile": at.drawn})
    return True
