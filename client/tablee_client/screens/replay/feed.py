"""A record's updates, from any move and any seat."""

from collections.abc import Sequence

from tablee import Record, games
from tablee.engine.json_types import Event
from tablee.protocol.update_builder import build_update
from tablee_client.language import _
from tablee_client.network.namesakes import distinct
from tablee_client.network.table_feed import LocalFeed
from tablee_client.storage.seekable_record import SeekableRecord


def player_names(record: Record) -> list[str]:
    return distinct([name.strip() or _("Player {n}", n=number) for number, name in enumerate(record.players, 1)])


class ReplayFeed(LocalFeed):
    def __init__(self, seekable: SeekableRecord, step: int, seat: int | None) -> None:
        record = seekable.record
        super().__init__(record.game, player_names(record), None)
        self.finished_record = record
        self.step = step
        self._seekable = seekable
        self._seat = seat
        self._state = seekable.state_at(step)
        self._publish([])

    @property
    def shown_seat(self) -> int | None:
        return self._seat

    def step_on(self) -> None:
        events = self._state.apply(*self._seekable.record.actions[self.step])
        self.step += 1
        self._publish(events)

    def _publish(self, events: Sequence[Event]) -> None:
        game = games.get(self._seekable.record.game)
        result = self._seekable.result if self.step == self._seekable.last else None
        self.deliver(build_update(game, self._state, self._seat, step=self.step, result=result, events=events))
