"""A table screen on a record, with no server."""

from random import Random

from tablee import games
from tablee.protocol.update_builder import build_update
from tablee_client.network.table_feed import LocalFeed
from tablee_client.screens.table.screen import TableScreen


class RecordFeed(LocalFeed):
    """The record's updates are delivered by the test. After them, the seats held can go on playing."""

    def __init__(self, record, seat, yours=()):
        super().__init__(record.game, record.players, None, yours)
        self.record, self.state, self.sent = record, record.start(), []
        self._seat, self._step = seat, 0
        self.deliver(self.update(seat, []))
        self.updates = self._play()

    @property
    def shown_seat(self):
        return self._seat

    def update(self, seat, events):
        game, state, step = games.get(self.record.game), self.state, self._step
        return build_update(game, state, seat, step=step, result=state.result(), events=events, ask=step) | {
            "can_undo": False
        }

    def publish(self, events):
        for seat in {self._seat, *self.info["yours"]}:
            self.deliver(self.update(seat, events))

    def take(self, seat):
        self._seat, self.info["yours"] = seat, [seat]
        self.publish([])

    def act(self, seat, ask, action, failed=None):
        self.sent.append(action)
        self._step += 1
        self.publish(self.state.apply(seat, action))

    def _play(self):
        for events in self.record.play(self.state):
            self._step += 1
            yield self.update(self._seat, events)


def show_table(user, feed):
    user.nav.go(TableScreen(user.nav, feed))


def sit_down(user, record, *seats, changes=None):
    """Take seats at the position where the record ends, or at one imagined from its view with some changes."""
    feed = RecordFeed(record, seats[0] if len(seats) == 1 else None, seats)
    for _ in feed.updates:
        pass
    if changes:
        feed.state = games.get(record.game).imagine(feed.state.view(None) | changes, Random(0))
    feed.forget_updates()
    feed.publish([])
    show_table(user, feed)
    user.until(lambda: not user.table.controller.timeline.busy)
    user.frame(1)
    return feed
