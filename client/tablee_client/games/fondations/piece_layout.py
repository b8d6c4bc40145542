"""Where the cities, the founders and the troops stand."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect, Vector2
from pygame.typing import Point

from tablee.games.fondations.json_types import FondationsView, Piece, Troop
from tablee_client.games.fondations.board_layout import BoardLayout

# All lengths are in sites' widths.
# For one to four pieces on a corner: their scale, and where each one's foot is, back to front.
_FORMATIONS = (
    (1.16, ((0, 0.11),)),
    (1, ((-0.135, 0.1), (0.135, 0.12))),
    (0.9, ((-0.145, 0.02), (0.145, 0.02), (0, 0.22))),
    (0.87, ((-0.135, 0), (0.105, 0), (-0.105, 0.22), (0.135, 0.22))),
)
_SIZES: dict[Piece, tuple[float, float]] = {"unit": (0.23, 0.313), "army": (0.305, 0.492), "founder": (0.3, 0.491)}
# The box of a city of any tier, and how far its foot is below the middle of its site.
_CITY, _CITY_FOOT = (0.64, 0.768), 0.21
# In a city, the founder stands smaller, before the gate.
_IN_CITY_SCALE, _IN_CITY_FOOT = 0.8, (-0.08, 0.34)
_IN_THE_OPEN_FOOT = (0, 0.15)

# For each seat, how many of each of TROOPS stand on a corner.
Counts = Sequence[Sequence[int]]
TROOPS: tuple[Troop, ...] = ("unit", "army")
EMPTY: Counts = ((0, 0), (0, 0))


class PlacedTroop(NamedTuple):
    seat: int
    kind: Troop
    box: FRect


def tier_at(view: FondationsView, site: str) -> int:
    """The height of the stack on a site: 0 with no city."""
    city = view["cities"].get(site)
    return city["tier"] if city else 0


def city_box(board: BoardLayout, site: str) -> FRect:
    return standing(board.site(site).center + Vector2(0, _CITY_FOOT * board.cell), Vector2(_CITY) * board.cell)


def founder_box(board: BoardLayout, site: str, tier: int) -> FRect:
    scale, foot = (_IN_CITY_SCALE, _IN_CITY_FOOT) if tier else (1, _IN_THE_OPEN_FOOT)
    return standing(board.site(site).center + Vector2(foot) * board.cell, piece_size(board, "founder") * scale)


def placed_troops(board: BoardLayout, corner: str, counts: Counts) -> list[PlacedTroop]:
    """Back to front. Armies stand behind, since they are taller."""
    here = [(seat, TROOPS[index]) for index in (1, 0) for seat in (0, 1) for _ in range(counts[seat][index])]
    (scale, feet), centre = _FORMATIONS[len(here) - 1], board.point(corner)
    return [
        PlacedTroop(seat, kind, standing(centre + Vector2(foot) * board.cell, piece_size(board, kind) * scale))
        for (seat, kind), foot in zip(here, feet, strict=False)
    ]


def troop_boxes(board: BoardLayout, corner: str, counts: Counts, seat: int, kind: Troop) -> list[FRect]:
    return [troop.box for troop in placed_troops(board, corner, counts) if (troop.seat, troop.kind) == (seat, kind)]


def piece_size(board: BoardLayout, kind: Piece) -> Vector2:
    return Vector2(_SIZES[kind]) * board.cell


def standing(foot: Point, size: Point) -> FRect:
    return FRect(foot[0] - size[0] / 2, foot[1] - size[1], size[0], size[1])
