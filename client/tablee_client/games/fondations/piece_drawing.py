"""Drawing the cities, the founders and the troops as they stand."""

from math import sin
from typing import NamedTuple

from tablee.games.fondations.json_types import FondationsView, Piece
from tablee_client.games.fondations.board_layout import BoardLayout
from tablee_client.games.fondations.figures import Figure, draw_figures
from tablee_client.games.fondations.lifted_pieces import LiftedPieces
from tablee_client.games.fondations.pictures import TIERS
from tablee_client.games.fondations.piece_layout import Counts, city_box, founder_box, placed_troops, tier_at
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
    placed = [(site, city_figure(board, view, site, tier_at(view, site))) for site in lifted.cities_left(view)]
    for site in view["sites"]:
        placed += [(site, founder_figure(board, view, seat, site)) for seat in lifted.founders_left(view, site)]
    for corner in view["corners"]:
        placed += [(corner, troop) for troop in troop_figures(board, view, corner, lifted.troops_left(view, corner))]
    figures = [figure for _place, figure in placed]
    if alike := [index for index, (place, each) in enumerate(placed) if selected == (each.seat, each.kind, place)]:
        figures[alike[-1]] = _picked_up(canvas, figures[alike[-1]])
    draw_figures(canvas, figures)


def city_figure(board: BoardLayout, view: FondationsView, site: str, tier: int) -> Figure:
    seat = view["cities"][site]["seat"]
    return Figure(seat, TIERS[tier - 1], city_box(board, site), at_war=view["players"][seat]["war"])


def founder_figure(board: BoardLayout, view: FondationsView, seat: int, site: str) -> Figure:
    return Figure(seat, "founder", founder_box(board, site, tier_at(view, site)))


def troop_figures(board: BoardLayout, view: FondationsView, corner: str, counts: Counts) -> list[Figure]:
    """A resting army is its clan's first on the corner, since the last is the one that leaves."""
    figures = [Figure(*troop) for troop in placed_troops(board, corner, counts)]
    if view.get("resting") == corner:
        for index, figure in enumerate(figures):
            if (figure.seat, figure.kind) == (view["player"], "army"):
                figures[index] = figure._replace(resting=True)
                break
    return figures


def _picked_up(canvas: Canvas, figure: Figure) -> Figure:
    """Marks the ground under it."""
    box = figure.box
    ring = around((box.centerx, box.bottom - box.w * 0.2), box.w * 1.5, box.w * 1.05)
    canvas.show(sprite("fondations/ring", WHITE), ring)
    return figure._replace(height=box.w * (0.45 + 0.08 * sin(5 * canvas.time)))
