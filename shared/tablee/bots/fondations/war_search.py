"""Choosing a turn: real turns and the enemy's real tactics, then the war model as deep as time allows."""

from contextlib import suppress
from functools import cached_property
from random import Random

from tablee.bots.budget import Budget
from tablee.bots.fondations.alpha_beta import AlphaBeta, OutOfTime
from tablee.bots.fondations.candidate_turns import defensive_turns, distinct
from tablee.bots.fondations.evaluation import WIN, evaluate, exposure, lead
from tablee.bots.fondations.real_turns import real_turns, with_spare_steps_used
from tablee.bots.fondations.tactics import siege_turns
from tablee.bots.fondations.war_model import WarPosition, war_position
from tablee.games.fondations.actions import END, Siege, parse_action
from tablee.games.fondations.state import FondationsState
from tablee.games.fondations.turn_plan import TurnPlan

MAX_DEPTH = 12
# How many turns are still followed at each depth, and at any greater one.
KEPT = (99, 24, 10, 6, 4)
# How many of the best turns are also tried with their spare steps put to use.
COMPLETED = 3
# The most that chance adds to a turn's worth.
NOISE = 1.0
# What a siege gains by being made now, and for each quiet turn when a blocked game would not be won.
SIEGE_NOW = 6.0
SIEGE_PER_QUIET_TURN = 2.0
# What a birth or a siege gains once a position has been repeated, since it breaks the cycle: by `lead`.
REPETITION_BONUS = {-1: 150.0, 0: 45.0, 1: 0.0}
# A turn this far ahead of all others, this deep, is played at once.
OBVIOUS, OBVIOUS_DEPTH = 100.0, 3


class Candidate:
    """A turn that could be played."""

    def __init__(self, plan: TurnPlan, bonus: float) -> None:
        self.plan, self.seat = plan, plan.state.player
        self.after = plan.state if plan.state.ending else plan.then(END).state
        self.position = war_position(self.after.position, 1 - self.seat)
        self.bonus = bonus - exposure(self.after.position, self.seat, self.after.position.cities(self.seat))
        self.value = 0.0

    @cached_property
    def replies(self) -> list[WarPosition] | None:
        """The enemy's tactics that the model misses, or None if one of them wins."""
        found = []
        for plan in siege_turns(self.after):
            if plan.state.ending:
                return None
            if any(isinstance(each, Siege) and each.piece == "unit" for each in map(parse_action, plan.actions)):
                found.append(war_position(plan.state.position, self.seat))
        return found

    def search_value(self, search: AlphaBeta, depth: int, to_beat: float) -> float:
        """Exact only above `to_beat`."""
        if self.after.ending:
            return evaluate(self.after, self.seat)
        alpha = to_beat - self.bonus
        value = -search.value(self.position, depth, -2 * WIN, -alpha)
        if value > alpha:
            if self.replies is None:
                return -WIN - 1000
            for reply in self.replies:
                value = min(value, search.value(reply, max(depth - 1, 0), alpha, value))
        return value + self.bonus


def best_war_turn(
    state: FondationsState, rng: Random, budget: Budget, max_depth: int = MAX_DEPTH, noise: float = NOISE
) -> TurnPlan:
    """The best turn found, short of `end`. Even with no budget, it avoids a defeat in the enemy's next turn."""
    plans = real_turns(state, rng)
    if plans[0].state.ending:
        return plans[0]
    ahead = lead(state)

    def candidate(plan: TurnPlan) -> Candidate:
        verbs = {parse_action(action).verb for action in plan.actions}
        bonus = noise * rng.random()
        if "siege" in verbs:
            bonus += SIEGE_NOW + (ahead <= 0) * SIEGE_PER_QUIET_TURN * state.quiet_turns
        if state.repeats > 1 and verbs & {"birth", "siege"}:
            bonus += REPETITION_BONUS[ahead]
        return Candidate(plan, bonus)

    candidates = [candidate(plan) for plan in distinct(plans)]
    search, defences_added = AlphaBeta(budget, [war_position(state.position, state.player)] * state.opening), False
    with suppress(OutOfTime):
        for depth in range(max_depth + 1):
            clear = _rank(candidates, search, depth)
            if depth <= 1:
                known = {each.plan.state.position.key(0) for each in candidates}
                best = [each.plan for each in candidates[:COMPLETED] if not each.plan.state.ending]
                fuller = distinct(more for plan in best for more in with_spare_steps_used(state, plan, rng))
                candidates += [candidate(plan) for plan in fuller if plan.state.position.key(0) not in known]
                clear = _rank(candidates, search, depth)
            if not defences_added and any(each.value < -WIN - 500 for each in candidates):
                defences_added = True
                candidates += map(candidate, defensive_turns(state, candidates[0].plan, rng))
                clear = _rank(candidates, search, depth)
            if abs(candidates[0].value) > WIN / 2 or len(candidates) == 1 or (clear and depth >= OBVIOUS_DEPTH):
                break
            del candidates[KEPT[min(depth + 1, len(KEPT) - 1)] :]
    return candidates[0].plan


def _rank(candidates: list[Candidate], search: AlphaBeta, depth: int) -> bool:
    """Put the best first, and keep it so if time runs out. True if no other comes near it."""
    best = -2 * WIN
    for index, each in enumerate(candidates[:]):
        each.value = each.search_value(search, depth, best)
        if each.value > best:
            best = each.value
            candidates.insert(0, candidates.pop(index))
    candidates.sort(key=lambda each: -each.value)
    return all(each.value < best - OBVIOUS for each in candidates[1:])
