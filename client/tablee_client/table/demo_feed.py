"""Bots playing in this process, as seat 0 sees it."""

from collections.abc import Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor, wait
from random import Random

from tablee import Record, bots, games
from tablee.engine.json_types import Event, Options
from tablee.packs.pack import Pack
from tablee.protocol.server_messages import Update
from tablee.protocol.update_builder import build_update
from tablee.records.record import FORMAT
from tablee_client.network.table_feed import LocalFeed

_THINK_MS = 20
# A frame waits this long for a bot, and then goes on without it.
_WAIT_SECONDS = 0.001
_BOT_THREAD = ThreadPoolExecutor(1, "demo")


class DemoFeed(LocalFeed):
    def __init__(
        self, game: str, names: list[str], seed: int, options: Options | None = None, pack: Pack | None = None
    ) -> None:
        """May raise InvalidSetup."""
        super().__init__(game, names, "normal")
        self._game = games.get(game)
        self.paused = False
        record = Record(FORMAT, game, names, (pack or self._game).deal(len(names), seed, options), [], self._game.rules)
        self.updates = self._play(record, seed)
        self._next: Future[Update | None] | None = None
        self.deliver(next(self.updates))

    @property
    def shown_seat(self) -> int:
        return 0

    def idle(self) -> None:
        if self.paused or self.latest[0]["result"]:
            return
        self._next = self._next or _BOT_THREAD.submit(lambda: next(self.updates, None))
        if wait([self._next], _WAIT_SECONDS).done:
            update, self._next = self._next.result(), None
            if update:
                self.deliver(update)

    def _play(self, record: Record, seed: int) -> Iterator[Update]:
        state = record.start()
        bot = bots.get(self._game.name, "normal")(Random(seed))
        events: Sequence[Event] = []
        step = 0
        while True:
            result = state.result()
            self.finished_record = record if result else None
            yield build_update(self._game, state, 0, step=step, result=result, events=events)
            if result:
                return
            seat, step = state.to_act()[0], step + 1
            record.actions.append((seat, bot.choose(state.view(seat), state.legal(seat), _THINK_MS)))
            events = state.apply(*record.actions[-1])
