"""What the tiles, offers and events of The White Lotus are called."""

from collections.abc import Callable, Sequence

from tablee.engine.json_types import Event, View
from tablee_client.language import N_, _, _n, listed

TILES = {
    "palace": N_("Palace"),
    "temple": N_("Temple"),
    "fortress": N_("Fortress"),
    "paddy": N_("Paddy"),
    "village": N_("Village"),
}
POWERS = {
    "palace": N_("The most palaces takes the throne. +2 for the Emperor in a rebellion."),
    "temple": N_("One more tile to lay each year."),
    "fortress": N_("Arms you for rebellions."),
    "paddy": N_("One more claim marker, two at most."),
    "village": N_("Lets you lead a rebellion, and adds 1 to it."),
}


def tile(kind: str) -> str:
    return _(TILES[kind])


def worth(view: View, province: str) -> str:
    """What a province with a tile brings its owner."""
    kind = view["provinces"][province]["tile"]
    aid = view["aid"][kind]
    gains = [_n("{n} point", "{n} points", aid["points"])]
    gains += [_("2 more as a Dragon province")] * (province in view["dragons"])
    gains += [_("+{n} influence a year", n=aid["influence"])] * bool(aid["influence"])
    gains += [_("+{n} combat a year", n=aid["combat"])] * bool(aid["combat"])
    return _("{name}: {words}", name=tile(kind), words=", ".join(gains)) + f". {_(POWERS[kind])}"


def log_text(event: Event, names: Sequence[str], place: Callable[[str], str]) -> str | None:
    name = names[event["seat"]] if "seat" in event else ""
    province = place(event["province"]) if "province" in event else ""
    match event["type"]:
        case "year":
            return _("Year {n} begins.", n=event["year"])
        case "claimed":
            return _("{name} claims {province}.", name=name, province=province)
        case "gained":
            return _("{name} gains {province}.", name=name, province=province)
        case "conflict":
            contenders = listed([names[seat] for seat in event["contenders"]])
            return _("Conflict in {province}, between {names}.", province=province, names=contenders)
        case "struck":
            return _orders(event, names)
        case "expelled":
            return _("{name} is out of {province}, and gets {n} back.", name=name, province=province, n=event["refund"])
        case "crowned":
            return _("{name} takes the throne.", name=name)
        case "privilege":
            return _("{name} takes the Emperor’s Victory token.", name=name)
        case "rebelled":
            return _("{name} raises the White Lotus!", name=name)
        case "declined":
            return _("{name} declines to rebel.", name=name)
        case "fought":
            return f"{_orders(event, names)} {outcome(event, names)}"
        case "seized":
            return _("{name} seizes {province} from {other}.", name=name, province=province, other=names[event["from"]])
        case "income":
            return _("Everyone takes their income.")
        case "laid":
            return _(
                "{name} lays a tile in {province}: {tile}.", name=name, province=province, tile=tile(event["tile"])
            )
        case "ended":
            return _("Every province has an owner.")
    return None


def outcome(vote: Event, names: Sequence[str]) -> str:
    if vote["type"] == "fought":
        totals = vote["totals"]
        if vote["won_by"] == "rebels":
            return _("The rebels win, {won} to {lost}.", won=totals["rebels"], lost=totals["loyalists"])
        return _("The loyalists win, {won} to {lost}.", won=totals["loyalists"], lost=totals["rebels"])
    out = vote.get("out")
    if out is None and len(vote["tied"]) > 1:
        return _("A tie: the Emperor decides.")
    return _("{name} is out.", name=names[vote["tied"][0] if out is None else out])


def _orders(vote: Event, names: Sequence[str]) -> str:
    orders = (
        _("{name}: {n} against {other}", name=names[order["seat"]], n=order["amount"], other=names[order["target"]])
        for order in vote["orders"]
    )
    return ". ".join(orders) + "."
