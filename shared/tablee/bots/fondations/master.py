"""The strongest bot: it searches whole turns, best first, with the learned value."""

from collections.abc import Sequence
from random import Random

from tablee.bots.budget import Budget
from tablee.bots.fondations.learned.search import TurnSearch
from tablee.bots.fondations.learned.settling import settlings
from tablee.bots.fondations.turn_planner import TurnPlanner
from tablee.games.fondations.state import FondationsState

# The most that chance adds to a site's log odds, so that games on one map differ.
SETTLING_NOISE = 0.05


class MasterBot(TurnPlanner):
    def settle(self, state: FondationsState, legal: Sequence[str], think_ms: float) -> str:
        values = settlings(state)
        return max(legal, key=lambda action: values[action] + SETTLING_NOISE * self.rng.random())

    def plan(self, state: FondationsState, rng: Random, think_ms: float) -> tuple[str, ...]:
        budget = Budget(think_ms, self.iterations)
        return TurnSearch(state, rng).run(budget).plan.whole_turn()
