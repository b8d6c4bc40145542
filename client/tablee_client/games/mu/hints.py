"""A bot's action in Mū, as a hint."""

from random import Random

from tablee.games.mu.actions import Action, Destroy, Mend, Pass, Pick, Place, Repair, Token, Use, parse_action
from tablee.games.mu.city_geometry import SLOTS
from tablee.games.mu.imagine import imagine
from tablee.games.mu.json_types import MuEvent, MuView
from tablee_client.games.mu import texts
from tablee_client.games.mu.selection import Selection
from tablee_client.language import _, _n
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
            return Hint([(f"project:{turn.seat}:{project}", "")], _("use this Project now."))
        case Pass():
            return Hint([("pass", "")], _("pass."))
        case Mend(line):
            return Hint([(f"marker:{turn.seat}:{line}", "")], _("choose this one."))
        case Repair(slot) | Destroy(slot):
            return Hint([(f"slot:{slot}", "")], _("choose this one."))


def _pick_hint(turn: Turn[MuView], pick: Pick, selection: Selection) -> Hint:
    player, name = turn.view["players"][turn.seat], texts.card_name(turn.view["cards"], pick.play)
    marks = [(f"card:{pick.play}", _("Play it"))]
    # With two cards, choosing one to play settles the other.
    if player["hand_size"] > 2:
        marks.append((f"card:{pick.keep}", _("Keep")))
    most = max(len(selection.sources(pick.play, slot)) for slot in SLOTS if slot not in player["city"])
    if not most:
        return Hint(marks, _("play {card}.", card=name))
    text = _n(
        "play {card}, which can complete {n} Source.", "play {card}, which can complete {n} Sources.", most, card=name
    )
    return Hint(marks, text)


def _place_hint(turn: Turn[MuView], place: Place) -> Hint:
    made = sum(event["type"] == "source" for event in _events_of(turn, place))
    text = _n("building here completes {n} Source.", "building here completes {n} Sources.", made)
    return Hint([(f"slot:{place.slot}", "")], text if made else _("build here."))


def _token_hint(turn: Turn[MuView], token: Token) -> Hint:
    index = turn.view["players"][turn.seat]["tokens"].index(token.symbol)
    marks = [(f"token:{index}:{token.symbol}", ""), (f"project:{turn.seat}:{token.project}", "")]
    if any(event["type"] == "completed" for event in _events_of(turn, token)):
        return Hint(marks, _("the {symbol} token completes this Project.", symbol=texts.symbol(token.symbol)))
    return Hint(marks, _("put the {symbol} token here.", symbol=texts.symbol(token.symbol)))


def _events_of(turn: Turn[MuView], action: Action) -> list[MuEvent]:
    return imagine(turn.view, Random(0)).apply(turn.seat, str(action))
