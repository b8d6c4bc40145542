"""What every level shares: it plans a whole turn, then gives it out one action at a time."""

from abc import abstractmethod
from collections.abc import Sequence
from random import Random

from tablee.bots.base import Bot
from tablee.bots.fondations.lay_and_settle import lay, settle
from tablee.games.fondations.imagine import imagine
from tablee.games.fondations.json_types import FondationsView
from tablee.games.fondations.state import FondationsState

MAX_KEPT_PLANS = 256
# The share of the thinking time for a plan made in mid-turn, which may be needed at every action.
MID_TURN_SHARE = 1 / 16
# What is left of each turn under way, since a bot may be made anew between decisions. An entry is used once.
_planned: dict[tuple[object, ...], tuple[str, ...]] = {}


class TurnPlanner(Bot[FondationsView]):
    def choose(self, view: FondationsView, legal: Sequence[str], think_ms: int) -> str:
        state = imagine(view)
        if state.phase == "lay":
            return lay(state, legal, self.rng)
        if state.phase == "settle":
            return self.settle(state, legal, think_ms)
        if state.opening:
            actions = self.plan(state, self.rng, think_ms)
        else:
            # Only a turn's first action draws from the rng, whether or not its plan is still known.
            known = _planned.pop(self._plan_key(state, think_ms), None)
            actions = known or self.plan(state, Random(state.turn), think_ms * MID_TURN_SHARE)
        if len(actions) > 1:
            state.play(actions[0])
            _planned[self._plan_key(state, think_ms)] = actions[1:]
            if len(_planned) > MAX_KEPT_PLANS:
                del _planned[next(iter(_planned))]
        return actions[0]

    def choose_turn(self, view: FondationsView, legal: Sequence[str], think_ms: int) -> Sequence[str]:
        if view["phase"] in ("lay", "settle"):
            return super().choose_turn(view, legal, think_ms)
        return self.plan(imagine(view), self.rng, think_ms)

    def settle(self, state: FondationsState, legal: Sequence[str], think_ms: float) -> str:
        return settle(state, legal, self.rng)

    @abstractmethod
    def plan(self, state: FondationsState, rng: Random, think_ms: float) -> tuple[str, ...]:
        """The actions for the rest of the turn, with `end` unless they win. The state is left as it is."""

    def _plan_key(self, state: FondationsState, think_ms: int) -> tuple[object, ...]:
        """Who plans, and where. A view names no game, so a game that must repeat exactly is known by its rng."""
        planner = type(self), think_ms, self.iterations, None if self.iterations is None else self.rng
        counters = state.turn, state.quiet_turns, state.repeats, state.steps, state.points, state.to_bear
        position = state.position
        house_rules = position.house_rules, position.barred, position.resting
        return planner, counters, house_rules, position.board.sites, position.key(state.player)
