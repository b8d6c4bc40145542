"""The master bot, which searches to the end of the round and judges the rest of the game by the estimate."""

from collections.abc import Sequence
from math import sqrt

from tablee.bots.base import Bot
from tablee.bots.budget import Budget
from tablee.bots.mu.hard import SearchLimits
from tablee.bots.mu.moves import Move, effect_to_use, main_moves
from tablee.bots.mu.round_search import Ending, RoundSearch
from tablee.games.mu.actions import Action, Pick, Place, Token, parse_action
from tablee.games.mu.json_types import MuView

SEARCHES: dict[type[Action], SearchLimits] = {
    Pick: SearchLimits(3.0, 400),
    Place: SearchLimits(3.0, 200),
    Token: SearchLimits(0.6, 12),
}
# After n imagined states, a move is dropped if it trails by this many points over the root of n.
DROP_MARGIN = 3.5
# A move's value before the search counts as this many states.
PRIOR_STATES = 2


class MasterBot(Bot[MuView]):
    def choose(self, view: MuView, legal: Sequence[str], think_ms: int) -> str:
        if len(legal) == 1:
            return legal[0]
        budget = Budget(think_ms, self.iterations)
        search, actions = RoundSearch(view, self.rng), [*map(parse_action, legal)]
        if use := effect_to_use(search.forecast, search.table, search.seat, actions):
            return str(use)
        moves = main_moves(search.forecast, search.table, search.seat, actions)
        best = moves[0]
        if type(best.action) not in SEARCHES or not can_play_out(search, best):
            return str(best.action)
        margin, most_states = SEARCHES[type(best.action)]
        # With no hand left to imagine, one playout tells all.
        states = most_states if best.keep else 1
        return str(_best([move for move in moves if move.value > best.value - margin], search, budget, states).action)


def can_play_out(search: RoundSearch, move: Move) -> bool:
    """Tokens from an effect may come before the seat's pick or placement, and then only their value counts."""
    if isinstance(move.action, Pick | Place):
        return True
    return search.state.phase == "place" and not search.state.players[search.seat].building


def utility(ending: Ending) -> float:
    """About in points. The lead counts too, so that a game that is decided is still played well."""
    return 16 * ending.chance + 0.35 * ending.lead


def _best(moves: list[Move], search: RoundSearch, budget: Budget, most_states: int) -> Move:
    """Every remaining move is played out in the same imagined states. A step is one playout."""
    prior = PRIOR_STATES if most_states > 1 else 0.01
    totals = {move: prior * move.value for move in moves}
    for states in range(1, most_states + 1):
        if len({move.action for move in totals}) == 1:
            break
        first, after = None, {}
        for move, total in totals.items():
            if not budget.more():
                return max(totals, key=totals.__getitem__)
            first = first or search.imagine_turns()
            after[move] = total + utility(search.play(first, move))
        least = max(after.values()) - DROP_MARGIN * (states + prior) / sqrt(states + 1)
        totals = {move: total for move, total in after.items() if total >= least}
    return max(totals, key=totals.__getitem__)
