"""A bot's action in The White Lotus, as a hint, with a fact of the position that speaks for it."""

from collections.abc import Callable, Sequence
from typing import assert_never

from tablee.bots.lotus import facts
from tablee.games.lotus.actions import (
    Claim,
    Decline,
    Expel,
    Lay,
    OrderAction,
    ProvinceAction,
    Rebel,
    Resolve,
    Strike,
    parse_action,
)
from tablee.games.lotus.json_types import LotusView
from tablee_client.games.lotus.scene_types import LotusTurn
from tablee_client.language import _, _n
from tablee_client.table.scene import Hint


def hint(turn: LotusTurn, written: str, names: Sequence[str], place: Callable[[str], str]) -> Hint:
    view, me = turn.view, turn.seat
    match action := parse_action(written):
        case OrderAction(target, amount):
            keys, move = (
                [f"target:{target}", f"amount:{amount}"],
                _("strike {name} with {n}", name=names[target], n=amount),
            )
            why = _strike(view, me, action, place) if isinstance(action, Strike) else _fight(view, me, action)
        case Expel(seat):
            keys, move, why = [f"expel:{seat}"], _("put {name} out", name=names[seat]), _expel(view, me, seat)
        case Rebel():
            keys, move, why = ["rebel"], _("lead a rebellion"), _offer(view, me, leads=True)
        case Decline():
            keys, move, why = ["decline"], _("decline"), _offer(view, me, leads=False)
        case ProvinceAction(id):
            keys, move = [f"province:{id}"], _("choose {province}", province=place(id))
            why = _province(view, me, action, names)
        case _:
            assert_never(action)
    return Hint([(key, "") for key in keys], _("{move}: {reason}.", move=move, reason=why))


def _strike(view: LotusView, me: int, order: OrderAction, place: Callable[[str], str]) -> str:
    rivals, later = facts.rival_contenders(view, me), facts.later_conflicts(view, me)
    left, theirs = facts.influence(view, me) - order.amount, facts.influence(view, order.target)
    if not facts.influence(view, me):
        return _("you have no influence left")
    if len(rivals) == 1 and order.amount >= theirs + (view["emperor"] != me):
        return _("they hold only {n}, so you are sure to win", n=theirs)
    if len(rivals) == 1 and not left and facts.is_last_conflict(view):
        return _("it is the last conflict, so keep nothing")
    if len(rivals) > 1 and order.amount:
        if facts.has_best_score(view, order.target):
            return _("they have the best score")
        if all(theirs > facts.influence(view, seat) for seat in rivals if seat != order.target):
            return _("they are your richest rival here")
    if not left:
        return _("if you are out, you get half of it back") if order.amount > 1 else _("it is all that you have")
    if len(rivals) > 1:
        return _("keep {n} for the next vote", n=left)
    if order.amount > left:
        return _("winning this vote wins the province")
    if later:
        return _("keep {n} for {province}", n=left, province=place(later[0]))
    if facts.is_last_conflict(view):
        return _("winning this vote wins the province")
    return _("keep {n} for later", n=left)


def _fight(view: LotusView, me: int, order: OrderAction) -> str:
    leader, held = view["leader"], view["players"][me]["combat"]
    assert leader is not None
    if me not in (leader, view["emperor"]):
        rebels, loyalists = facts.head_strengths(view, leader)
        if facts.has_best_score(view, order.target):
            return _("they have the best score")
        if (rebels > loyalists) == (order.target != leader):
            return _("the other head is the stronger")
    if 2 * order.amount < held:
        return _("keep {n} combat for later", n=held - order.amount)
    return _("the winners seize provinces from the losers")


def _expel(view: LotusView, me: int, seat: int) -> str:
    vote = view["last_vote"]
    if seat == me:
        return _("you get back half of what you played")
    if facts.has_best_score(view, seat):
        return _("they have the best score")
    if vote and vote["type"] == "struck" and len(vote["tied"]) == 2 and me in vote["tied"]:
        return _("otherwise you are out yourself")
    if me in view["provinces"][view["conflict"] or ""]["markers"]:
        return _("they could still play {n} against you", n=facts.influence(view, seat))
    return _("you would rather see another win this province")


def _offer(view: LotusView, me: int, leads: bool) -> str:
    own, other = facts.head_strengths(view, me)
    if (own > other) == leads:
        return _("you have {own} against the Emperor’s {other}", own=own, other=other)
    if not leads:
        return _("the others may side with the Emperor")
    if facts.has_best_score(view, view["emperor"]):
        return _("the Emperor has the best score, so others may join you")
    return _("the head of the winners seizes first")


def _province(view: LotusView, me: int, action: ProvinceAction, names: Sequence[str]) -> str:
    id = action.province
    province = view["provinces"][id]
    if isinstance(action, Resolve):
        if me in province["markers"]:
            return _("you can still play {n} influence there", n=facts.influence(view, me))
        return _("your rivals will spend their influence there")
    if isinstance(action, Lay):
        return _lay(view, me, id)
    if (owner := province["owner"]) is not None and facts.has_best_score(view, owner):
        return _("{name} has the best score", name=names[owner])
    if province["tile"] == "palace":
        return _("palaces decide the throne")
    if id in view["dragons"]:
        return _("it is a Dragon province")
    if isinstance(action, Claim) and not province["markers"]:
        return _("nobody has claimed it yet")
    if facts.borders_group(view, id, me):
        return _("it borders your largest group")
    if len(province["markers"]) == 1:
        return _("{name} is alone there so far", name=names[province["markers"][0]])
    return _n("it scores {n} point", "it scores {n} points", facts.points(view, id))


def _lay(view: LotusView, me: int, id: str) -> str:
    if facts.borders_group(view, id, me):
        return _("it borders your largest group")
    if id in view["dragons"]:
        return _("it is a Dragon province")
    if not any(facts.borders_group(view, id, seat) for seat in range(len(view["players"]))):
        return _("it borders no rival’s largest group")
    return _("it is no Dragon province, so a rival would gain less")
