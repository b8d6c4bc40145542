"""A bot's action in Fondations, as a hint."""

from random import Random

from tablee import games
from tablee.games.fondations import advice
from tablee_client.games.fondations import words
from tablee_client.language import _
from tablee_client.table.scene import Hint, Turn


def hint(turn: Turn, action: str) -> Hint:
    verb, *rest = action.split()
    state = games.get("fondations").imagine(turn.view, Random(0))
    event = state.apply(turn.seat, action)[0]
    match verb:
        case "lay" | "settle":
            return Hint([(f"site:{rest[0]}", "")], _("choose this one."))
        case "muster":
            return Hint([(f"muster:{rest[0]}", ""), (f"corner:{rest[1]}", "")], _("muster an army here."))
        case "birth":
            return Hint([(f"corner:{rest[1]}", "")], _for_building(turn, rest[1]) or _("let the unit be born here."))
        case "move" if rest[0] == "founder":
            saved = advice.founder_in_reach(turn.view) and not advice.founder_in_reach(state.view(turn.seat))
            told = _("this takes your founder out of reach.") if saved else _("step your founder here.")
            return Hint([(f"site:{rest[1]}", "1"), (f"site:{rest[2]}", "2")], told)
        case "move":
            told = (
                _("step this army here.")
                if rest[0] == "army"
                else _for_building(turn, rest[2]) or _("step this unit here.")
            )
            return Hint([(f"corner:{rest[1]}", "1"), (f"corner:{rest[2]}", "2")], told)
        case "end":
            return Hint([("end", "")], _("end your turn."))
    return Hint([(f"{verb}:{rest[0]}", "")], words.outcome(event))


def _for_building(turn: Turn, corner: str) -> str:
    lacks = (advice.build_needs(turn.view, turn.seat, site) for site in turn.view["sites"])
    goal = next((lack.goal for lack in lacks if lack and not lack.founder and corner in lack.corners), None)
    if goal == "found":
        return _("a unit here helps to found a city.")
    return _("a unit here helps to upgrade your city.") if goal else ""
