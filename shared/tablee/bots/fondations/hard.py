"""A bot that searches over whole turns. Under the classic rules, it first races to its capital."""

from collections.abc import Sequence
from random import Random

from tablee.bots.budget import Budget
from tablee.bots.fondations import build_strategy
from tablee.bots.fondations.evaluation import WIN
from tablee.bots.fondations.reply_search import best_turn, reply_gain
from tablee.bots.fondations.turn_planner import TurnPlanner
from tablee.bots.fondations.war_search import best_war_turn
from tablee.games.fondations.actions import END
from tablee.games.fondations.state import POINTS, FondationsState


class HardBot(TurnPlanner):
    def settle(self, state: FondationsState, legal: Sequence[str], think_ms: float) -> str:
        return build_strategy.settle(state, legal, self.rng)

    def plan(self, state: FondationsState, rng: Random, think_ms: float) -> tuple[str, ...]:
        if state.position.war[state.player] or any(state.position.house_rules):
            return best_war_turn(state, rng, Budget(think_ms, self.iterations)).whole_turn()
        return rush(state, rng)


def rush(state: FondationsState, rng: Random) -> tuple[str, ...]:
    """A turn of the race to the capital, which decides a game under the classic rules."""
    if state.points == POINTS and (building := build_strategy.build(state, rng)):
        turn = building.then(END)
        if reply_gain(turn.state) < WIN / 2:
            return turn.actions
    return best_turn(state, rng)
