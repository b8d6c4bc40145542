"""A beginner, who takes what scores now and looks no further than the next Clash."""

from collections.abc import Sequence

from tablee.bots.base import Bot
from tablee.bots.mu.judgement import Judge
from tablee.bots.mu.normal import Planner
from tablee.engine.game import View
from tablee.games.mu.harvest import harvest
from tablee.games.mu.imagine import imagine
from tablee.games.mu.player import Player


class EasyBot(Bot):
    def choose(self, view: View, legal: Sequence[str], think_ms: int) -> str:
        state = imagine(view, self.rng)
        return Planner(_Glance(state, view["seat"]), state.cards).rank(state.players[view["seat"]], legal)[0]


class _Glance(Judge):
    def worth(self, player: Player) -> float:
        progress = sum(
            card.points * (1 - tokens.count(None) / (len(tokens) + 1)) ** 2
            for card, tokens, _ in player.projects.values()
            if None in tokens
        )
        return harvest(player).score + progress + 0.5 * player.rally - len(player.city.markers)
