"""Choosing a turn at war: real turns and the enemy's real tactics, then sketched turns as deep as time allows."""

from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property
from itertools import compress
from random import Random

from tablee.bots.budget import Budget
from tablee.bots.fondations.evaluation import WIN, evaluate, exposure, lead
from tablee.bots.fondations.lookahead import Lookahead, OutOfTime
from tablee.bots.fondations.plans import distinct, plans, precautions
from tablee.bots.fondations.sketch import FRESH, TRADE, Order, Sketch, sketch, turns
from tablee.bots.fondations.tactics import gather, tactics
from tablee.games.fondations import legal
from tablee.games.fondations.line import Line, Trip
from tablee.games.fondations.position import CITADEL, ROOM, STRENGTH, Position
from tablee.games.fondations.state import FondationsState

DEEPEST = 12
# For each step between a unit and the nearest enemy city.
UNIT_MARCH = 0.3
# The most that chance adds to a turn's worth.
WHIM = 1.0
# What a siege gains by being made now, and for each quiet turn when a blocked game would not be won.
PROMPT = 6.0
IMPATIENCE = 2.0
# What a turn that cannot come back gains, once a position has: by `lead`.
RESTLESS = {-1: 150.0, 0: 45.0, 1: 0.0}
# A turn this far ahead of all others, this deep, is played at once.
OBVIOUS, OBVIOUS_DEPTH = 100.0, 3


class Option:
    """A turn that could be played."""

    def __init__(self, line: Line, bonus: float) -> None:
        self.line, self.seat = line, line.state.player
        self.after = line.state if line.state.ending else line.then("end").state
        self.sketch = sketch(self.after.position, 1 - self.seat)
        self.bonus = bonus + _detail(self.after.position, self.seat)
        self.value = 0.0

    @cached_property
    def replies(self) -> list[Sketch] | None:
        """The enemy's tactics that the sketch misses, or None if one of them wins."""
        found = []
        for line in tactics(self.after):
            if line.state.ending:
                return None
            if any(" units " in action for action in line.actions):
                found.append(sketch(line.state.position, self.seat))
        return found

    def judge(self, search: Lookahead, depth: int, to_beat: float) -> float:
        """Exact only above `to_beat`."""
        if self.after.ending:
            return evaluate(self.after, self.seat)
        alpha = to_beat - self.bonus
        value = -search.value(self.sketch, depth, -2 * WIN, -alpha)
        if value > alpha:
            if self.replies is None:
                return -WIN - 1000
            for reply in self.replies:
                value = min(value, search.value(reply, max(depth - 1, 0), alpha, value))
        return value + self.bonus


def campaign(state: FondationsState, rng: Random, budget: Budget, deepest: int = DEEPEST) -> Line:
    """The best turn found, short of `end`. Even with no budget, it avoids a defeat in the enemy's next turn."""
    lines = _plans(state, rng)
    if lines[0].state.ending:
        return lines[0]
    ahead = lead(state)

    def option(line: Line) -> Option:
        verbs = {action.split()[0] for action in line.actions}
        bonus = WHIM * rng.random() + ("siege" in verbs) * (PROMPT + (ahead <= 0) * IMPATIENCE * state.quiet_turns)
        return Option(line, bonus + RESTLESS[ahead] * (state.repeats > 1 and bool(verbs & {"birth", "siege"})))

    options = [option(line) for line in distinct([*lines, *_manoeuvres(state), *_recruitings(state)])]
    search, wary = Lookahead(budget, [sketch(state.position, state.player)] * state.opening), False
    with suppress(OutOfTime):
        for depth in range(deepest + 1):
            clear = _rank(options, search, depth)
            if not wary and any(each.value < -WIN - 500 for each in options):
                wary = True
                options += map(option, precautions(state, options[0].line, rng))
                clear = _rank(options, search, depth)
            if abs(options[0].value) > WIN / 2 or len(options) == 1 or (clear and depth >= OBVIOUS_DEPTH):
                break
    return options[0].line


def _rank(options: list[Option], search: Lookahead, depth: int) -> bool:
    """Put the best first, and keep it so if time runs out. True if no other comes near it."""
    best = -2 * WIN
    for index, each in enumerate(options[:]):
        each.value = each.judge(search, depth, best)
        if each.value > best:
            best = each.value
            options.insert(0, options.pop(index))
    options.sort(key=lambda each: -each.value)
    return all(each.value < best - OBVIOUS for each in options[1:])


def _detail(position: Position, seat: int) -> float:
    """What the units and the founder add to a sketch."""
    units, near = position.units[seat], position.board.nearest(tuple(position.cities(1 - seat)))
    total = UNIT_MARCH * (2 * legal.STEPS * sum(units) - sum(map(int.__mul__, units, near)))
    return total - exposure(position, seat, position.cities(seat))


def _plans(state: FondationsState, rng: Random) -> list[Line]:
    """As `plans`, but units and the founder stay still while the founder is safe on a citadel: that is quicker."""
    tiers, founder = state.position.tiers[state.player], state.position.founders[state.player]
    if founder is None or tiers[founder] < CITADEL:
        return plans(state, rng)
    found = []
    for line in tactics(state):
        if line.state.ending:
            return [line]
        found.append(line)
    births = Line(state)
    births.bear_aside(())
    return [*found, births]


def _manoeuvres(state: FondationsState) -> Iterator[Line]:
    """The sketched turns that can really be played."""
    for orders in turns(sketch(state.position, state.player), state.steps, state.opening).values():
        if line := _obey(state, orders):
            yield line


def _obey(state: FondationsState, orders: tuple[Order, ...]) -> Line | None:
    position, seat, line = state.position, state.player, Line(state)
    board, trips = position.board, []
    for start, to, _ in orders:
        city = None
        if start == FRESH:
            bases = [site for site in position.cities(seat) if position.tiers[seat][site] >= CITADEL]
            cradles = [(at, site) for site in bases for at in board.corners_of[site] if position.crowd[at] < ROOM]
            if not cradles:
                return None
            start, city = min(cradles, key=lambda cradle: board.corner_steps[to][cradle[0]])
        trips.append(Trip(board.corner_steps[start][to], "army", start, to, city))
    if not line.bear(trips):
        return None
    line.bear_aside(trips)
    if not line.travel(trips):
        return None
    for _, to, deed in orders:
        if deed is not None:
            # One attack settles a corner, however many trade there, and it clears any units before a siege.
            line.attempt(f"attack {board.corners[to]}")
            if deed != TRADE and not line.attempt(f"siege {board.sites[deed]} army {board.corners[to]}"):
                return None
    return line


def _recruitings(state: FondationsState) -> Iterator[Line]:
    """Turns that gather four units on a corner, and make an army of them."""
    position, seat = state.position, state.player
    units = position.units[seat]
    if state.points < legal.POINTS or not position.army_stock(seat) or sum(units) + len(state.to_bear) < STRENGTH:
        return
    for corner in sorted(compress(range(len(units)), units), key=lambda at: -units[at])[:3]:
        line = gather(state, "unit", [corner] * (STRENGTH - units[corner]))
        if line and line.attempt(f"recruit {position.board.corners[corner]}"):
            yield line
