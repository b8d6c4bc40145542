"""A hint at any move of a replay."""

from collections.abc import Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from random import Random

from tablee import bots
from tablee_client.language import _
from tablee_client.screens.replay.record_playback import RecordPlayback
from tablee_client.table.scene import Hint, Turn

_THINK_MS = 500
_THINKER = ThreadPoolExecutor(1)


class ReplayHints:
    def __init__(self, player: RecordPlayback) -> None:
        self.hint: Hint | None = None
        self._player = player
        self._asked: tuple[Turn, Future[Sequence[str]]] | None = None

    @property
    def wanted(self) -> bool:
        return self._asked is not None

    @property
    def possible(self) -> bool:
        return self._player.seekable.can_go_on_from(self._player.step)

    def sentence(self) -> str:
        if self.hint:
            return _("Hint: {words}", words=self.hint.words)
        return _("Looking for a hint…") if self._asked else ""

    def toggle(self) -> None:
        if self._asked:
            self._player.seek(self._player.step)
        elif self.possible:
            turn, game = self._player.show_decision(), self._player.seekable.record.game
            bot = bots.get(game, bots.levels(game)[-1])(Random())
            self._asked = turn, _THINKER.submit(bot.choose_turn, turn.view, turn.legal, _THINK_MS)

    def update(self) -> None:
        scene = self._player.controller.scene
        if self._asked and self._asked[0] is not scene.turn:
            self._asked[1].cancel()
            self._asked = self.hint = None
        elif self._asked and not self.hint and self._asked[1].done():
            self.hint = scene.plan_hint(self._asked[0], self._asked[1].result())
