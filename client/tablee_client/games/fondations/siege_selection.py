"""Choosing who goes into a siege, one press at a time."""

from collections import Counter
from collections.abc import Sequence

from tablee.games.fondations.actions import Siege
from tablee.games.fondations.json_types import FondationsView, Troop


def default_siege(sieges: Sequence[Siege], view: FondationsView, seat: int) -> Siege:
    """Units go before an army, and from where they leave the most corners held."""

    def cost(siege: Siege) -> tuple[bool, int]:
        taken = Counter(siege.corners).items()
        return siege.piece == "army", sum(sum(view["corners"][corner][seat]) == count for corner, count in taken)

    return min(sieges, key=cost)


def siege_after_press(
    present: Siege, sieges: Sequence[Siege], corner: str, pressed: Troop, touched: list[str]
) -> Siege | None:
    """The most similar siege that takes more from this corner, or else less. Corners `touched` last change last."""
    units = Counter(present.corners if present.piece == "unit" else ())

    def changes_corner(siege: Siege) -> bool:
        if siege.piece == "army":
            return siege != present and corner in siege.corners
        return siege.corners.count(corner) != units[corner]

    def difference(siege: Siege) -> tuple[int, int, int]:
        if siege.piece == "army":
            return (0 if pressed == "army" else 2), 0, 0
        dropped = units - Counter(siege.corners)
        recency = sum(touched.index(place) + 1 for place in dropped if place in touched)
        return (1 if siege.corners.count(corner) > units[corner] else 3), dropped.total(), recency

    return min(filter(changes_corner, sieges), key=difference, default=None)
