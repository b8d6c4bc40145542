"""The easy bot, which takes what scores now and looks no further than the next Clash."""

from collections.abc import Sequence

from tablee.bots.base import Bot
from tablee.games.mu.actions import Pick, Use, parse_action
from tablee.games.mu.city_geometry import Line
from tablee.games.mu.harvest import harvest
from tablee.games.mu.imagine import imagine
from tablee.games.mu.json_types import MuView
from tablee.games.mu.player import Player
from tablee.games.mu.project import new_project
from tablee.games.mu.read_view import own_seat
from tablee.games.mu.setup import Catalogue

FORCE_POINTS = 0.5


class EasyBot(Bot[MuView]):
    def choose(self, view: MuView, legal: Sequence[str], think_ms: int) -> str:
        if len(legal) == 1:
            return legal[0]
        state = imagine(view, self.rng)
        player = state.players[own_seat(view)]
        coming = view["clashes"][len(state.fought) :]
        evaluator = GreedyEvaluator(state.cards, coming[0]["line"] if coming else None)
        if uses := [action for action in legal if isinstance(parse_action(action), Use)]:
            # An effect is used as soon as possible, unless that does harm.
            use = max(uses, key=lambda action: evaluator.after(player, action))
            if evaluator.after(player, use) >= evaluator.value(player):
                return use
        if state.phase == "pick" and not (player.tokens or player.target):
            play, keep, *_ = sorted(player.hand, key=lambda card: -evaluator.with_card(player, card))
            return str(Pick(play, keep))
        return max(legal, key=lambda action: evaluator.after(player, action))


class GreedyEvaluator:
    """The score so far, something for Projects under way, and something for Force in the next Clash's line."""

    def __init__(self, cards: Catalogue, line: Line | None) -> None:
        self._cards = cards
        self._line = line

    def value(self, player: Player) -> float:
        progress = sum(
            project.card.points * (1 - project.tokens.count(None) / (len(project.tokens) + 1)) / 2
            for project in player.projects.values()
            if None in project.tokens
        )
        force = player.city.force(self._line) + player.rally if self._line else 0
        return harvest(player).score + progress + FORCE_POINTS * (force - len(player.city.markers))

    def with_card(self, player: Player, card: str) -> float:
        trial = player.copy()
        if card in self._cards.projects:
            trial.projects[card] = new_project(self._cards.projects[card])
            return self.value(trial)
        trial.building = self._cards.buildings[card]
        return max(self.after(trial, action) for action in trial.place_actions())

    def after(self, player: Player, action: str) -> float:
        """The value of an action, once its tokens and targets have been chosen one by one."""
        player = _trial(player, action)
        while waiting := player.waiting_actions():
            player = max((_trial(player, action) for action in waiting), key=self.value)
        return self.value(player)


def _trial(player: Player, action: str) -> Player:
    trial = player.copy()
    trial.act(parse_action(action), [])
    return trial
