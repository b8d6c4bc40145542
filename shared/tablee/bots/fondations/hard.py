"""A bot that searches over whole turns."""

from random import Random

from tablee.bots.budget import Budget
from tablee.bots.fondations.evaluation import evaluate
from tablee.bots.fondations.planner import Planner
from tablee.bots.fondations.search import best_turn
from tablee.games.fondations.line import Line
from tablee.games.fondations.state import FondationsState


class HardBot(Planner):
    def plan(self, state: FondationsState, rng: Random, think_ms: float) -> tuple[str, ...]:
        budget, values = Budget(think_ms, self.iterations), dict[tuple[str, ...], float]()
        actions = first = best_turn(state, rng)
        while actions not in values and budget.more():
            line = Line(state).then(*actions)
            if not line.state.ending:
                line.play(*best_turn(line.state, rng))
            values[actions] = evaluate(line.state, state.player)
            actions = best_turn(state, rng)
        return max(values, key=values.__getitem__, default=first)
