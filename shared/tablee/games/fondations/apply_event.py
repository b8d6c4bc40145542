"""How an event changes a view.

Fondations has no secrets, so a view gives a whole state, and the rule that caused the event is run on that state.
"""

from tablee.engine.json_types import ignore_unknown
from tablee.games.fondations.actions import Attack, Found, Lay, Recruit, Settle, Siege, Slay, Step, Upgrade, new_troop
from tablee.games.fondations.ending import OUTRIGHT_REASONS, REPEATS, Ending
from tablee.games.fondations.imagine import imagine
from tablee.games.fondations.json_types import Ended, FondationsEvent, FondationsView, TurnBegan
from tablee.games.fondations.state import FondationsState


def apply_event(view: FondationsView, event: FondationsEvent) -> None:
    """`repeats` counts past positions, which no view holds. It changes only where the event implies it."""
    state = imagine(view)
    # Every event comes from an action, and so ends the opening of the turn.
    state.end_opening()
    match event["type"]:
        case "laid":
            state.lay(Lay(event["site"]))
        case "settled":
            state.settle(Settle(event["site"]))
        case "turn":
            _begin_turn(state, event)
        case "born":
            state.bear(new_troop(event["piece"], event["site"], event["corner"]))
        case "moved":
            state.take_step(Step(event["piece"], event["from"], event["to"]))
        case "founded":
            state.spend_points(Found(event["site"]))
        case "upgraded":
            state.spend_points(Upgrade(event["site"]))
        case "war":
            state.go_to_war()
        case "recruited":
            state.spend_points(Recruit(event["corner"]))
        case "attacked":
            state.spend_points(Attack(event["corner"]))
        case "besieged":
            state.spend_points(Siege(event["site"], event["piece"], tuple(event["corners"])))
        case "slain":
            state.spend_points(Slay(event["site"]))
        case "ended":
            _finish(state, event)
        case _:
            ignore_unknown(event)
            return
    view.update(state.view(view["seat"]))


def _begin_turn(state: FondationsState, event: TurnBegan) -> None:
    if event["turn"] == 0:
        state.repeats = 1
    else:
        state.end_turn()
    state.begin_turn()


def _finish(state: FondationsState, event: Ended) -> None:
    # A game is found to be blocked once a turn has ended, and that has no event of its own.
    if event["reason"] not in OUTRIGHT_REASONS:
        state.end_turn()
    if event["reason"] == "repetition":
        state.repeats = REPEATS
    state.finish(Ending(event["reason"], tuple(event["winners"])))
