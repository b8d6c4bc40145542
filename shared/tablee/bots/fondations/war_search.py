"""Choosing a turn at war: real turns and the enemy's real tactics, then the war model as deep as time allows."""

from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property
from itertools import compress
from random import Random

from tablee.bots.budget import Budget
from tablee.bots.fondations.alpha_beta import AlphaBeta, OutOfTime
from tablee.bots.fondations.candidate_turns import candidate_turns, defensive_turns, distinct
from tablee.bots.fondations.evaluation import WIN, evaluate, exposure, lead
from tablee.bots.fondations.tactics import gather, tactics
from tablee.bots.fondations.war_model import TRADE, UNMUSTERED, ArmyOrder, WarPosition, war_position, war_turns
from tablee.games.fondations.actions import END, Attack, Recruit, Siege, parse_action
from tablee.games.fondations.state import POINTS, STEPS, FondationsState
from tablee.games.fondations.state_data import CITADEL, CORNER_CAPACITY, STRENGTH, Position
from tablee.games.fondations.turn_plan import Trip, TurnPlan

MAX_DEPTH = 12
# For each step between a unit and the nearest enemy city.
UNIT_MARCH = 0.3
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
        self.bonus = bonus + _unit_and_founder_value(self.after.position, self.seat)
        self.value = 0.0

    @cached_property
    def replies(self) -> list[WarPosition] | None:
        """The enemy's tactics that the model misses, or None if one of them wins."""
        found = []
        for plan in tactics(self.after):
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


def best_war_turn(state: FondationsState, rng: Random, budget: Budget, max_depth: int = MAX_DEPTH) -> TurnPlan:
    """The best turn found, short of `end`. Even with no budget, it avoids a defeat in the enemy's next turn."""
    plans = _plans(state, rng)
    if plans[0].state.ending:
        return plans[0]
    ahead = lead(state)

    def candidate(plan: TurnPlan) -> Candidate:
        verbs = {parse_action(action).verb for action in plan.actions}
        bonus = NOISE * rng.random()
        if "siege" in verbs:
            bonus += SIEGE_NOW + (ahead <= 0) * SIEGE_PER_QUIET_TURN * state.quiet_turns
        if state.repeats > 1 and verbs & {"birth", "siege"}:
            bonus += REPETITION_BONUS[ahead]
        return Candidate(plan, bonus)

    candidates = [candidate(plan) for plan in distinct([*plans, *_army_turns(state), *_recruiting_turns(state)])]
    search, defences_added = AlphaBeta(budget, [war_position(state.position, state.player)] * state.opening), False
    with suppress(OutOfTime):
        for depth in range(max_depth + 1):
            clear = _rank(candidates, search, depth)
            if not defences_added and any(each.value < -WIN - 500 for each in candidates):
                defences_added = True
                candidates += map(candidate, defensive_turns(state, candidates[0].plan, rng))
                clear = _rank(candidates, search, depth)
            if abs(candidates[0].value) > WIN / 2 or len(candidates) == 1 or (clear and depth >= OBVIOUS_DEPTH):
                break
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


def _unit_and_founder_value(position: Position, seat: int) -> float:
    """What the units and the founder add to the model's value."""
    units, near = position.units[seat], position.board.nearest(tuple(position.cities(1 - seat)))
    total = UNIT_MARCH * (2 * STEPS * sum(units) - sum(map(int.__mul__, units, near)))
    return total - exposure(position, seat, position.cities(seat))


def _plans(state: FondationsState, rng: Random) -> list[TurnPlan]:
    """As `candidate_turns`, but quicker: units and the founder stay still while the founder is safe on a citadel."""
    tiers, founder = state.position.tiers[state.player], state.position.founders[state.player]
    if founder is None or tiers[founder] < CITADEL:
        return candidate_turns(state, rng)
    found = []
    for plan in tactics(state):
        if plan.state.ending:
            return [plan]
        found.append(plan)
    births = TurnPlan(state)
    births.bear_remaining(())
    return [*found, births]


def _army_turns(state: FondationsState) -> Iterator[TurnPlan]:
    """The model's turns that can really be played."""
    for orders in war_turns(war_position(state.position, state.player), state.steps, state.opening).values():
        if plan := _plan_for(state, orders):
            yield plan


def _plan_for(state: FondationsState, orders: tuple[ArmyOrder, ...]) -> TurnPlan | None:
    position, seat, plan = state.position, state.player, TurnPlan(state)
    board, trips = position.board, []
    for start, to, _ in orders:
        city = None
        if start == UNMUSTERED:
            bases = position.muster_sites(seat)
            start_corners = [
                (at, site)
                for site in bases
                for at in board.corners_of[site]
                if position.occupancy[at] < CORNER_CAPACITY
            ]
            if not start_corners:
                return None
            start, city = min(start_corners, key=lambda each: board.corner_steps[to][each[0]])
        trips.append(Trip(board.corner_steps[start][to], "army", start, to, city))
    if not plan.bear(trips):
        return None
    plan.bear_remaining(trips)
    if not plan.travel(trips):
        return None
    for _, to, target in orders:
        if target is not None:
            # One attack settles a corner, however many trade there, and it clears any units before a siege.
            plan.try_play(Attack(board.corners[to]).text)
            if target != TRADE and not plan.try_play(Siege(board.sites[target], "army", (board.corners[to],)).text):
                return None
    return plan


def _recruiting_turns(state: FondationsState) -> Iterator[TurnPlan]:
    """Turns that gather four units on a corner, and make an army of them."""
    position, seat = state.position, state.player
    units = position.units[seat]
    if state.points < POINTS or not position.army_stock(seat) or sum(units) + len(state.to_bear) < STRENGTH:
        return
    for corner in sorted(compress(range(len(units)), units), key=lambda at: -units[at])[:3]:
        plan = gather(state, "unit", [corner] * (STRENGTH - units[corner]))
        if plan and plan.try_play(Recruit(position.board.corners[corner]).text):
            yield plan
