"""A beginner: it plays the turn that looks best, and never asks what the enemy will do next."""

from random import Random

from tablee.bots.fondations.evaluation import evaluate
from tablee.bots.fondations.planner import Planner
from tablee.bots.fondations.plans import plans
from tablee.games.fondations.state import FondationsState


class EasyBot(Planner):
    def plan(self, state: FondationsState, rng: Random, think_ms: float) -> tuple[str, ...]:
        line = max(plans(state, rng), key=lambda line: evaluate(line.state, state.player))
        return line.actions if line.state.ending else (*line.actions, "end")
