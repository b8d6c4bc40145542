"""A beginner, who takes what scores now and gives no thought to a Clash until it is at hand."""

from collections.abc import Sequence

from tablee.bots.base import Bot
from tablee.engine.json_types import View
from tablee.games.mu.harvest import harvest
from tablee.games.mu.imagine import imagine
from tablee.games.mu.player import Player
from tablee.games.mu.project import begin
from tablee.games.mu.setup import Catalogue

FORCE_POINTS = 0.5


class EasyBot(Bot):
    def choose(self, view: View, legal: Sequence[str], think_ms: int) -> str:
        if len(legal) == 1:
            return legal[0]
        state = imagine(view, self.rng)
        player = state.players[view["seat"]]
        coming = view["clashes"][len(state.fought) :]
        glance = Glance(state.cards, coming[0]["line"] if coming else None)
        if uses := [action for action in legal if action.startswith("use ")]:
            # It is pleased to use an effect as soon as it can, unless that does harm.
            use = max(uses, key=lambda action: glance.after(player, action))
            if glance.after(player, use) >= glance.worth(player):
                return use
        if state.phase == "pick" and not (player.tokens or player.target):
            play, keep, *_ = sorted(player.hand, key=lambda card: -glance.with_card(player, card))
            return f"pick {play} {keep}"
        return max(legal, key=lambda action: glance.after(player, action))


class Glance:
    """The score so far, something for Projects under way, and something for Force in the next Clash's line."""

    def __init__(self, cards: Catalogue, line: str | None) -> None:
        self._cards = cards
        self._line = line

    def worth(self, player: Player) -> float:
        progress = sum(
            card.points * (1 - tokens.count(None) / (len(tokens) + 1)) / 2
            for card, tokens, _ in player.projects.values()
            if None in tokens
        )
        force = player.city.force(self._line) + player.rally if self._line else 0
        return harvest(player).score + progress + FORCE_POINTS * (force - len(player.city.markers))

    def with_card(self, player: Player, card: str) -> float:
        trial = player.copy()
        if card in self._cards.projects:
            trial.projects[card] = begin(self._cards.projects[card])
            return self.worth(trial)
        trial.building = self._cards.buildings[card]
        return max(self.after(trial, action) for action in trial.place_actions())

    def after(self, player: Player, action: str) -> float:
        """The worth of an action, once its tokens and targets have been chosen one by one."""
        player = _trial(player, action)
        while waiting := player.waiting_actions():
            player = max((_trial(player, action) for action in waiting), key=self.worth)
        return self.worth(player)


def _trial(player: Player, action: str) -> Player:
    trial = player.copy()
    trial.act(action, [])
    return trial
