"""What Mū's cards, lines and events are called."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache

import msgspec

from tablee.engine.game import Json
from tablee.engine.json_types import Event, View
from tablee_client import language
from tablee_client.language import N_, _, _n, listed, named

SYMBOLS = {"force": N_("Force"), "faith": N_("Faith"), "food": N_("Food")}
TYPES = {
    "military": N_("Military Building"),
    "religious": N_("Religious Building"),
    "farm": N_("Farm"),
    "political": N_("Political Building"),
    "market": N_("Market"),
}
LINES = {
    "a": N_("the west column"),
    "b": N_("the middle column"),
    "c": N_("the east column"),
    "1": N_("the north row"),
    "2": N_("the middle row"),
    "3": N_("the south row"),
}
WHEN = {"now": N_("At once"), "anytime": N_("Any time"), "end": N_("At the end")}
_PER = TYPES | {
    "force_source": N_("Force Source"),
    "faith_source": N_("Faith Source"),
    "food_source": N_("Food Source"),
    "type": N_("type of Building"),
    "victory": N_("Victory token"),
    "ruin": N_("damaged slot"),
    "project": N_("complete Project"),
    "line": N_("line of one type"),
}


def symbol(name: str) -> str:
    return _(SYMBOLS[name])


def line(name: str) -> str:
    return _(LINES[name])


def card_name(card: Json) -> str:
    return named(card.get("name"), _(TYPES[card["type"]]) if "type" in card else _("Project"))


def effect(effect: Json) -> str:
    amount = effect.get("amount", 0)
    match effect["verb"]:
        case "victory":
            return _("A Victory token")
        case "token":
            return _("A {symbol} token", symbol=symbol(effect["symbol"]))
        case "rally":
            return _("+{n} Force in the next Clash", n=amount)
        case "mend":
            return _("Remove a Damage marker")
        case "repair":
            return _("Repair a damaged slot")
        case "food":
            return _("+{n} Food", n=amount)
    return _n("{n} point per {thing}", "{n} points per {thing}", amount, thing=_(_PER[effect["per"]]))


def building_tip(card: Json, ruin: bool = False) -> str:
    if ruin:
        return _(
            "{name}, in ruins: it has no type and no symbols, but its half-Sources still work.", name=card_name(card)
        )
    gifts = [f"{count} {symbol(name)}" for name, count in card["symbols"].items() if count]
    if card.get("token"):
        gifts.append(_("a {symbol} token when placed", symbol=symbol(card["token"])))
    kind = _(TYPES[card["type"]])
    return _("{name} ({type}) gives {gifts}.", name=card_name(card), type=kind, gifts=listed(gifts) or _("nothing"))


def project_tip(card: Json, complete: bool = False) -> str:
    return _project_tip(msgspec.json.encode(card), complete, language.current())


@lru_cache(128)
def _project_tip(encoded: bytes, complete: bool, _language: str) -> str:
    """Every Project on the table asks for its tip on every frame."""
    card = msgspec.json.decode(encoded)
    slots = Counter(card["slots"]).items()
    needs = listed([_("{n} of any kind", n=n) if slot == "any" else f"{n} {symbol(slot)}" for slot, n in slots])
    points = _n("{n} point", "{n} points", card["points"])
    tip = _("{name} needs {needs}, and is then worth {points}.", name=card_name(card), needs=needs, points=points)
    if complete:
        tip = _("{name} is complete, and worth {points}.", name=card_name(card), points=points)
    if card.get("effect"):
        tip += " " + _("{name}: {words}", name=_(WHEN[card["effect"]["when"]]), words=effect(card["effect"])) + "."
    return tip


def log_text(event: Event, view: View, names: Sequence[str]) -> str | None:
    name = names[event["seat"]] if "seat" in event else ""
    cards = view["cards"]["buildings"] | view["cards"]["projects"]
    id = event.get("project") or event.get("card")
    card = card_name(cards[id]) if id else ""
    token = symbol(event["symbol"]) if "symbol" in event else ""
    match event["type"]:
        case "dealt":
            return _("Building round {n} begins.", n=event["round"])
        case "revealed":
            plays = [f"{who} – {card_name(cards[id])}" for who, id in zip(names, event["cards"], strict=True)]
            return _("Revealed: {cards}.", cards=", ".join(plays))
        case "passed":
            return _("Cards pass to the left.") if event["direction"] > 0 else _("Cards pass to the right.")
        case "built":
            return _("{name} builds: {card}.", name=name, card=card)
        case "source":
            return _("{name} completes a {symbol} Source.", name=name, symbol=token)
        case "market":
            return _("{name} takes a {symbol} token from the Market.", name=name, symbol=token)
        case "token":
            return _("{name} puts a {symbol} token on: {card}.", name=name, symbol=token, card=card)
        case "token_lost":
            return _("{name} has no room for a {symbol} token.", name=name, symbol=token)
        case "completed":
            return _("{name} completes: {card}.", name=name, card=card)
        case "effect":
            return _("{name}: {words}", name=name, words=effect(cards[event["project"]]["effect"])) + "."
        case "mended":
            return _("{name} removes the Damage marker of {line}.", name=name, line=line(event["line"]))
        case "repaired":
            return _("{name} repairs a slot.", name=name)
        case "damaged":
            return _("Two Damage markers cross in the city of {name}.", name=name)
        case "turned_up":
            return _("The hidden Clash is over {line}.", line=line(event["line"]))
        case "clash":
            return _clash(event, names)
        case "harvest":
            return _("The Harvest is brought in.")
    return None


def _clash(event: Event, names: Sequence[str]) -> str:
    forces = ", ".join(f"{name} ({force})" for name, force in zip(names, event["forces"], strict=True))
    winners, losers = (listed([names[seat] for seat in event[side]]) for side in ("winners", "losers"))
    words = _("Clash over {line}: {forces}. Victory: {names}.", line=line(event["line"]), forces=forces, names=winners)
    return f"{words} {_('Damage: {names}.', names=losers)}" if losers else words
