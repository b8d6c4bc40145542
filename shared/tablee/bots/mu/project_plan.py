"""What open Projects will pay: for each of many draws of the tokens to come, the best set that they complete.

Tokens that a search wins are not placed one by one. They wait in a pool, which counts towards every draw.
"""

from collections.abc import Sequence
from functools import cache
from math import sqrt
from random import Random
from statistics import NormalDist
from typing import NamedTuple

from tablee.games.mu.cards import SYMBOLS

FOOD_POINTS = 1.8
DRAWS = 128
NAMES = (
    "spread", "points missed", "gain from foresight", "force needed", "faith needed", "food needed", "tokens needed",
    "tokens short", "room for faith", "room for food",
)  # fmt: skip
# A pool is one number, with a byte for each symbol.
ONE_TOKEN = {symbol: 1 << 8 * index for index, symbol in enumerate(SYMBOLS)}
_EVERY_DRAW = (1 << DRAWS) - 1
# What a token may be, and how often. For some, the player can choose.
_TOKEN_KINDS = {(1, 0, 0): 0.35, (0, 1, 0): 0.35, (0, 0, 1): 0.12, (1, 1, 0): 0.1, (1, 1, 1): 0.08}
_TOKENS_FOR_A_PROJECT = 4.5
# More than seven Projects can need, and more than a city can win.
_MOST_TOKENS = 100
# Free slots for Force, Faith and Food, and free slots in all.
Need = tuple[int, int, int, int]


class Goal(NamedTuple):
    """An open Project. `points` includes what its effect is likely to be worth."""

    need: Need
    points: float
    # The index of the symbol of a token that it gives.
    gives: int | None
    # What it pays for each other Project that is completed with it.
    per_project: int


class Payout(NamedTuple):
    points: float
    # For each goal, the chance of completing it.
    odds: list[float]
    # How many of the pool's Faith and Food tokens find a slot.
    faith: int
    food: int
    # What one more token of each symbol would add.
    slopes: list[float]
    features: tuple[float, ...]


class ProjectPlan:
    """`stage` counts the picks still to come."""

    def __init__(self, goals: Sequence[Goal]) -> None:
        self._goals = goals
        # Every set of goals, indexed by its bits.
        sets = [(0.0, 0, 0, 0, 0, 0)]
        for index, ((force, faith, food, total), points, _, _) in enumerate(goals):
            bit = 1 << index
            sets += [(p + points, a + force, b + faith, c + food, d + total, s | bit) for p, a, b, c, d, s in sets]
        self._free = sets[-1][1:5]
        for index, goal in enumerate(goals):
            if goal.gives is not None or goal.per_project:
                sets = [_with_effect(each, goal) if each[5] >> index & 1 else each for each in sets]
        self._sets, self._best_first = sets, sorted(sets, reverse=True)
        self._completed: dict[tuple[int, int], tuple[float, list[tuple[float, int, int]]]] = {}

    def payout(self, pool: int, stage: int) -> Payout:
        points, completed = self._complete(pool, stage)
        odds = [
            sum([draws for _, draws, members in completed if members >> goal & 1]) / DRAWS
            for goal in range(len(self._goals))
        ]
        force, faith, food = pool & 255, pool >> 8 & 255, pool >> 16
        for_force, for_faith, for_food, free = self._free
        for_any = free - for_force - for_faith - for_food
        food_room = for_food + for_any - food
        faith_room = for_faith + max(0, min(for_any, food_room)) - faith
        placed = faith + min(0, faith_room), food + min(0, food_room)
        if not stage:
            return Payout(points, odds, *placed, [], ())
        slopes = [self._complete(pool + token, stage)[0] - points for token in ONE_TOKEN.values()]
        slopes[1] += faith_room > 0
        slopes[2] += FOOD_POINTS * (food_room > 0)
        needed = max(0, free - force - faith - food)
        short = needed - usual_tokens(stage)
        features = (
            sqrt(sum([draws * (value - points) ** 2 for value, draws, _ in completed]) / DRAWS),
            self._best_first[0][0] - points,
            points - self._in_fixed_order(odds, pool, stage),
            max(0, for_force - force),
            max(0, for_faith - faith),
            max(0, for_food - food),
            needed,
            (short + sqrt(short * short + stage)) / 2,
            max(0, min(faith_room, needed, stage + 1)),
            max(0, min(food_room, needed, 1 + stage // 3)),
        )
        return Payout(points, odds, *placed, slopes, features)

    def _complete(self, pool: int, stage: int) -> tuple[float, list[tuple[float, int, int]]]:
        """The mean points, and for each set that is ever the best: its points, in how many draws, and its bits."""
        if known := self._completed.get((pool, stage)):
            return known
        forces, faiths, foods, totals = _draws_with(pool, stage)
        left, found, total = _EVERY_DRAW, [], 0.0
        for points, force, faith, food, tokens, members in self._best_first:
            if (draws := totals[tokens] & left) and (draws := draws & forces[force] & faiths[faith] & foods[food]):
                count = draws.bit_count()
                found.append((points, count, members))
                total += points * count
                if not (left := left ^ draws):
                    break
        known = self._completed[pool, stage] = total / DRAWS, found
        return known

    def _in_fixed_order(self, odds: list[float], pool: int, stage: int) -> float:
        """The mean points if the likeliest goals must come first, since nobody knows which draw is theirs."""
        forces, faiths, foods, totals = _draws_with(pool, stage)
        members, before, total = 0, 0.0, 0.0
        for goal in sorted(range(len(odds)), key=odds.__getitem__, reverse=True):
            members |= 1 << goal
            points, force, faith, food, tokens, _ = self._sets[members]
            total += (points - before) * (totals[tokens] & forces[force] & faiths[faith] & foods[food]).bit_count()
            before = points
        return total / DRAWS


def usual_tokens(stage: int) -> float:
    """The last Buildings close the most sides. Projects still to be drafted will take their share."""
    to_build = min(9, stage)
    return to_build * (2.5 - 0.025 * to_build) - _TOKENS_FOR_A_PROJECT * (stage - to_build)


def _with_effect(goals: tuple[float, int, int, int, int, int], goal: Goal) -> tuple[float, int, int, int, int, int]:
    points, *need, members = goals
    if (symbol := goal.gives) is not None:
        # Its token cannot go on itself.
        others = [total - own for total, own in zip(need, goal.need, strict=True)]
        need[3] -= others[symbol] > 0 or others[3] > sum(others[:3])
        need[symbol] -= others[symbol] > 0
    return points + goal.per_project * members.bit_count(), need[0], need[1], need[2], need[3], members


def _draws_with(pool: int, stage: int) -> tuple[list[int], list[int], list[int], list[int]]:
    force, faith, food = pool & 255, pool >> 8 & 255, pool >> 16
    return (
        _enough(stage, 0, force),
        _enough(stage, 1, faith),
        _enough(stage, 2, food),
        _enough(stage, 3, force + faith + food),
    )


@cache
def _enough(stage: int, part: int, held: int) -> list[int]:
    """For each number needed of one part of a `Need`, the draws that meet it, as bits."""
    if held:
        return [_EVERY_DRAW] * held + _enough(stage, part, 0)
    at_least = [0] * _MOST_TOKENS
    for index, draw in enumerate(_draws(stage)):
        at_least[draw[part]] |= 1 << index
    for count in reversed(range(_MOST_TOKENS - 1)):
        at_least[count] |= at_least[count + 1]
    return at_least


@cache
def _draws(stage: int) -> list[list[int]]:
    rng, draws = Random(stage), []
    totals = NormalDist(usual_tokens(stage), 0.85 * sqrt(stage) + 1e-9)
    for index in range(DRAWS):
        total = max(0, round(totals.inv_cdf((index + 0.5) / DRAWS)))
        tokens = rng.choices([*_TOKEN_KINDS], [*_TOKEN_KINDS.values()], k=total)
        draws.append([*map(sum, zip((0, 0, 0), *tokens, strict=True)), total])
    return draws
