"""A bot that plans where and when to build, and searches over whole turns once it is at war."""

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
            plan = best_war_turn(state, rng, Budget(think_ms, self.iterations))
            return plan.whole_turn()
        if state.points == POINTS and (building := build_strategy.build(state, rng)):
            turn = building.then(END)
            if reply_gain(turn.state) < WIN / 2:
                return turn.actions
        return best_turn(state, rng)
