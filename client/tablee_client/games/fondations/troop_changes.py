"""Which troops an event leaves on their corners, takes away and brings, and where each one stands."""

from collections.abc import Iterable
from typing import NamedTuple

from pygame import FRect

from tablee.games.fondations.json_types import FondationsView, Troop
from tablee_client.games.fondations.board_layout import BoardLayout
from tablee_client.games.fondations.figures import Figure, moving
from tablee_client.games.fondations.piece_drawing import troop_figures
from tablee_client.games.fondations.piece_layout import EMPTY, TROOPS
from tablee_client.stage.canvas import Canvas


class Change(NamedTuple):
    corner: str
    seat: int
    kind: Troop
    # Negative for those that leave.
    number: int


class TroopChanges(NamedTuple):
    # Each as it stood, with the box that it takes in the corner's new formation.
    staying: list[tuple[Figure, FRect]]
    # As they stood.
    leaving: list[Figure]
    # As they will stand.
    arriving: list[Figure]

    def regrouping(self, canvas: Canvas, t: float) -> list[Figure]:
        return [shown for figure, end in self.staying for shown in moving(canvas, figure, end, t)]


def troop_changes(
    board: BoardLayout, view: FondationsView, corners: Iterable[str], changes: list[Change]
) -> TroopChanges:
    """`view` is the one before the event."""
    result = TroopChanges([], [], [])
    for corner in corners:
        before = view["corners"].get(corner, EMPTY)
        after = [list(counts) for counts in before]
        for change in changes:
            if change.corner == corner:
                after[change.seat][TROOPS.index(change.kind)] += change.number
        places = troop_figures(board, view, corner, after)
        for figure in troop_figures(board, view, corner, before):
            if place := next((each for each in places if (each.seat, each.kind) == (figure.seat, figure.kind)), None):
                places.remove(place)
                result.staying.append((figure, place.box))
            else:
                result.leaving.append(figure)
        result.arriving.extend(places)
    return result
