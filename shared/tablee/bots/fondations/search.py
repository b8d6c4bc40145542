"""Choosing a turn: each plan is judged after the enemy's sharpest reply."""

from collections.abc import Callable, Iterable
from random import Random

from tablee.bots.fondations.evaluation import ARMY, WIN, evaluate, lead
from tablee.bots.fondations.plans import plans, precautions
from tablee.bots.fondations.tactics import tactics
from tablee.games.fondations import legal
from tablee.games.fondations.line import Line
from tablee.games.fondations.state import FondationsState

# The most plans whose replies are looked at, in each of the two rounds.
WIDTH = 16
# How much of a reply's harm is believed. Not all, since the answer to it is not looked for.
CAUTION = 0.7
# A clan that would not win a blocked game grows bolder over this many quiet turns, down to this much caution.
PATIENCE = 16
BOLD = 0.1
# The most that chance adds to a plan's worth.
WHIM = 4.0
# What births gain when a position has come back: armies cancel out turn after turn, but new units stay.
# By `lead`: the clan that is ahead is content.
RESTLESS = {-1: 60.0, 0: 35.0, 1: 0.0}


def best_turn(state: FondationsState, rng: Random) -> tuple[str, ...]:
    """The actions for the rest of the turn, with `end` unless they win."""

    def whim(line: Line) -> float:
        bears = any(action.startswith("birth") for action in line.actions)
        return WHIM * rng.random() + (RESTLESS[lead(state)] if bears and state.repeats > 1 else 0)

    caution = CAUTION if lead(state) > 0 else max(BOLD, CAUTION * (1 - state.quiet_turns / PATIENCE))
    value, line = _soundest(plans(state, rng), -2 * WIN, whim, caution)
    assert line is not None
    if value < evaluate(line.state, state.player) - ARMY:
        line = _soundest(precautions(state, line, rng), value, whim, caution)[1] or line
    return line.actions if line.state.ending else (*line.actions, "end")


def _soundest(
    lines: Iterable[Line], to_beat: float, whim: Callable[[Line], float], caution: float
) -> tuple[float, Line | None]:
    ended = [(line, line if line.state.ending else line.then("end")) for line in lines]
    hopes = [(evaluate(after.state, line.state.player) + whim(line), line, after) for line, after in ended]
    best = None
    for hope, line, after in sorted(hopes, key=lambda each: -each[0])[:WIDTH]:
        if hope <= to_beat:
            break
        value = hope - caution * harm(after.state)
        if value > to_beat:
            to_beat, best = value, line
    return to_beat, best


def harm(state: FondationsState) -> float:
    """What the player's best tactic gains over a quiet turn."""
    seat = state.player
    if state.ending or not state.position.war[seat]:
        return 0.0
    quiet = Line(state)
    quiet.play(*legal.musters(state.position, seat)[:1])
    quiet.bear_aside(())
    best = calm = evaluate(quiet.state, seat)
    for line in tactics(state):
        best = max(best, evaluate(line.state, seat))
        if best == WIN:
            break
    return best - calm
