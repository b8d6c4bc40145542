"""Choosing a turn: each plan is evaluated after the enemy's best tactical reply."""

from collections.abc import Callable, Iterable
from random import Random

from tablee.bots.fondations.candidate_turns import candidate_turns, defensive_turns
from tablee.bots.fondations.evaluation import ARMY, WIN, evaluate, lead
from tablee.bots.fondations.tactics import tactics
from tablee.games.fondations import legal
from tablee.games.fondations.actions import END, Birth, parse_action
from tablee.games.fondations.state import FondationsState
from tablee.games.fondations.turn_plan import TurnPlan

# The most plans whose replies are looked at, in each of the two rounds.
WIDTH = 16
# How much of a reply's gain is counted. Not all, since the answer to it is not looked for.
CAUTION = 0.7
# A clan that would not win a blocked game grows bolder over this many quiet turns, down to this much caution.
PATIENCE = 16
LEAST_CAUTION = 0.1
# The most that chance adds to a plan's worth.
NOISE = 4.0
# What births gain when a position has been repeated: armies cancel out turn after turn, but new units stay.
# By `lead`: the clan that is ahead gains nothing.
REPETITION_BONUS = {-1: 60.0, 0: 35.0, 1: 0.0}


def best_turn(state: FondationsState, rng: Random) -> tuple[str, ...]:
    """The actions for the rest of the turn, with `end` unless they win."""

    def bonus(plan: TurnPlan) -> float:
        bears = state.repeats > 1 and any(isinstance(action, Birth) for action in map(parse_action, plan.actions))
        return NOISE * rng.random() + (REPETITION_BONUS[lead(state)] if bears else 0)

    caution = CAUTION if lead(state) > 0 else max(LEAST_CAUTION, CAUTION * (1 - state.quiet_turns / PATIENCE))
    value, plan = _best_after_reply(candidate_turns(state, rng), -2 * WIN, bonus, caution)
    assert plan is not None
    if value < evaluate(plan.state, state.player) - ARMY:
        plan = _best_after_reply(defensive_turns(state, plan, rng), value, bonus, caution)[1] or plan
    return plan.whole_turn()


def _best_after_reply(
    plans: Iterable[TurnPlan], to_beat: float, bonus: Callable[[TurnPlan], float], caution: float
) -> tuple[float, TurnPlan | None]:
    ended = [(plan, plan if plan.state.ending else plan.then(END)) for plan in plans]
    scored = [(evaluate(after.state, plan.state.player) + bonus(plan), plan, after) for plan, after in ended]
    best = None
    for before_reply, plan, after in sorted(scored, key=lambda each: -each[0])[:WIDTH]:
        if before_reply <= to_beat:
            break
        value = before_reply - caution * reply_gain(after.state)
        if value > to_beat:
            to_beat, best = value, plan
    return to_beat, best


def reply_gain(state: FondationsState) -> float:
    """What the player's best tactic gains over a quiet turn."""
    seat = state.player
    if state.ending or not state.position.war[seat]:
        return 0.0
    quiet = TurnPlan(state)
    quiet.play(*legal.musters(state.position, seat)[:1])
    quiet.bear_remaining(())
    best = quiet_value = evaluate(quiet.state, seat)
    for plan in tactics(state):
        best = max(best, evaluate(plan.state, seat))
        if best == WIN:
            break
    return best - quiet_value
