"""Clients take turns at the loop, by start-time fair queueing: a turn that took long puts the next one further back."""

import heapq
import itertools
from collections.abc import Callable, Hashable
from time import perf_counter
from typing import Any

from tablee_server.clients.connected_client import Client, Work

# After this much work, the reactor gets to read, commit and send.
BATCH_SECONDS = 0.01
# Past this share of it, the sockets are all read first: like work in a row takes less CPU.
_SHARE_AT_ONCE = 0.1
# How far back each kind of work starts. This much of a client's urgent work goes before anyone's other requests.
_ORDINARY_DELAY = 0.05
_NOTICE_DELAY = 0.15


class Scheduler:
    def __init__(self, reactor: Any) -> None:
        self.batch_seconds = BATCH_SECONDS
        self._reactor = reactor
        # By a client's `queued_at`. An entry that no longer agrees with it is out of date.
        self._queue: list[tuple[float, int, Client]] = []
        self._order = itertools.count()
        # In seconds of work: when the latest turn started, and how long this batch has taken.
        self._now = self._spent = 0.0
        # The cost of what the present turn leaves to be done later, such as sending.
        self.deferred_seconds = 0.0
        self._running = self._resuming = False

    def add(self, client: Client, work: Work) -> None:
        """It is done at once if nobody waits, and the batch has only just begun."""
        client.work.append(work)
        if self._running or self._queue or self._spent > self.batch_seconds * _SHARE_AT_ONCE:
            self._enqueue(client)
        else:
            self._serve(client)

    def add_first(self, client: Client, work: Work) -> None:
        """For the rest of a request, which comes before the client's later ones."""
        client.work.appendleft(work)
        self._enqueue(client)

    def notify(self, client: Client, key: Hashable, send: Callable[[], None]) -> None:
        """It replaces any notice of the same key that has not been sent."""
        client.notices[key] = send
        if client.queued_at is None:
            self._enqueue(client)

    def send_held_notices(self, client: Client) -> None:
        """For a client that was congested."""
        if client.notices and client.queued_at is None:
            self._enqueue(client)

    def end_batch(self) -> None:
        self._spent = 0.0

    def _enqueue(self, client: Client) -> None:
        delay = _NOTICE_DELAY if not client.work else 0 if client.work[0].urgent else _ORDINARY_DELAY
        place = max(self._now, client.served_until) + delay
        if client.queued_at is None or place < client.queued_at:
            client.queued_at = place
            heapq.heappush(self._queue, (place, next(self._order), client))
        if not self._running:
            self._resume_soon()

    def _resume_soon(self) -> None:
        if not self._resuming:
            self._resuming = True
            self._reactor.callLater(0, self._resume)

    def _resume(self) -> None:
        self._resuming, self._spent = False, 0.0
        self._serve(None)

    def _serve(self, first: Client | None) -> None:
        self._running = True
        try:
            if first:
                self._take_turn(first)
            while self._queue and self._spent <= self.batch_seconds:
                place, _, client = heapq.heappop(self._queue)
                if place == client.queued_at:
                    client.queued_at = None
                    self._take_turn(client)
        finally:
            self._running = False
            if self._queue:
                self._resume_soon()

    def _take_turn(self, client: Client) -> None:
        if client.notices and not client.closed and not client.connection.congested:
            run = client.notices.pop(next(iter(client.notices)))
        elif client.work:
            run = client.work.popleft().run
        else:
            return
        self._now, self.deferred_seconds, began = max(self._now, client.served_until), 0.0, perf_counter()
        try:
            run()
        finally:
            cost = perf_counter() - began + self.deferred_seconds
            self._spent, client.served_until = self._spent + cost, self._now + cost
            if client.work or client.notices:
                # What it queued during this turn must count the turn's cost too.
                client.queued_at = None
                self._enqueue(client)
