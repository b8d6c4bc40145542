"""A bot that plans where and when to build, and searches over whole turns once it is at war."""

from collections.abc import Sequence
from random import Random

from tablee.bots.budget import Budget
from tablee.bots.fondations import strategy
from tablee.bots.fondations.campaign import campaign
from tablee.bots.fondations.evaluation import WIN
from tablee.bots.fondations.planner import Planner
from tablee.bots.fondations.search import best_turn, harm
from tablee.games.fondations.legal import POINTS
from tablee.games.fondations.state import FondationsState


class HardBot(Planner):
    def settle(self, state: FondationsState, legal: Sequence[str], think_ms: float) -> str:
        return strategy.settle(state, legal, self.rng)

    def plan(self, state: FondationsState, rng: Random, think_ms: float) -> tuple[str, ...]:
        if state.position.war[state.player]:
            line = campaign(state, rng, Budget(think_ms, self.iterations))
            return line.actions if line.state.ending else (*line.actions, "end")
        if state.points == POINTS and (work := strategy.build(state, rng)):
            turn = work.then("end")
            if harm(turn.state) < WIN / 2:
                return turn.actions
        return best_turn(state, rng)
