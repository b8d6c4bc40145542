"""The pieces that the view has on the board, but that an animation is drawing instead."""

from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager
from typing import Literal

from tablee.games.fondations.json_types import FondationsView, Piece
from tablee_client.games.fondations.piece_layout import EMPTY, TROOPS, Counts


class LiftedPieces:
    def __init__(self) -> None:
        # The seat, the kind and the place of each. A city of any tier is a "city".
        self.pieces: list[tuple[int, Piece | Literal["city"], str]] = []

    @contextmanager
    def lift(
        self, view: FondationsView, corners: Iterable[str] = (), sites: Collection[str] = (), founder: int | None = None
    ) -> Iterator[None]:
        """Keep off the board all that stands on these corners and sites, and this seat's founder."""
        lifted = self.pieces = []
        for corner in corners:
            for seat, counts in enumerate(view["corners"].get(corner, EMPTY)):
                lifted += [
                    (seat, kind, corner) for kind, count in zip(TROOPS, counts, strict=True) for _ in range(count)
                ]
        lifted += [(city["seat"], "city", site) for site, city in view["cities"].items() if site in sites]
        for seat, clan in enumerate(view["players"]):
            if (site := clan["founder"]) and (site in sites or seat == founder):
                lifted.append((seat, "founder", site))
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

    def cities_left(self, view: FondationsView) -> list[str]:
        """The sites whose city stands."""
        return [site for site, city in view["cities"].items() if (city["seat"], "city", site) not in self.pieces]
