"""A bot's action in The White Lotus, as a hint."""

from collections.abc import Callable, Sequence

from tablee_client.language import _
from tablee_client.table.scene import Hint, Turn


def hint(turn: Turn, action: str, names: Sequence[str], place: Callable[[str], str]) -> Hint:
    view, (verb, *rest) = turn.view, action.split()
    if verb in ("strike", "fight"):
        return Hint([(f"target:{rest[0]}", "")], _("strike {name} with {n}.", name=names[int(rest[0])], n=rest[1]))
    if verb == "expel":
        return Hint([(f"expel:{rest[0]}", "")], _("put {name} out.", name=names[int(rest[0])]))
    if verb in ("rebel", "decline"):
        return Hint([(verb, "")], _("lead a rebellion.") if verb == "rebel" else _("decline."))
    id, province = rest[0], view["provinces"][rest[0]]
    if verb == "resolve":
        told = _("choose {province}.", province=place(id))
    elif id in view["dragons"]:
        told = _("choose {province}: it is a Dragon province.", province=place(id))
    elif set(view["neighbours"][id]) & set(view["players"][turn.seat]["group"]):
        told = _("choose {province}: it borders your largest group.", province=place(id))
    elif verb == "claim" and not province["markers"]:
        told = _("choose {province}: nobody has claimed it yet.", province=place(id))
    else:
        told = _("choose {province}.", province=place(id))
    return Hint([(f"province:{id}", "")], told)
