"""A bot that plays its best picks through to the end of the round, in imagined states."""

from collections.abc import Sequence

from tablee.bots.base import Bot
from tablee.bots.budget import Budget
from tablee.bots.mu.judgement import Judge
from tablee.bots.mu.normal import Planner
from tablee.engine.game import View
from tablee.games.mu.imagine import imagine


class HardBot(Bot):
    def choose(self, view: View, legal: Sequence[str], think_ms: int) -> str:
        budget, seat = Budget(think_ms, self.iterations), view["seat"]
        state = imagine(view, self.rng)
        ranked = Planner(Judge(state, seat), state.cards).rank(state.players[seat], legal)[:3]
        if not all(action.startswith("pick ") for action in ranked):
            return ranked[0]
        totals = dict.fromkeys(ranked, 0.0)
        while budget.more():
            start = imagine(view, self.rng)
            for action in ranked:
                state = start.copy()
                state.apply(seat, action)
                while state.round == view["round"] and (seats := state.to_act()):
                    planner = Planner(Judge(state, seats[0]), state.cards)
                    state.apply(seats[0], planner.rank(state.players[seats[0]], state.legal(seats[0]))[0])
                worths = [Judge(state, player.seat).worth(player) for player in state.players]
                totals[action] += worths.pop(seat) - max(worths)
        return max(ranked, key=totals.__getitem__)
