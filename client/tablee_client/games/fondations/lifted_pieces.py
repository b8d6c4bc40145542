"""The pieces that the view has on the board, but that an animation is drawing instead."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from tablee.games.fondations.json_types import FondationsView, Piece
from tablee_client.games.fondations.piece_layout import EMPTY, TROOPS, Counts


class LiftedPieces:
    def __init__(self) -> None:
        # The seat, the kind and the place of each.
        self.pieces: list[tuple[int, Piece, str]] = []

    @contextmanager
    def lift(self, seat: int, kind: Piece, places: Iterable[str]) -> Iterator[None]:
        """Keep one piece off the board for each place named."""
        lifted = self.pieces = [(seat, kind, place) for place in places]
        try:
            yield
        finally:
            lifted.clear()

    def clear(self) -> None:
        self.pieces = []

    def troops_left(self, view: FondationsView, corner: str) -> Counts:
        counts = view["corners"].get(corner, EMPTY)
        if not self.pieces:
            return counts
        return [
            [counts[seat][index] - self.pieces.count((seat, kind, corner)) for index, kind in enumerate(TROOPS)]
            for seat in (0, 1)
        ]

    def founders_left(self, view: FondationsView, site: str) -> list[int]:
        """The seats whose founder stands on the site."""
        here = (seat for seat, clan in enumerate(view["players"]) if clan["founder"] == site)
        return [seat for seat in here if (seat, "founder", site) not in self.pieces]
