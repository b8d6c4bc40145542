"""Step 1 of a year: the claims."""

from tablee.games.lotus.json_types import ClaimedEvent, YearEvent
from tablee.games.lotus.state_data import Position

MARKERS = 3
MOST_PADDY_MARKERS = 2


def begin_year(position: Position) -> YearEvent:
    """Hand out the markers, to be placed one at a time in turn order."""
    position.year += 1
    position.phase = "claim"
    position.markers = markers = [_markers_to_place(position, seat) for seat in position.seats]
    order = position.turn_order()
    position.queue = tuple([seat for placed in range(max(markers)) for seat in order if markers[seat] > placed])
    return {"type": "year", "year": position.year}


def _markers_to_place(position: Position, seat: int) -> int:
    markers = MARKERS + min(MOST_PADDY_MARKERS, position.count(seat, "paddy"))
    # A player has one marker on a province at most, so the turns that would be skipped are known beforehand.
    return min(markers, len(position.open))


def claim(position: Position, seat: int, province: str) -> ClaimedEvent:
    position.open[province] += (seat,)
    position.markers[seat] -= 1
    position.queue = position.queue[1:]
    if not position.queue:
        position.phase = "resolve"
    return {"type": "claimed", "seat": seat, "province": province}
