"""A record's updates, from any move and any seat."""

import msgspec

from tablee import games
from tablee.engine.json_types import Event
from tablee_client.language import _
from tablee_client.network.table_feed import WatchedFeed
from tablee_client.storage.seekable_record import SeekableRecord


class ReplayFeed(WatchedFeed):
    def __init__(self, reel: SeekableRecord, step: int, seat: int | None) -> None:
        record = reel.record
        names = [name.strip() or _("Player {n}", n=number) for number, name in enumerate(record.players, 1)]
        super().__init__(record.game, names, None)
        self.finished_record = record
        self.step = step
        self._reel = reel
        self._seat = seat
        self._state = reel.state_at(step)
        self._publish([])

    @property
    def stream(self) -> int | None:
        return self._seat

    def step_on(self) -> None:
        events = self._state.apply(*self._reel.record.actions[self.step])
        self.step += 1
        self._publish(events)

    def _publish(self, events: list[Event]) -> None:
        reel, seat = self._reel, self._seat
        shown = games.get(reel.record.game).visible(events, seat)
        result = msgspec.to_builtins(reel.result) if self.step == reel.last else None
        view = self._state.view(seat)
        self.deliver({"seat": seat, "step": self.step, "view": view, "events": shown, "legal": [], "result": result})
