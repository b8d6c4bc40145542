"""A beginner: it plays the turn that looks best, and never asks what the enemy will do next."""

from random import Random

from tablee.bots.fondations.candidate_turns import candidate_turns
from tablee.bots.fondations.evaluation import WIN, evaluate
from tablee.bots.fondations.model_evaluation import evaluate_war
from tablee.bots.fondations.real_turns import real_turns
from tablee.bots.fondations.turn_planner import TurnPlanner
from tablee.bots.fondations.war_model import war_position
from tablee.games.fondations.actions import END
from tablee.games.fondations.state import FondationsState
from tablee.games.fondations.turn_plan import TurnPlan

# The most that chance adds to a turn's worth, under house rules.
NOISE = 150.0


class EasyBot(TurnPlanner):
    def plan(self, state: FondationsState, rng: Random, think_ms: float) -> tuple[str, ...]:
        if any(state.position.house_rules):
            return max(real_turns(state, rng), key=lambda plan: _worth(plan) + NOISE * rng.random()).whole_turn()
        return max(candidate_turns(state, rng), key=lambda plan: evaluate(plan.state, state.player)).whole_turn()


def _worth(plan: TurnPlan) -> float:
    if plan.state.ending:
        return WIN
    return -evaluate_war(war_position(plan.then(END).state.position, 1 - plan.state.player))
