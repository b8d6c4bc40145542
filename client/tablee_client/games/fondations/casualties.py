"""Which units and armies a fight removes, for its preview and for its animation."""

from collections import Counter
from typing import NamedTuple

from pygame import FRect

from tablee.games.fondations.json_types import Attacked, Besieged, FondationsView, Troop
from tablee_client.games.fondations.board_layout import BoardLayout
from tablee_client.games.fondations.piece_layout import TROOPS, Counts, troop_boxes


class Casualty(NamedTuple):
    """`number` pieces of one clan and kind, on one corner."""

    corner: str
    # All that stood on the corner before the fight.
    before: Counts
    seat: int
    kind: Troop
    number: int

    def boxes(self, board: BoardLayout) -> list[FRect]:
        """Where every piece of this clan and kind stood, survivors included."""
        return troop_boxes(board, self.corner, self.before, self.seat, self.kind)


def casualties(view: FondationsView, event: Attacked | Besieged) -> list[Casualty]:
    """`view` is the one before the event."""
    if event["type"] == "besieged":
        return [
            Casualty(corner, [each[:] for each in view["corners"][corner]], event["seat"], event["piece"], number)
            for corner, number in Counter(event["corners"]).items()
        ]
    before, after = event["before"], event["after"]
    return [
        Casualty(event["corner"], before, seat, kind, lost)
        for seat in (0, 1)
        for index, kind in enumerate(TROOPS)
        if (lost := before[seat][index] - after[seat][index])
    ]
