"""Bots playing in this process, as seat 0 sees it."""

from collections.abc import Callable, Iterator
from random import Random
from typing import Any

import msgspec

from tablee import State, bots, games
from tablee.engine.game import Event, Json
from tablee_client.table.feed import Feed

_THINK_MS = 20


class DemoFeed(Feed):
    def __init__(self, game: str, names: list[str], seed: int) -> None:
        """May raise InvalidSetup."""
        super().__init__({"game": game, "seats": names, "yours": [], "bots": ["normal"] * len(names), "away": []})
        self._game = games.get(game)
        self.paused = False
        self.updates = self._play(self._game.start(len(names), self._game.deal(len(names), seed)), seed)
        self.idle()

    @property
    def stream(self) -> int:
        return 0

    def idle(self) -> None:
        if not self.paused and (update := next(self.updates, None)):
            self.deliver(update)

    def act(self, seat: int, ask: object, action: str, failed: Callable[[], None]) -> None:
        failed()

    def undo(self, seat: int, ask: object, failed: Callable[[], None]) -> None:
        failed()

    def say(self, seat: int | None, to: int | None, **what: Any) -> None:
        """Nobody listens."""

    def _play(self, state: State, seed: int) -> Iterator[Json]:
        bot = bots.get(self._game.name, "normal")(Random(seed))
        events: list[Event] = []
        step = 0
        while True:
            shown, result = self._game.visible(events, 0), msgspec.to_builtins(state.result())
            yield {"seat": 0, "step": step, "view": state.view(0), "events": shown, "legal": [], "result": result}
            if result:
                return
            seat, step = state.to_act()[0], step + 1
            events = state.apply(seat, bot.choose(state.view(seat), state.legal(seat), _THINK_MS))
