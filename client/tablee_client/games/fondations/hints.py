"""A bot's action in Fondations, as a hint."""

from tablee.games.fondations import advice
from tablee.games.fondations.actions import Birth, EndTurn, Lay, Muster, Settle, Step, parse_action
from tablee.games.fondations.imagine import imagine
from tablee_client.games.fondations import texts
from tablee_client.games.fondations.scene_types import FondationsTurn
from tablee_client.games.fondations.selection import button_key
from tablee_client.language import _
from tablee_client.table.scene import Hint


def hint(turn: FondationsTurn, text: str) -> Hint:
    match action := parse_action(text):
        case Lay() | Settle():
            return Hint([(f"site:{action.site}", "")], _("choose this one."))
        case Muster():
            return Hint([(f"muster:{action.site}", ""), (f"corner:{action.corner}", "")], _("muster an army here."))
        case Birth():
            reason = _building_reason(turn, action.corner) or _("let the unit be born here.")
            return Hint([(f"corner:{action.corner}", "")], reason)
        case Step():
            spot = "site" if action.piece == "founder" else "corner"
            return Hint([(f"{spot}:{action.start}", "1"), (f"{spot}:{action.to}", "2")], _step_reason(turn, action))
        case EndTurn():
            return Hint([("end", "")], _("end your turn."))
        case _:
            return Hint([(button_key(action), "")], texts.outcome(advice.outcome(turn.view, action)))


def _step_reason(turn: FondationsTurn, step: Step) -> str:
    if step.piece == "army":
        return _("step this army here.")
    if step.piece == "unit":
        return _building_reason(turn, step.to) or _("step this unit here.")
    after = imagine(turn.view)
    after.play(step.text)
    saved = advice.founder_in_reach(turn.view) and not advice.founder_in_reach(after.view(turn.seat))
    return _("this takes your founder out of reach.") if saved else _("step your founder here.")


def _building_reason(turn: FondationsTurn, corner: str) -> str:
    each = (advice.build_needs(turn.view, turn.seat, site) for site in turn.view["sites"])
    goal = next((needs.goal for needs in each if needs and not needs.founder and corner in needs.corners), None)
    if goal == "found":
        return _("a unit here helps to found a city.")
    return _("a unit here helps to upgrade your city.") if goal else ""
