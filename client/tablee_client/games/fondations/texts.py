"""What Fondations' pieces, actions and events are called."""

from collections.abc import Sequence

from tablee.engine.json_types import ignore_unknown
from tablee.games.fondations.actions import Action, Upgrade, Verb
from tablee.games.fondations.advice import BuildNeeds
from tablee.games.fondations.house_rules import turns_to_wait
from tablee.games.fondations.json_types import (
    EndReason,
    FondationsEvent,
    FondationsView,
    HouseRulesJson,
    PointEvent,
    StockKind,
)
from tablee.games.fondations.state_data import CAPITAL, CITADEL, STRENGTH
from tablee_client.games.fondations.piece_layout import Counts
from tablee_client.language import N_, _, _n, listed

_ACTIONS: dict[Verb, str] = {
    "lay": N_("Lay a site"),
    "settle": N_("First city"),
    "birth": N_("Birth"),
    "muster": N_("Muster"),
    "move": N_("Move"),
    "found": N_("Found a city"),
    "upgrade": N_("Raise a citadel"),
    "recruit": N_("Recruit an army"),
    "attack": N_("Attack"),
    "siege": N_("Besiege"),
    "slay": N_("Slay the founder"),
    "end": N_("End the turn"),
}
# By their keys in a set-up.
HOUSE_RULES = {
    "declaration_of_war": N_("The clan that goes to war first cannot muster on its next turn."),
    "army_rests": N_("An army cannot move in the turn when it is mustered."),
    "late_start": N_("The first player cannot found or upgrade before its fifth turn."),
}
STOCKS: dict[StockKind, str] = {
    "unit": N_("Units in stock. A unit has strength 1."),
    "army": N_("Armies in stock. An army has strength 4, and beats any number of units."),
    "city": N_("Cities in stock. Each city bears a unit every turn."),
    "citadel": N_("Citadels in stock. At war, a citadel can muster armies."),
    "capital": N_("The capital. Building it starts this clan’s war."),
}
TIERS = (N_("City"), N_("Citadel"), N_("Capital"))
_ENDINGS: dict[EndReason, str] = {
    "conquest": N_("The loser’s last city has fallen."),
    "founder": N_("The loser’s founder is slain."),
    "repetition": N_("Blocked: the same position has stood three times."),
    "no_progress": N_("Blocked: nothing was built or destroyed for fifty turns."),
    "turn_limit": N_("Blocked: three hundred turns have been played."),
}


def action_name(view: FondationsView, action: Action) -> str:
    city = view["cities"].get(action.site) if isinstance(action, Upgrade) else None
    return _("Raise the capital") if city and city["tier"] == CITADEL else _(_ACTIONS[action.verb])


def house_rules(rules: HouseRulesJson) -> list[str]:
    """One sentence for each."""
    return [_(sentence) for key, sentence in HOUSE_RULES.items() if rules.get(key)]


def pieces(units: int, armies: int) -> str:
    parts = [_n("{n} army", "{n} armies", armies)] * bool(armies) + [_n("{n} unit", "{n} units", units)] * bool(units)
    return listed(parts) or _("nothing")


def losses(before: Counts, after: Counts, seat: int) -> str:
    return pieces(before[seat][0] - after[seat][0], before[seat][1] - after[seat][1])


def outcome(event: PointEvent) -> str:
    """What an action will do, told to the player who is about to take it."""
    seat = event["seat"]
    match event["type"]:
        case "attacked":
            own, theirs = (losses(event["before"], event["after"], side) for side in (seat, 1 - seat))
            return _("You lose {own}. The enemy loses {theirs}.", own=own, theirs=theirs)
        case "besieged":
            own = pieces(0, 1) if event["piece"] == "army" else pieces(STRENGTH, 0)
            if event["tier"]:
                return _("You lose {own}. The city loses its top tier.", own=own)
            return _("You lose {own}. The city falls.", own=own)
        case "slain":
            return _("The founder falls, and you win.")
        case "founded":
            return _("Four units become a city.")
        case "upgraded" if event["tier"] == CAPITAL:
            return _("Four units raise your capital. You will be at war, and never build again.")
        case "upgraded":
            return _("Four units raise a citadel.")
        case "recruited":
            return _("Four units become an army.")


def ending(reason: str) -> str:
    """Empty for a reason from a later version."""
    return next((_(text) for known, text in _ENDINGS.items() if known == reason), "")


def still_needed(build: BuildNeeds, must_wait: bool) -> str:
    needs = [_("your founder")] * build.founder
    if build.corners:
        needs.append(_n("a unit on {n} more corner", "a unit on {n} more corners", len(build.corners)))
    if not needs:
        return (
            _("All is in place, but you may not build yet.")
            if must_wait
            else _("All is in place: it takes 4 action points.")
        )
    if build.goal == "found":
        return _("To found a city here, you still need {needs}.", needs=listed(needs))
    return _("To upgrade it, you still need {needs}.", needs=listed(needs))


def building_wait(view: FondationsView, seat: int) -> int:
    return turns_to_wait(seat, view["turn"]) if view.get("house_rules", {}).get("late_start") else 0


def caption(event: FondationsEvent, names: Sequence[str]) -> str | None:
    seat = event.get("seat")
    name = "" if seat is None else names[seat]
    match event["type"]:
        case "laid":
            return _("{name} lays a site.", name=name)
        case "settled":
            return _("{name} places the first city of {other}.", name=name, other=names[event["owner"]])
        case "turn":
            return _("{name} takes the turn.", name=name)
        case "born" if event["piece"] == "army":
            return _("{name} musters an army.", name=name)
        case "born":
            return _("A unit is born to {name}.", name=name)
        case "moved" if event["piece"] == "founder":
            return _("The founder of {name} takes a step.", name=name)
        case "moved" if event["piece"] == "army":
            return _("{name} moves an army.", name=name)
        case "moved":
            return _("{name} moves a unit.", name=name)
        case "founded":
            return _("{name} founds a city.", name=name)
        case "upgraded" if event["tier"] == CAPITAL:
            return _("{name} raises a capital.", name=name)
        case "upgraded":
            return _("{name} raises a citadel.", name=name)
        case "war":
            return _("{name} is at war!", name=name)
        case "recruited":
            return _("{name} recruits an army.", name=name)
        case "attacked":
            own, theirs = (losses(event["before"], event["after"], side) for side in (event["seat"], 1 - event["seat"]))
            return _("{name} attacks, loses {own} and destroys {theirs}.", name=name, own=own, theirs=theirs)
        case "besieged" if event["tier"]:
            return _("{name} besieges a city, which loses a tier.", name=name)
        case "besieged":
            return _("{name} razes a city.", name=name)
        case "slain":
            return _("{name} slays the enemy founder.", name=name)
        case "ended":
            return ending(event["reason"]) or None
        case _:
            ignore_unknown(event)
            return None
