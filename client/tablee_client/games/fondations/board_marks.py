"""What is marked on the land: routes, reach, the last turn's trail, dangers and a fight's losses."""

from collections.abc import Iterable, Sequence
from itertools import pairwise

from pygame import FRect, Vector2

from tablee.games.fondations.json_types import FondationsEvent, FondationsView, Piece, PointEvent
from tablee_client.games.fondations.board_layout import BoardLayout
from tablee_client.games.fondations.casualties import casualties
from tablee_client.games.fondations.pictures import picture
from tablee_client.games.fondations.piece_layout import city_box, founder_box, tier_at
from tablee_client.games.fondations.turn_history import PlayedTurn, journeys
from tablee_client.stage.boxes import around, scaled
from tablee_client.stage.canvas import Canvas
from tablee_client.stage.palette import NIGHT, RED, WHITE
from tablee_client.stage.seat_colours import seat_colour

# Where the arrowheads lie along one step.
_ARROWHEADS = (0.3, 0.5, 0.7)
_HEADINGS = {(1, 0): "east", (-1, 0): "west", (0, 1): "south", (0, -1): "north"}
_ICONS = {"attacked": "attack", "recruited": "recruit", "founded": "found", "upgraded": "upgrade", "besieged": "siege"}


def centre_of(board: BoardLayout, piece: Piece, place: str) -> Vector2:
    """Sites and corners have the same names, so the piece says which is meant."""
    return Vector2(board.site(place).center) if piece == "founder" else board.point(place)


def draw_route(canvas: Canvas, board: BoardLayout, piece: Piece, places: Sequence[str], colour: str) -> None:
    for start, end in pairwise(centre_of(board, piece, place) for place in places):
        across, down = (end - start).normalize()
        arrowhead = f"fondations/marks/{_HEADINGS[round(across), round(down)]}"
        for share in _ARROWHEADS:
            canvas.sprite(arrowhead, around(start.lerp(end, share), board.cell * 0.17), colour)


def draw_reach(canvas: Canvas, board: BoardLayout, seat: int, piece: Piece, places: Iterable[str]) -> None:
    for place in places:
        canvas.sprite("fondations/marks/ring", _ground(board, centre_of(board, piece, place), 0.42), seat_colour(seat))


def draw_trail(canvas: Canvas, board: BoardLayout, turn: PlayedTurn) -> None:
    """On the ground: where each piece came from, and the way that it took."""
    for piece, places in journeys(turn.events):
        draw_route(canvas, board, piece, places, seat_colour(turn.seat))
        ghost = picture(piece, turn.seat)
        canvas.show(ghost, ghost.within(around(centre_of(board, piece, places[0]), board.cell * 0.26)), 0.45)


def draw_trail_badges(canvas: Canvas, board: BoardLayout, turn: PlayedTurn) -> None:
    """Over the pieces: a badge for each action of the turn."""
    for icon, x, y in dict.fromkeys(filter(None, (_badge_of(board, event) for event in turn.events))):
        _badge(canvas, Vector2(x, y), board, icon, seat_colour(turn.seat))


def draw_danger(canvas: Canvas, board: BoardLayout, site: str) -> None:
    """On the ground, around a city or a founder that the enemy could strike next turn."""
    canvas.sprite("fondations/marks/danger", _ground(board, Vector2(board.site(site).center), 0.9))


def draw_danger_badge(canvas: Canvas, board: BoardLayout, view: FondationsView, site: str, founder: bool) -> None:
    box = founder_box(board, site, tier_at(view, site)) if founder else scaled(city_box(board, site), 0.8)
    size = max(24, board.cell * 0.2)
    centre = Vector2(box.right + size * 0.3, box.top + size * 0.3) if founder else Vector2(box.left, box.centery)
    canvas.disc(centre, size, RED, WHITE)
    canvas.text("!", around(centre, size, 2 * size), size * 0.75, WHITE, True)


def draw_losses(canvas: Canvas, board: BoardLayout, view: FondationsView, event: PointEvent) -> None:
    """A cross on each piece that a fight would remove."""
    boxes = []
    if event["type"] == "attacked" or event["type"] == "besieged":
        boxes = [box for each in casualties(view, event) for box in each.boxes(board)[: each.number]]
    if event["type"] == "besieged":
        boxes.append(scaled(city_box(board, event["site"]), 0.5))
    if event["type"] == "slain":
        boxes.append(founder_box(board, event["site"], 0))
    for box in boxes:
        mark = around(box.center, max(15, min(box.w, box.h) * 0.65))
        canvas.disc(mark.center, mark.w, RED, WHITE)
        canvas.sprite("common/close", scaled(mark, 0.8), WHITE)


def _ground(board: BoardLayout, centre: Vector2, share: float) -> FRect:
    """A circle on the land, which is seen at a slant."""
    return around(centre, board.cell * share, board.cell * share * 0.8)


def _badge_of(board: BoardLayout, event: FondationsEvent) -> tuple[str, float, float] | None:
    beside_corner, beside_city = Vector2(0.25, -0.3) * board.cell, Vector2(0.3, 0.12) * board.cell
    match event["type"]:
        case "attacked" | "recruited":
            centre = board.point(event["corner"]) + beside_corner
        case "founded" | "upgraded" | "besieged":
            centre = board.site(event["site"]).center + beside_city
        case _:
            return None
    return _ICONS[event["type"]], centre.x, centre.y


def _badge(canvas: Canvas, centre: Vector2, board: BoardLayout, icon: str, colour: str) -> None:
    size = max(24, board.cell * 0.23)
    canvas.disc(centre, size, NIGHT, colour)
    canvas.sprite(f"fondations/{icon}", around(centre, size * 0.7))
