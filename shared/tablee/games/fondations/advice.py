"""What the client tells a player, worked out from a view: routes, outcomes, dangers and what a building needs."""

from typing import Literal, NamedTuple

from tablee.games.fondations.actions import END, PointAction
from tablee.games.fondations.imagine import imagine
from tablee.games.fondations.json_types import FondationsView, Piece, PointEvent
from tablee.games.fondations.siege_search import plan_sieges, plan_slaying


class BuildNeeds(NamedTuple):
    goal: Literal["found", "upgrade"]
    # The corners that still need a unit.
    corners: list[str]
    # Whether the founder has yet to come.
    founder: bool


def routes(view: FondationsView, piece: Piece, start: str) -> dict[str, list[str]]:
    """Every other place that the player's piece can reach now, with the step actions of a shortest route there."""
    if view["phase"] != "movement":
        return {}
    position, seat = imagine(view).position, view["player"]
    board = position.board
    if piece == "founder":
        names, at = board.sites, board.site.get(start)
        present = at == position.founders[seat]
    else:
        names, at = board.corners, board.corner.get(start)
        present = at is not None and (position.units if piece == "unit" else position.armies)[seat][at] > 0
    if at is None or not present:
        return {}
    return {names[to]: route for to, route in position.routes(seat, piece, at, view["steps"]).items()}


def outcome(view: FondationsView, action: PointAction) -> PointEvent:
    """What a legal action would do."""
    return imagine(view).spend_points(action)


def founder_in_reach(view: FondationsView) -> bool:
    """Whether the enemy could slay the player's founder if the turn ended now.

    Never a false alarm; `siege_search` says which rare turns are missed. The fall of a last city is no slaying.
    """
    if view["phase"] not in ("births", "movement", "actions"):
        return False
    state = imagine(view)
    state.play(END)
    return plan_slaying(state) is not None


def last_city_in_reach(view: FondationsView) -> bool:
    """Whether the enemy could raze the player's only city if the turn ended now."""
    if view["phase"] not in ("births", "movement", "actions"):
        return False
    state, seat = imagine(view), view["player"]
    state.play(END)
    site, *others = state.position.cities(seat)
    return not others and plan_sieges(state, site, state.position.tiers[seat][site]) is not None


def build_needs(view: FondationsView, seat: int, site: str) -> BuildNeeds | None:
    """What the seat still needs to build on a site, or None if it cannot build there as things stand."""
    position = imagine(view).position
    board, at = position.board, position.board.site.get(site)
    if at is None or not position.may_build(seat, at):
        return None
    corners = [board.corners[corner] for corner in board.corners_of[at] if not position.units[seat][corner]]
    if position.tiers[seat][at]:
        return BuildNeeds("upgrade", corners, founder=False)
    return BuildNeeds("found", corners, founder=position.founders[seat] != at)
