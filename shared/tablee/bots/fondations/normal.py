"""A bot that plans its whole turn, and looks at the enemy's reply."""

from random import Random

from tablee.bots.fondations.planner import Planner
from tablee.bots.fondations.search import best_turn
from tablee.games.fondations.state import FondationsState


class NormalBot(Planner):
    def plan(self, state: FondationsState, rng: Random, think_ms: float) -> tuple[str, ...]:
        return best_turn(state, rng)
