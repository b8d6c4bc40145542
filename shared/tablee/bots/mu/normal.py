"""A bot that plays each choice through to the end of its own step, and keeps the best."""

from collections.abc import Sequence

from tablee.bots.base import Bot
from tablee.bots.mu.judgement import Judge
from tablee.engine.game import View
from tablee.games.mu.imagine import imagine
from tablee.games.mu.player import Player
from tablee.games.mu.project import begin
from tablee.games.mu.setup import Catalogue


class NormalBot(Bot):
    def choose(self, view: View, legal: Sequence[str], think_ms: int) -> str:
        state = imagine(view, self.rng)
        player = state.players[view["seat"]]
        return Planner(Judge(state, player.seat), state.cards).rank(player, legal)[0]


class Planner:
    def __init__(self, judge: Judge, cards: Catalogue) -> None:
        self._judge = judge
        self._cards = cards

    def rank(self, player: Player, legal: Sequence[str]) -> list[str]:
        """The actions, best first."""
        picks = [action for action in legal if action.startswith("pick ")]
        cards = {card: self._card_worth(player, card) for card in player.hand} if picks else {}

        def worth(action: str) -> float:
            verb, *words = action.split()
            if verb == "pick":
                return cards[words[0]] + 0.01 * cards[words[1]]
            if verb == "use":
                # An effect is used as soon as that beats keeping it; a rally only when its Clash is at hand.
                effect = player.projects[words[0]].card.effect
                early = effect is not None and effect.verb == "rally" and "pass" not in legal
                gain = self._after(player, action) - self._judge.worth(player)
                return 1000 + gain if gain > 0.01 and not early else -1000
            return self._after(player, action)

        return sorted(legal, key=worth, reverse=True)

    def _card_worth(self, player: Player, card: str) -> float:
        trial = player.copy()
        if card in self._cards.projects:
            trial.projects[card] = begin(self._cards.projects[card])
            return self._judge.worth(trial)
        trial.building = self._cards.buildings[card]
        return max(self._after(trial, action) for action in trial.place_actions())

    def _after(self, player: Player, action: str) -> float:
        """The worth of an action, once its tokens and targets have been chosen greedily."""
        player = _trial(player, action)
        while waiting := player.waiting_actions():
            player = max((_trial(player, action) for action in waiting), key=self._judge.worth)
        return self._judge.worth(player)


def _trial(player: Player, action: str) -> Player:
    trial = player.copy()
    trial.act(action, [])
    return trial
