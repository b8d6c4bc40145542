"""What the client tells a player, worked out from a view: routes, outcomes, dangers and what a building needs."""

from typing import Literal, NamedTuple

from tablee.games.fondations.actions import END, Birth, PointAction
from tablee.games.fondations.imagine import imagine
from tablee.games.fondations.json_types import FondationsView, Piece, PointEvent
from tablee.games.fondations.siege_search import plan_sieges, plan_slaying
from tablee.games.fondations.state import STEPS
from tablee.games.fondations.state_data import Position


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


def reach(view: FondationsView, seat: int, piece: Piece, start: str) -> list[str]:
    """Where a piece could go: with the steps left if its clan is moving, and otherwise in a whole turn."""
    moving = seat == view["player"] and view["phase"] == "movement"
    afresh: FondationsView = view | {"player": seat, "phase": "movement", "steps": STEPS, "resting": None}
    return list(routes(view if moving else afresh, piece, start))


def default_births(view: FondationsView) -> list[Birth]:
    """All the births that are left, each where it helps the clan's next building or, at war, nearest to the enemy."""
    state, seat = imagine(view), view["player"]
    position, board, births = state.position, state.position.board, []
    goal = _next_building_site(position, seat)
    while state.to_bear:
        corners = board.corners_of[goal] if goal is not None else ()
        empty = [corner for corner in corners if not position.units[seat][corner]]
        if empty:
            steps = [min(row[corner] for corner in empty) for row in board.corner_steps]
        else:
            steps = board.nearest(tuple(position.cities(1 - seat)))
        # An enemy army would sweep the unit away.
        choices = [
            (position.armies[1 - seat][corner] > 0, steps[corner], position.occupancy[corner], city, corner)
            for city in state.to_bear
            for corner in position.open_births(city)
        ]
        *_rank, city, corner = min(choices)
        births.append(Birth(board.sites[city], board.corners[corner]))
        state.play(births[-1].text)
    return births


def _next_building_site(position: Position, seat: int) -> int | None:
    """Of the founder's site and the cities, the one with the most units in place. On a tie, a new city."""
    sites = [site for site in (position.founders[seat], *position.cities(seat)) if site is not None]

    def readiness(site: int) -> tuple[int, bool]:
        held = sum(position.units[seat][corner] > 0 for corner in position.board.corners_of[site])
        return held, not position.tiers[seat][site]

    return max((site for site in sites if position.may_build(seat, site)), key=readiness, default=None)


def outcome(view: FondationsView, action: PointAction) -> PointEvent:
    """What a legal action would do."""
    return imagine(view).spend_points(action)


def declares_war(view: FondationsView, action: PointAction) -> bool:
    """Whether a legal action would cost the clan its next muster."""
    return any(event["type"] == "war" and event.get("declared") for event in imagine(view).play(action.text))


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


def cities_in_reach(view: FondationsView) -> list[str]:
    """The player's cities that the enemy could besiege if the turn ended now."""
    if view["phase"] not in ("births", "movement", "actions"):
        return []
    state, seat = imagine(view), view["player"]
    state.play(END)
    return [state.position.board.sites[site] for site in state.position.cities(seat) if plan_sieges(state, site, 1)]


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
