"""A bot that plays its moves through to the end of the round, in imagined states."""

from collections.abc import Sequence
from math import sqrt

from tablee.bots.base import Bot
from tablee.bots.budget import Budget
from tablee.bots.mu.normal import best_action
from tablee.bots.mu.playout import Draft, Move
from tablee.engine.json_types import View
from tablee.games.mu.imagine import imagine
from tablee.games.mu.state import MuState

# For each kind of move: how many points worse than the best it may look and still be tried, and in how many states.
SEARCHES = {"pick": (4.0, 400), "place": (4.0, 200), "token": (0.8, 10)}
# After n imagined states, a move is dropped if it trails by this many points over the root of n.
DOUBT = 4.0
# Moves that are still exactly level after this many states come to the same thing.
SAME_AFTER = 10


class HardBot(Bot):
    def choose(self, view: View, legal: Sequence[str], think_ms: int) -> str:
        if len(legal) == 1:
            return legal[0]
        budget, seat = Budget(think_ms, self.iterations), view["seat"]
        state = imagine(view, self.rng)
        player, action = state.players[seat], best_action(state, seat, legal)
        verb = action.split()[0]
        # Tokens are worth a search only between a placement and another pick of the same round.
        mid_round = player.keep and state.phase == "place" and not player.building
        if verb not in SEARCHES or (verb == "token" and not mid_round):
            return action
        draft, (margin, most_states) = Draft(state, seat), SEARCHES[verb]
        moves = draft.moves(player, legal)
        least = max(move.sketch.worth for move in moves) - margin
        moves = [move for move in moves if move.sketch.worth > least]
        if len(moves) == 1:
            return action
        return self._race(view, state, draft, moves, budget, most_states) or action

    def _race(
        self, view: View, state: MuState, draft: Draft, moves: list[Move], budget: Budget, most_states: int
    ) -> str | None:
        """Every move still in the race is played out in the same imagined states. A step is one playout."""
        # The first impression counts as one state.
        totals = {move: move.sketch.worth for move in moves}
        for states in range(1, most_states + 1):
            if len({move.action for move in totals}) == 1:
                break
            first, after = None, {}
            for move, total in totals.items():
                if not budget.more():
                    return max(totals, key=totals.__getitem__).action if states > 1 else None
                first = first or draft.first_moves(imagine(view, self.rng, state.cards))
                after[move] = total + draft.play(first, move)
            least = max(after.values()) - DOUBT * (states + 1) / sqrt(states)
            totals = {move: total for move, total in after.items() if total >= least}
            if states >= SAME_AFTER:
                totals = {move: total for total, move in {totals[move]: move for move in reversed(totals)}.items()}
        return max(totals, key=totals.__getitem__).action
