"""A bot that plays its picks and placements through to the end of the round, in imagined states."""

from collections.abc import Sequence
from math import sqrt

from tablee.bots.base import Bot
from tablee.bots.budget import Budget
from tablee.bots.mu.normal import best_action
from tablee.bots.mu.playout import Draft, Move
from tablee.engine.game import View
from tablee.games.mu.board import SLOTS
from tablee.games.mu.imagine import imagine
from tablee.games.mu.player import Player
from tablee.games.mu.state import MuState

# A move that looks this many points worse than the best is not tried.
HOPELESS = 4.0
SLOTS_TRIED = 3
# After n imagined states, a move is dropped if it trails by this many points over the root of n.
DOUBT = 4.0
# The first impression counts as this many imagined states.
IMPRESSION = 1.0
ENOUGH_STATES = 400


class HardBot(Bot):
    def choose(self, view: View, legal: Sequence[str], think_ms: int) -> str:
        if len(legal) == 1:
            return legal[0]
        budget, seat = Budget(think_ms, self.iterations), view["seat"]
        state = imagine(view, self.rng)
        action = best_action(state, seat, legal)
        if not action.startswith(("pick ", "place ")):
            return action
        return self._race(view, state, budget) or action

    def _race(self, view: View, state: MuState, budget: Budget) -> str | None:
        """Every move still in the race is played out in the same imagined states; a step is one playout."""
        draft = Draft(state, view["seat"])
        moves = _moves(draft, state.players[view["seat"]])
        totals = {move: IMPRESSION * move.sketch.worth for move in moves}
        states = 0
        while len({move.action for move in totals}) > 1 and states < ENOUGH_STATES:
            leads: list[float] = []
            first = None
            for move in totals:
                if not budget.more():
                    return max(totals, key=totals.__getitem__).action if states else None
                first = first or draft.first_moves(imagine(view, self.rng, state.cards))
                leads.append(draft.play(first, move))
            states += 1
            totals = {move: total + lead for (move, total), lead in zip(totals.items(), leads, strict=True)}
            least = max(totals.values()) - DOUBT * (states + IMPRESSION) / sqrt(states)
            totals = {move: total for move, total in totals.items() if total >= least}
        return max(totals, key=totals.__getitem__).action


def _moves(draft: Draft, player: Player) -> list[Move]:
    """A pick is tried with each of its best slots, since the card to keep depends on the slot."""
    if player.building:
        kept = (player.keep,) if player.keep else ()
        sent = tuple(card for card in player.hand if card not in kept)
        moves = [Move(f"place {SLOTS[each.slot]}", each, kept, sent) for each in draft.options(player.building.id)]
    else:
        moves = [
            Move(f"pick {play} {keep}", each, (keep,), tuple(card for card in player.hand if card not in (play, keep)))
            for play in player.hand
            for each in draft.options(play)[:SLOTS_TRIED]
            for keep in player.hand
            if keep != play
        ]
    best = max(move.sketch.worth for move in moves)
    return [move for move in moves if move.sketch.worth > best - HOPELESS]
