"""Drawing the cities, the founders and the troops as they stand."""

from math import sin
from typing import NamedTuple

from pygame import FRect

from tablee.games.fondations.json_types import FondationsView, Piece
from tablee_client.games.fondations.board_layout import BoardLayout, xy
from tablee_client.games.fondations.lifted_pieces import LiftedPieces
from tablee_client.games.fondations.pictures import TIERS, picture
from tablee_client.games.fondations.piece_layout import city_box, founder_box, placed_troops, tier_at
from tablee_client.stage.boxes import around
from tablee_client.stage.canvas import Canvas, sprite
from tablee_client.stage.palette import WHITE


class PieceAt(NamedTuple):
    seat: int
    kind: Piece
    # A site for the founder, and otherwise a corner.
    place: str


def draw_pieces(
    canvas: Canvas, board: BoardLayout, view: FondationsView, lifted: LiftedPieces, selected: PieceAt | None
) -> None:
    """North to south, so that nearer pieces hide farther ones."""
    sites = [(xy(site)[1] + 0.5, site, _draw_site) for site in view["sites"]]
    corners = [(xy(corner)[1], corner, _draw_corner) for corner in view["corners"]]
    for _depth, place, draw in sorted([*sites, *corners], key=lambda each: each[:2]):
        draw(canvas, board, view, lifted, selected, place)


def _draw_site(
    canvas: Canvas, board: BoardLayout, view: FondationsView, lifted: LiftedPieces, selected: PieceAt | None, site: str
) -> None:
    if city := view["cities"].get(site):
        draw_city(canvas, city["seat"], city["tier"], city_box(board, site))
    for seat in lifted.founders_left(view, site):
        box = founder_box(board, site, tier_at(view, site))
        _draw_piece(canvas, seat, "founder", box, selected == (seat, "founder", site))


def _draw_corner(
    canvas: Canvas,
    board: BoardLayout,
    view: FondationsView,
    lifted: LiftedPieces,
    selected: PieceAt | None,
    corner: str,
) -> None:
    troops = placed_troops(board, corner, lifted.troops_left(view, corner))
    for number, (seat, kind, box) in enumerate(troops):
        last_of_its_kind = (seat, kind) not in [other[:2] for other in troops[number + 1 :]]
        _draw_piece(canvas, seat, kind, box, last_of_its_kind and selected == (seat, kind, corner))


def _draw_piece(canvas: Canvas, seat: int, kind: Piece, box: FRect, selected: bool) -> None:
    raised = box.move(0, -box.w * (0.45 + 0.08 * sin(5 * canvas.time))) if selected else box
    if selected:
        canvas.glow(raised, 4, WHITE, True)
    shadow = around((box.centerx + box.w * 0.08, box.bottom - box.w * 0.12), box.w * 1.35)
    canvas.sprite("fondations/shadow", shadow)
    canvas.show(picture(kind, seat), raised)


def draw_city(canvas: Canvas, seat: int, tier: int, box: FRect) -> None:
    canvas.show(
        sprite("fondations/shadow"),
        around((box.centerx + box.w * 0.06, box.bottom - box.w * 0.2), box.w * 1.25, box.w * 0.62),
    )
    canvas.show(picture(TIERS[tier - 1], seat), box)
