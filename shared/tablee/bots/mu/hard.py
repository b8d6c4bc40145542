"""The hard bot, which plays its moves through to the end of the round, in imagined states."""

from collections.abc import Sequence
from math import sqrt
from typing import NamedTuple

from tablee.bots.base import Bot
from tablee.bots.budget import Budget
from tablee.bots.mu.normal import best_action
from tablee.bots.mu.round_playout import Candidate, RoundPlayout
from tablee.games.mu.actions import Action, Pick, Place, Token, parse_action
from tablee.games.mu.imagine import imagine
from tablee.games.mu.json_types import MuView
from tablee.games.mu.read_view import own_seat
from tablee.games.mu.state import MuState


class SearchLimits(NamedTuple):
    # How many points worse than the best a move may look, and still be tried.
    margin: float
    most_states: int


SEARCHES: dict[type[Action], SearchLimits] = {
    Pick: SearchLimits(4.0, 400),
    Place: SearchLimits(4.0, 200),
    Token: SearchLimits(0.8, 10),
}
# After n imagined states, a move is dropped if it trails by this many points over the root of n.
DROP_MARGIN = 4.0
# Moves that are still exactly level after this many states come to the same thing.
SAME_AFTER = 10


class HardBot(Bot[MuView]):
    def choose(self, view: MuView, legal: Sequence[str], think_ms: int) -> str:
        if len(legal) == 1:
            return legal[0]
        budget, seat = Budget(think_ms, self.iterations), own_seat(view)
        state = imagine(view, self.rng)
        actions = [*map(parse_action, legal)]
        player, action = state.players[seat], best_action(state, seat, actions)
        # Tokens are worth a search only between a placement and another pick of the same round.
        mid_round = player.keep and state.phase == "place" and not player.building
        if type(action) not in SEARCHES or (isinstance(action, Token) and not mid_round):
            return str(action)
        playout, (margin, most_states) = RoundPlayout(state, seat), SEARCHES[type(action)]
        candidates = playout.candidates(player, actions)
        least = max(candidate.summary.value for candidate in candidates) - margin
        candidates = [candidate for candidate in candidates if candidate.summary.value > least]
        if len(candidates) == 1:
            return str(action)
        return str(self._search(view, state, playout, candidates, budget, most_states) or action)

    def _search(
        self,
        view: MuView,
        state: MuState,
        playout: RoundPlayout,
        candidates: list[Candidate],
        budget: Budget,
        most_states: int,
    ) -> Action | None:
        """Every remaining candidate is played out in the same imagined states. A step is one playout."""
        # The evaluator's own estimate counts as one state.
        totals = {candidate: candidate.summary.value for candidate in candidates}
        for states in range(1, most_states + 1):
            if len({candidate.action for candidate in totals}) == 1:
                break
            first, after = None, {}
            for candidate, total in totals.items():
                if not budget.more():
                    return max(totals, key=totals.__getitem__).action if states > 1 else None
                first = first or playout.first_candidates(imagine(view, self.rng, state.cards))
                after[candidate] = total + playout.play(first, candidate)
            least = max(after.values()) - DROP_MARGIN * (states + 1) / sqrt(states)
            totals = {candidate: total for candidate, total in after.items() if total >= least}
            if states >= SAME_AFTER:
                totals = {
                    candidate: total
                    for total, candidate in {totals[candidate]: candidate for candidate in reversed(totals)}.items()
                }
        return max(totals, key=totals.__getitem__).action
