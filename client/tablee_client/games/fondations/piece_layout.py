"""Where the cities, the founders and the troops stand."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect, Vector2

from tablee.games.fondations.json_types import FondationsView, Piece, Troop
from tablee_client.games.fondations.board_layout import BoardLayout
from tablee_client.stage.boxes import around

# Where one to four pieces stand on a corner, back to front.
_OFFSETS = (
    ((0, 0.09),),
    ((-0.14, 0.09), (0.14, 0.09)),
    ((0, -0.05), (-0.14, 0.23), (0.14, 0.23)),
    ((-0.14, -0.05), (0.14, -0.05), (-0.14, 0.24), (0.14, 0.24)),
)
_SIZES: dict[Piece, tuple[float, float]] = {"unit": (0.27, 0.27), "army": (0.27, 0.378), "founder": (0.27, 0.459)}
_STACK = (0.62, 0.744)
# The centre of the ground, and of each tier's top, as shares of a stack's height.
_LEVELS = (0.7, 0.59, 0.41, 0.225)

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
    box = around(board.site(site).center, board.cell * _STACK[0], board.cell * _STACK[1])
    return box.move(0, -board.cell * 0.09)


def founder_box(board: BoardLayout, site: str, tier: int) -> FRect:
    stack = city_box(board, site)
    return _standing(board, "founder", Vector2(stack.centerx, stack.y + stack.h * _LEVELS[tier] + board.cell * 0.04))


def placed_troops(board: BoardLayout, corner: str, counts: Counts) -> list[PlacedTroop]:
    """Armies stand behind, since they are taller."""
    here = [(seat, TROOPS[index]) for index in (1, 0) for seat in (0, 1) for _ in range(counts[seat][index])]
    feet = (board.point(corner) + Vector2(offset) * board.cell for offset in _OFFSETS[len(here) - 1])
    return [
        PlacedTroop(seat, kind, _standing(board, kind, foot)) for (seat, kind), foot in zip(here, feet, strict=False)
    ]


def troop_boxes(board: BoardLayout, corner: str, counts: Counts, seat: int, kind: Troop) -> list[FRect]:
    return [troop.box for troop in placed_troops(board, corner, counts) if (troop.seat, troop.kind) == (seat, kind)]


def _standing(board: BoardLayout, kind: Piece, foot: Vector2) -> FRect:
    width, height = Vector2(_SIZES[kind]) * board.cell
    return FRect(foot.x - width / 2, foot.y - height + board.cell * 0.03, width, height)
