"""The normal bot, which weighs each choice by the score that it is likely to lead to."""

from collections.abc import Sequence

from tablee.bots.base import Bot
from tablee.bots.mu.evaluator import Evaluator
from tablee.games.mu.actions import Action, Pass, Pick, Place, Token, Use, parse_action
from tablee.games.mu.city_geometry import SLOTS
from tablee.games.mu.imagine import imagine
from tablee.games.mu.json_types import MuView
from tablee.games.mu.player import Player
from tablee.games.mu.read_view import own_seat
from tablee.games.mu.state import MuState


class NormalBot(Bot[MuView]):
    def choose(self, view: MuView, legal: Sequence[str], think_ms: int) -> str:
        if len(legal) == 1:
            return legal[0]
        return str(best_action(imagine(view, self.rng), own_seat(view), [*map(parse_action, legal)]))


def best_action(state: MuState, seat: int, legal: Sequence[Action]) -> Action:
    player, evaluator = state.players[seat], Evaluator(state, seat)
    if tokens := [action for action in legal if isinstance(action, Token)]:
        return max(tokens, key=lambda token: evaluator.with_token(token).value)
    kinds = set(map(type, legal))
    if Use in kinds and (use := _effect_to_use(state, player, legal, evaluator.current().value)):
        return use
    if Pick in kinds:
        start = evaluator.current()
        play, keep, *_ = sorted(player.hand, key=lambda card: -evaluator.options(start, card)[0].value)
        return Pick(play, keep)
    if Place in kinds and player.building:
        return Place(SLOTS[evaluator.options(evaluator.current(), player.building.id)[0].slot])
    return Pass() if Pass in kinds else max(legal, key=lambda action: _value_after(state, player, action))


def _effect_to_use(state: MuState, player: Player, legal: Sequence[Action], value_if_kept: float) -> Use | None:
    """An effect is used as soon as that beats keeping it; a rally only in the window before its Clash."""
    for action in legal:
        if isinstance(action, Use) and (effect := player.projects[action.project].card.effect):
            early = effect.verb == "rally" and Pass() not in legal
            if not early and _value_after(state, player, action) > value_if_kept + 0.01:
                return action
    return None


def _value_after(state: MuState, player: Player, action: Action) -> float:
    trial = player.copy()
    trial.act(action, [])
    if trial.target:
        return max(_value_after(state, trial, parse_action(target)) for target in trial.waiting_actions())
    return Evaluator(state, player.seat, trial).current().value
