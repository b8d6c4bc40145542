"""Each event's line in the log."""

from collections.abc import Sequence

from tablee.engine.json_types import ignore_unknown
from tablee.games.mu.json_types import CardsView, ClashEvent, MuEvent
from tablee_client.games.mu import texts
from tablee_client.games.mu.texts import card_name, line, symbol
from tablee_client.language import _, listed


def log_text(event: MuEvent, cards: CardsView, names: Sequence[str]) -> str | None:
    seat = event.get("seat")
    name = "" if seat is None else names[seat]
    match event["type"]:
        case "dealt":
            return _("Building round {n} begins.", n=event["round"])
        case "revealed":
            plays = [f"{who} – {card_name(cards, id)}" for who, id in zip(names, event["cards"], strict=True)]
            return _("Revealed: {cards}.", cards=", ".join(plays))
        case "passed":
            return _("Cards pass to the left.") if event["direction"] > 0 else _("Cards pass to the right.")
        case "built":
            return _("{name} builds: {card}.", name=name, card=card_name(cards, event["card"]))
        case "source":
            return _("{name} completes a {symbol} Source.", name=name, symbol=symbol(event["symbol"]))
        case "market":
            return _("{name} takes a {symbol} token from the Market.", name=name, symbol=symbol(event["symbol"]))
        case "token":
            card = card_name(cards, event["project"])
            return _("{name} puts a {symbol} token on: {card}.", name=name, symbol=symbol(event["symbol"]), card=card)
        case "token_lost":
            return _("{name} has no room for a {symbol} token.", name=name, symbol=symbol(event["symbol"]))
        case "completed":
            return _("{name} completes: {card}.", name=name, card=card_name(cards, event["project"]))
        case "effect":
            effect = cards["projects"][event["project"]]["effect"]
            return _("{name}: {words}", name=name, words=texts.effect(effect)) + "."
        case "mended":
            return _("{name} removes the Damage marker of {line}.", name=name, line=line(event["line"]))
        case "repaired":
            return _("{name} repairs a slot.", name=name)
        case "damaged":
            return _("Two Damage markers cross in the city of {name}.", name=name)
        case "turned_up":
            return _("The hidden Clash is over {line}.", line=line(event["line"]))
        case "clash":
            return _clash_text(event, names)
        case "harvest":
            return _("The Harvest is brought in.")
        case "picked" | "discarded" | "window_closed":
            pass
        case _:
            ignore_unknown(event)
    return None


def _clash_text(event: ClashEvent, names: Sequence[str]) -> str:
    forces = texts.forces(event["forces"], names)
    winners, losers = (listed([names[seat] for seat in seats]) for seats in (event["winners"], event["losers"]))
    text = _("Clash over {line}: {forces}. Victory: {names}.", line=line(event["line"]), forces=forces, names=winners)
    return f"{text} {_('Damage: {names}.', names=losers)}" if losers else text
