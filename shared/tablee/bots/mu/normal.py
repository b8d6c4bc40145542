"""A regular, who weighs each choice by the score that it is likely to lead to."""

from collections.abc import Sequence

from tablee.bots.base import Bot
from tablee.bots.mu.judgement import Judge
from tablee.engine.json_types import View
from tablee.games.mu.board import SLOTS
from tablee.games.mu.imagine import imagine
from tablee.games.mu.player import Player
from tablee.games.mu.state import MuState


class NormalBot(Bot):
    def choose(self, view: View, legal: Sequence[str], think_ms: int) -> str:
        return legal[0] if len(legal) == 1 else best_action(imagine(view, self.rng), view["seat"], legal)


def best_action(state: MuState, seat: int, legal: Sequence[str]) -> str:
    player, judge = state.players[seat], Judge(state, seat)
    verbs = {action.split()[0] for action in legal}
    if "token" in verbs:
        return max(legal, key=lambda action: judge.with_token(action).worth)
    if "use" in verbs and (use := _effect_to_use(state, player, legal, judge.present().worth)):
        return use
    if "pick" in verbs:
        start = judge.present()
        play, keep, *_ = sorted(player.hand, key=lambda card: -judge.options(start, card)[0].worth)
        return f"pick {play} {keep}"
    if "place" in verbs and player.building:
        return f"place {SLOTS[judge.options(judge.present(), player.building.id)[0].slot]}"
    return "pass" if "pass" in verbs else max(legal, key=lambda action: _after(state, player, action))


def _effect_to_use(state: MuState, player: Player, legal: Sequence[str], keeping: float) -> str | None:
    """An effect is used as soon as that beats keeping it; a rally only when its Clash is at hand."""
    for action in legal:
        verb, *words = action.split()
        if verb == "use" and (effect := player.projects[words[0]].card.effect):
            early = effect.verb == "rally" and "pass" not in legal
            if not early and _after(state, player, action) > keeping + 0.01:
                return action
    return None


def _after(state: MuState, player: Player, action: str) -> float:
    trial = player.copy()
    trial.act(action, [])
    if trial.target:
        return max(_after(state, trial, target) for target in trial.waiting_actions())
    return Judge(state, player.seat, trial).present().worth
