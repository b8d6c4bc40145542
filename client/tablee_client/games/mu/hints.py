"""A bot's action in Mū, as a hint."""

from random import Random

from tablee.games.mu.imagine import imagine
from tablee_client.games.mu import words
from tablee_client.games.mu.choices import Choices
from tablee_client.games.mu.layout import SLOTS
from tablee_client.language import _, _n
from tablee_client.table.scene import Hint, Turn


def hint(turn: Turn, action: str, choices: Choices) -> Hint:
    seat, (verb, *rest) = turn.seat, action.split()
    player, known = turn.view["players"][seat], turn.view["cards"]["buildings"] | turn.view["cards"]["projects"]
    if verb == "pick":
        marks = [(f"card:{rest[0]}", _("Play it"))] + [(f"card:{rest[1]}", _("Keep"))] * (len(turn.options("pick")) > 2)
        name = words.card_name(known[rest[0]])
        most = max(len(choices.sources(rest[0], slot)) for slot in SLOTS if slot not in player["city"])
        if most:
            return Hint(
                marks,
                _n(
                    "play {card}, which can complete {n} Source.",
                    "play {card}, which can complete {n} Sources.",
                    most,
                    card=name,
                ),
            )
        return Hint(marks, _("play {card}.", card=name))
    events = imagine(turn.view, Random(0)).apply(seat, action)
    if verb == "place":
        made = sum(event["type"] == "source" for event in events)
        told = _n("building here completes {n} Source.", "building here completes {n} Sources.", made)
        return Hint([(f"slot:{rest[0]}", "")], told if made else _("build here."))
    if verb == "token":
        marks = [(f"token:{player['tokens'].index(rest[0])}:{rest[0]}", ""), (f"project:{seat}:{rest[1]}", "")]
        if any(event["type"] == "completed" for event in events):
            return Hint(marks, _("the {symbol} token completes this Project.", symbol=words.symbol(rest[0])))
        return Hint(marks, _("put the {symbol} token here.", symbol=words.symbol(rest[0])))
    if verb == "use":
        return Hint([(f"project:{seat}:{rest[0]}", "")], _("use this Project now."))
    if verb == "pass":
        return Hint([("pass", "")], _("pass."))
    return Hint([(f"marker:{seat}:{rest[0]}" if verb == "mend" else f"slot:{rest[0]}", "")], _("choose this one."))
