"""A beginner: it plays the turn that looks best, and never asks what the enemy will do next."""

from random import Random

from tablee.bots.fondations.candidate_turns import candidate_turns
from tablee.bots.fondations.evaluation import evaluate
from tablee.bots.fondations.turn_planner import TurnPlanner
from tablee.games.fondations.state import FondationsState


class EasyBot(TurnPlanner):
    def plan(self, state: FondationsState, rng: Random, think_ms: float) -> tuple[str, ...]:
        plan = max(candidate_turns(state, rng), key=lambda plan: evaluate(plan.state, state.player))
        return plan.whole_turn()
