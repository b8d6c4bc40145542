"""A table screen on a record, with no server."""

from random import Random

import msgspec

from tablee import games
from tablee_client.network.table_feed import TableFeed
from tablee_client.screens.play.table import TableScreen


class RecordFeed(TableFeed):
    """The record's updates are delivered by the test. After them, the seats held can go on playing."""

    def __init__(self, record, seat, yours=()):
        players = len(record.players)
        super().__init__({"game": record.game, "seats": record.players, "yours": list(yours), "away": []})
        self.info["bots"] = [None] * players
        self.record, self.state, self.sent = record, record.start(), []
        self._seat, self._step = seat, 0
        self.deliver(self.update(seat, []))
        self.updates = self._play()

    @property
    def stream(self):
        return self._seat

    def update(self, seat, events):
        state = self.state
        return {
            "seat": seat,
            "step": self._step,
            "ask": self._step,
            "secret": seat is not None and state.secret(seat),
            "can_undo": False,
            "view": state.view(seat),
            "events": games.get(self.record.game).visible(events, seat),
            "legal": [] if seat is None else list(state.legal(seat)),
            "result": msgspec.to_builtins(state.result()),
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

    def undo(self, seat, ask, failed):
        failed()

    def say(self, seat, to, **what):
        self.talk.append({"seat": seat, "name": self.record.players[seat], "to": to, **what})

    def _play(self):
        for events in self.record.play(self.state):
            self._step += 1
            yield self.update(self._seat, events)


def sit_down(user, record, *seats, changes=None):
    """Take seats at the position where the record ends, or at one imagined from its view with some changes."""
    feed = RecordFeed(record, seats[0] if len(seats) == 1 else None, seats)
    for _ in feed.updates:
        pass
    if changes:
        feed.state = games.get(record.game).imagine(feed.state.view(None) | changes, Random(0))
    feed.inbox.clear()
    feed.publish([])
    user.app.go(TableScreen(user.app, feed))
    user.until(lambda: not user.table.director.timeline.busy)
    user.frame(1)
    return feed
