"""How an event changes a view.

A view holds all of a position but its secrets. So the position is rebuilt, the rule that made the event is applied to
it, and the view is built again. Between two events of one action, `phase` and `to_act` may name a choice that the next
event makes needless.
"""

from tablee.engine.json_types import ignore_unknown
from tablee.games.lotus import claims, conflict, income, new_provinces, rebellion, throne
from tablee.games.lotus.imagine import own_order, public_position
from tablee.games.lotus.json_types import LotusEvent, LotusView
from tablee.games.lotus.legal import legal_actions
from tablee.games.lotus.state_data import Order, Position
from tablee.games.lotus.view import build_view

# Stands for another seat's order. The view shows only that there is one.
_HIDDEN: Order = (-1, 0)


def apply_event(view: LotusView, event: LotusEvent) -> None:
    position = public_position(view)
    for seat, player in enumerate(view["players"]):
        if player["sealed"]:
            position.orders[seat] = own_order(view, seat) or _HIDDEN
    if _begins_an_action(position, event):
        position.step += 1
    _apply_rule(position, event)
    view.update(build_view(position, list(legal_actions(position)), view["seat"]))


def _begins_an_action(position: Position, event: LotusEvent) -> bool:
    """Whether a player chose this, so that it counts as a step."""
    if event["type"] == "conflict":
        return len(conflict.contested(position)) > 1
    if event["type"] == "expelled":
        return position.phase == "expel"
    return event["type"] in ("claimed", "sealed", "rebelled", "declined", "seized", "laid")


def _apply_rule(position: Position, event: LotusEvent) -> None:
    match event["type"]:
        case "year":
            claims.begin_year(position)
        case "claimed":
            claims.claim(position, event["seat"], event["province"])
        case "gained":
            conflict.gain(position, event["seat"], event["province"])
        case "conflict":
            conflict.open_conflict(position, event["province"])
        case "sealed":
            position.orders[event["seat"]] = (event["target"], event["amount"]) if "target" in event else _HIDDEN
        case "struck":
            conflict.reveal_strikes(position, event)
        case "expelled":
            conflict.expel(position, event["seat"], event["refund"])
        case "crowned":
            throne.crown(position, event["seat"])
        case "privilege":
            throne.take_privilege(position)
            rebellion.open_offer(position)
        case "declined":
            rebellion.decline(position, event["seat"])
        case "rebelled":
            rebellion.rebel(position, event["seat"])
        case "fought":
            rebellion.reveal_fight(position, event)
        case "seized":
            rebellion.seize(position, event["seat"], event["province"])
        case "income":
            income.pay(position, event["gains"])
            new_provinces.open_laying(position)
        case "drawn":
            new_provinces.draw(position, event["tile"])
        case "laid":
            new_provinces.lay(position, event["seat"], event["province"], event["tile"])
        case "ended":
            position.phase = "over"
        case _:
            ignore_unknown(event)
