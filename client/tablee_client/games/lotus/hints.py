"""A bot's action in The White Lotus, as a hint."""

from collections.abc import Callable, Sequence
from typing import assert_never

from tablee.games.lotus.actions import (
    Claim,
    Decline,
    Expel,
    OrderAction,
    ProvinceAction,
    Rebel,
    Resolve,
    parse_action,
)
from tablee_client.games.lotus.scene_types import LotusTurn
from tablee_client.language import _
from tablee_client.table.scene import Hint


def hint(turn: LotusTurn, written: str, names: Sequence[str], place: Callable[[str], str]) -> Hint:
    match action := parse_action(written):
        case OrderAction(target, amount):
            return Hint(
                [(f"target:{target}", ""), (f"amount:{amount}", "")],
                _("strike {name} with {n}.", name=names[target], n=amount),
            )
        case Expel(seat):
            return Hint([(f"expel:{seat}", "")], _("put {name} out.", name=names[seat]))
        case Rebel():
            return Hint([("rebel", "")], _("lead a rebellion."))
        case Decline():
            return Hint([("decline", "")], _("decline."))
        case ProvinceAction(id):
            return Hint([(f"province:{id}", "")], _province_text(turn, action, place(id)))
        case _:
            assert_never(action)


def _province_text(turn: LotusTurn, action: ProvinceAction, name: str) -> str:
    view, id = turn.view, action.province
    if isinstance(action, Resolve):
        return _("choose {province}.", province=name)
    if id in view["dragons"]:
        return _("choose {province}: it is a Dragon province.", province=name)
    if set(view["neighbours"][id]) & set(view["players"][turn.seat]["group"]):
        return _("choose {province}: it borders your largest group.", province=name)
    if isinstance(action, Claim) and not view["provinces"][id]["markers"]:
        return _("choose {province}: nobody has claimed it yet.", province=name)
    return _("choose {province}.", province=name)
