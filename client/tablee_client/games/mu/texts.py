"""What Mū's symbols, lines and cards are called, and their tooltips."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache

import msgspec

from tablee.games.mu.cards import BuildingType, Symbol
from tablee.games.mu.city_geometry import Line
from tablee.games.mu.json_types import BuildingJson, CardsView, ClashView, EffectJson, Per, ProjectJson, Timing
from tablee.games.mu.schedule import clash_outcome
from tablee_client import language
from tablee_client.language import N_, _, _n, listed, named

SYMBOLS: dict[Symbol, str] = {"force": N_("Force"), "faith": N_("Faith"), "food": N_("Food")}
TYPES: dict[BuildingType, str] = {
    "military": N_("Military Building"),
    "religious": N_("Religious Building"),
    "farm": N_("Farm"),
    "political": N_("Political Building"),
    "market": N_("Market"),
}
LINES: dict[Line, str] = {
    "a": N_("the west column"),
    "b": N_("the middle column"),
    "c": N_("the east column"),
    "1": N_("the north row"),
    "2": N_("the middle row"),
    "3": N_("the south row"),
}
WHEN: dict[Timing, str] = {"now": N_("At once"), "anytime": N_("Any time"), "end": N_("At the end")}
COUNTERS = {
    "food": N_("Each standing Building eats one Food. A fed Building scores 1, and each Food left over scores 2."),
    "faith": N_("Faith: 1 point each."),
    "victories": N_("Victory tokens: 3 points each, and they break ties."),
}
PER: dict[Per, str] = {
    **{kind: TYPES[kind] for kind in TYPES},
    "force_source": N_("Force Source"),
    "faith_source": N_("Faith Source"),
    "food_source": N_("Food Source"),
    "type": N_("type of Building"),
    "victory": N_("Victory token"),
    "ruin": N_("damaged slot"),
    "project": N_("complete Project"),
    "line": N_("line of one type"),
}


def symbol(name: Symbol) -> str:
    return _(SYMBOLS[name])


def line(name: Line) -> str:
    return _(LINES[name])


def building_name(card: BuildingJson) -> str:
    return named(card.get("name"), _(TYPES[card["type"]]))


def project_name(card: ProjectJson) -> str:
    return named(card.get("name"), _("Project"))


def card_name(cards: CardsView, id: str) -> str:
    return building_name(cards["buildings"][id]) if id in cards["buildings"] else project_name(cards["projects"][id])


def card_tip(cards: CardsView, id: str) -> str:
    return building_tip(cards["buildings"][id]) if id in cards["buildings"] else project_tip(cards["projects"][id])


def effect(effect: EffectJson) -> str:
    match effect["verb"]:
        case "victory":
            return _("A Victory token")
        case "token":
            return _("A {symbol} token", symbol=symbol(effect["symbol"]))
        case "rally":
            return _("+{n} Force in the next Clash", n=effect["amount"])
        case "mend":
            return _("Remove a Damage marker")
        case "repair":
            return _("Repair a damaged slot")
        case "food":
            return _("+{n} Food", n=effect["amount"])
        case "score":
            return _n("{n} point per {thing}", "{n} points per {thing}", effect["amount"], thing=_(PER[effect["per"]]))


def building_gifts(card: BuildingJson) -> list[str]:
    gifts = [f"{count} {symbol(name)}" for name, count in card["symbols"].items() if count]
    if card.get("token"):
        gifts.append(_("a {symbol} token when placed", symbol=symbol(card["token"])))
    return gifts


def building_tip(card: BuildingJson, ruin: bool = False) -> str:
    if ruin:
        return _(
            "{name}, in ruins: it has no type and no symbols, but its half-Sources still work.",
            name=building_name(card),
        )
    kind, gains = _(TYPES[card["type"]]), building_gifts(card)
    return _("{name} ({type}) gives {gifts}.", name=building_name(card), type=kind, gifts=listed(gains) or _("nothing"))


def project_tip(card: ProjectJson, complete: bool = False) -> str:
    return _project_tip(msgspec.json.encode(card), complete, language.current())


@lru_cache(128)
def _project_tip(encoded: bytes, complete: bool, _language: str) -> str:
    """Every Project on the table asks for its tip on every frame."""
    card: ProjectJson = msgspec.json.decode(encoded)
    slots = Counter(card["slots"]).items()
    needs = listed([_("{n} of any kind", n=n) if slot == "any" else f"{n} {symbol(slot)}" for slot, n in slots])
    points = _n("{n} point", "{n} points", card["points"])
    tip = _("{name} needs {needs}, and is then worth {points}.", name=project_name(card), needs=needs, points=points)
    if complete:
        tip = _("{name} is complete, and worth {points}.", name=project_name(card), points=points)
    if card.get("effect"):
        tip += " " + _("{name}: {words}", name=_(WHEN[card["effect"]["when"]]), words=effect(card["effect"])) + "."
    return tip


def clash_tip(clash: ClashView, names: Sequence[str]) -> str:
    if clash["line"] is None:
        return _("A hidden Clash, turned up at the end of round {n}.", n=clash["round"])
    if clash["forces"]:
        winners, losers = (listed([names[seat] for seat in seats]) for seats in clash_outcome(clash["forces"]))
        fought = _("Fought over {line}: {forces}.", line=line(clash["line"]), forces=forces(clash["forces"], names))
        return " ".join(
            [fought, _("Won by {names}.", names=winners), *[_("Lost by {names}.", names=losers)] * bool(losers)]
        )
    return _(
        "After round {n}, the most Force in {line} takes a Victory token, and the least a Damage marker.",
        n=clash["round"],
        line=line(clash["line"]),
    )


def forces(by_seat: Sequence[int], names: Sequence[str]) -> str:
    return ", ".join(f"{name} ({force})" for name, force in zip(names, by_seat, strict=True))


def slot_tip(card: BuildingJson | None, damaged: bool) -> str:
    if card:
        return building_tip(card, damaged)
    return _("A damaged slot: a Building placed here is a ruin.") if damaged else _("A free slot")
