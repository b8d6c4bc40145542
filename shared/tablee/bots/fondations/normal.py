"""A bot that plans its whole turn, and looks at the enemy's reply."""

from random import Random

from tablee.bots.fondations.reply_search import best_turn
from tablee.bots.fondations.turn_planner import TurnPlanner
from tablee.games.fondations.state import FondationsState


class NormalBot(TurnPlanner):
    def plan(self, state: FondationsState, rng: Random, think_ms: float) -> tuple[str, ...]:
        return best_turn(state, rng)
