"""A bot that plans its whole turn, and looks at the enemy's reply."""

from collections.abc import Sequence
from random import Random

from tablee.bots.base import Bot
from tablee.bots.fondations.opening import lay, settle
from tablee.bots.fondations.search import best_turn
from tablee.engine.game import View
from tablee.games.fondations.imagine import imagine
from tablee.games.fondations.state import FondationsState

REMEMBERED = 4096
# The next action at each moment of the turns planned lately, since a bot may be made anew between decisions.
_planned: dict[tuple[object, ...], str] = {}


class NormalBot(Bot):
    def choose(self, view: View, legal: Sequence[str], think_ms: int) -> str:
        state = imagine(view)
        if state.phase == "lay":
            return lay(state, legal, self.rng)
        if state.phase == "settle":
            return settle(state, legal, self.rng)
        if state.opening:
            return _plan(state, self.rng)
        # Only a turn's first action draws from the rng, whether or not its plan is still known.
        return _planned.get(_moment(state)) or _plan(state, Random(state.turn))


def _plan(state: FondationsState, rng: Random) -> str:
    actions = best_turn(state, rng)
    if len(_planned) > REMEMBERED:
        _planned.clear()
    for action in actions:
        _planned[_moment(state)] = action
        state.play(action)
    return actions[0]


def _moment(state: FondationsState) -> tuple[object, ...]:
    position = state.position
    return position.board.sites, position.key(state.player), state.turn, state.steps, state.points, state.to_bear
