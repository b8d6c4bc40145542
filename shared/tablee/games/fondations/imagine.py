"""The state that a view shows. Only the past positions are lost."""

from tablee.games.fondations.board import board_of
from tablee.games.fondations.ending import Ending
from tablee.games.fondations.house_rules import HouseRules
from tablee.games.fondations.json_types import FondationsView
from tablee.games.fondations.state import FondationsState


def imagine(view: FondationsView) -> FondationsState:
    board = board_of(tuple(view["sites"]))
    # A later server may name a rule that is unknown here. Its legal actions still hold.
    in_force = view.get("house_rules", {})
    state = FondationsState(board, house_rules=HouseRules(*(bool(in_force.get(rule)) for rule in HouseRules._fields)))
    position = state.position
    for name, city in view["cities"].items():
        position.tiers[city["seat"]][board.site[name]] = city["tier"]
    for name, sides in view["corners"].items():
        for seat, (units, armies) in enumerate(sides):
            position.add(seat, "unit", board.corner[name], units)
            position.add(seat, "army", board.corner[name], armies)
    position.founders = [None if clan["founder"] is None else board.site[clan["founder"]] for clan in view["players"]]
    position.war = [clan["war"] for clan in view["players"]]
    position.barred = next((seat for seat, clan in enumerate(view["players"]) if clan.get("muster_barred")), None)
    if resting := view.get("resting"):
        position.resting = board.corner[resting]
    state.phase, state.player, state.turn = view["phase"], view["player"], view["turn"]
    state.steps, state.points = view["steps"], view["points"]
    state.to_bear = tuple(board.site[name] for name in view["to_bear"])
    state.opening, state.progress = view["opening"], view["progress"]
    state.quiet_turns, state.repeats = view["quiet_turns"], view["repeats"]
    if state.opening:
        state.history = (position.key(state.player),) * state.repeats
    if ending := view["ending"]:
        state.ending = Ending(ending["reason"], tuple(ending["winners"]))
    return state
