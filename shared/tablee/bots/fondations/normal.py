"""A bot that plans its whole turn, and looks at the enemy's reply."""

from random import Random

from tablee.bots.budget import Budget
from tablee.bots.fondations.reply_search import best_turn
from tablee.bots.fondations.turn_planner import TurnPlanner
from tablee.bots.fondations.war_search import best_war_turn
from tablee.games.fondations.state import FondationsState

# The most that chance adds to a turn's worth, under house rules.
NOISE = 25.0


class NormalBot(TurnPlanner):
    def plan(self, state: FondationsState, rng: Random, think_ms: float) -> tuple[str, ...]:
        if any(state.position.house_rules):
            return best_war_turn(state, rng, Budget(0, iterations=0), max_depth=0, noise=NOISE).whole_turn()
        return best_turn(state, rng)
