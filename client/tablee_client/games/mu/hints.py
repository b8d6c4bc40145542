"""A bot's action in Mū, as a hint."""

from random import Random

from tablee.games.mu.actions import Action, Destroy, Mend, Pass, Pick, Place, Repair, Token, Use, parse_action
from tablee.games.mu.city_geometry import LINES, SLOT, SLOTS
from tablee.games.mu.imagine import imagine
from tablee.games.mu.json_types import MuEvent, MuView
from tablee_client.games.mu import texts
from tablee_client.games.mu.selection import Selection
from tablee_client.language import _, _n, listed
from tablee_client.table.scene import Hint, Turn


def hint(turn: Turn[MuView], text: str, selection: Selection) -> Hint:
    match action := parse_action(text):
        case Pick():
            return _pick_hint(turn, action, selection)
        case Place():
            return _place_hint(turn, action)
        case Token():
            return _token_hint(turn, action)
        case Use(project):
            effect = turn.view["cards"]["projects"][project].get("effect")
            words = _("use this Project now: {effect}.", effect=texts.effect(effect) if effect else "")
            return Hint([(f"project:{turn.seat}:{project}", "")], words)
        case Pass():
            return Hint([("pass", "")], _("pass: your effects gain nothing now."))
        case Mend(line):
            return Hint(
                [(f"marker:{turn.seat}:{line}", "")], _("remove this marker, the likeliest to cost you a ruin.")
            )
        case Repair(slot):
            return Hint([(f"slot:{slot}", "")], _("repair this slot, which gives back the most."))
        case Destroy(slot):
            return Hint([(f"slot:{slot}", "")], _("give up this slot, which costs you the least as a ruin."))


def _pick_hint(turn: Turn[MuView], pick: Pick, selection: Selection) -> Hint:
    player, name = turn.view["players"][turn.seat], texts.card_name(turn.view["cards"], pick.play)
    marks = [(f"card:{pick.play}", _("Play it"))]
    # With two cards, choosing one to play settles the other.
    if player["hand_size"] > 2:
        marks.append((f"card:{pick.keep}", _("Keep")))
    cards = turn.view["cards"]
    if pick.play in cards["projects"]:
        points = cards["projects"][pick.play]["points"]
        words = _n(
            "play {card}: you can hope to complete it, for {n} point.",
            "play {card}: you can hope to complete it, for {n} points.",
            points,
            card=name,
        )
        return Hint(marks, words if points else _("play {card}, for its effect.", card=name))
    most = max(len(selection.sources(pick.play, slot)) for slot in SLOTS if slot not in player["city"])
    if not most:
        gifts = texts.building_gifts(cards["buildings"][pick.play])
        words = _("play {card}, which gives {gifts}.", card=name, gifts=listed(gifts))
        return Hint(marks, words if gifts else _("play {card}, for the half-Sources that it leaves open.", card=name))
    text = _n(
        "play {card}, which can complete {n} Source.", "play {card}, which can complete {n} Sources.", most, card=name
    )
    return Hint(marks, text)


def _place_hint(turn: Turn[MuView], place: Place) -> Hint:
    made = sum(event["type"] == "source" for event in _events_of(turn, place))
    text = _n("building here completes {n} Source.", "building here completes {n} Sources.", made)
    return Hint([(f"slot:{place.slot}", "")], text if made else _clash_reason(turn, place))


def _clash_reason(turn: Turn[MuView], place: Place) -> str:
    state = imagine(turn.view, Random(0))
    building = state.players[turn.seat].building
    for clash in turn.view["clashes"][len(state.fought) :] if building and building.symbols.get("force") else ():
        if clash["line"] and SLOT[place.slot] in LINES[clash["line"]]:
            return _("building here adds Force to the Clash over {line}.", line=texts.line(clash["line"]))
    return _("building here keeps your best half-Sources open.")


def _token_hint(turn: Turn[MuView], token: Token) -> Hint:
    index = turn.view["players"][turn.seat]["tokens"].index(token.symbol)
    marks = [(f"token:{index}:{token.symbol}", ""), (f"project:{turn.seat}:{token.project}", "")]
    if any(event["type"] == "completed" for event in _events_of(turn, token)):
        return Hint(marks, _("the {symbol} token completes this Project.", symbol=texts.symbol(token.symbol)))
    left = imagine(turn.view, Random(0)).players[turn.seat].projects[token.project].tokens.count(None) - 1
    words = _n(
        "with the {symbol} token, this Project needs only {n} more.",
        "with the {symbol} token, this Project needs only {n} more.",
        left,
        symbol=texts.symbol(token.symbol),
    )
    return Hint(marks, words)


def _events_of(turn: Turn[MuView], action: Action) -> list[MuEvent]:
    return imagine(turn.view, Random(0)).apply(turn.seat, str(action))
