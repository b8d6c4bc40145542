"""Where a table screen gets its updates from, and sends its moves to."""

import time
from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Callable
from math import ceil
from typing import Any

from tablee import Record
from tablee.engine.game import Json


class TableFeed(ABC):
    def __init__(self, info: Json) -> None:
        # As in the `table` message.
        self.info = info
        self.inbox: deque[Json] = deque()
        # The last update of each seat held, and of the spectators' stream under None.
        self.latest: dict[int | None, Json] = {}
        # The same, when those for this screen last agreed on the step. A step's updates come one by one.
        self.settled: dict[int | None, Json] = {}
        self.talk: list[Json] = []
        # The whole game, once it is over, if this feed can have it.
        self.finished_record: Record | None = None
        self._deadlines: dict[int, float] = {}

    @property
    def connected(self) -> bool:
        return True

    @property
    def stream(self) -> int | None:
        """Whose updates are shown. Several people at one screen see what spectators see."""
        yours: list[int] = self.info["yours"]
        return yours[0] if len(yours) == 1 else None

    @property
    def clocks(self) -> dict[int, int]:
        """The whole seconds left, for each seat on the turn timer."""
        return {seat: max(0, ceil(due - time.monotonic())) for seat, due in self._deadlines.items()}

    def set_clocks(self, message: Json) -> None:
        self._deadlines = {int(seat): time.monotonic() + left for seat, left in message.get("time_left", {}).items()}

    def deliver(self, update: Json) -> None:
        self.latest[update["seat"]] = update
        self.set_clocks(update)
        if update["seat"] == self.stream:
            self.inbox.append(update)
        here = self.latest.keys() & {self.stream, *self.info["yours"]}
        if len({self.latest[seat]["step"] for seat in here}) == 1:
            self.settled = dict(self.latest)

    def leave(self) -> None:  # noqa: B027
        """No screen shows this table any more."""

    def idle(self) -> None:  # noqa: B027
        """Called on each frame in which the screen has nothing left to show."""

    @abstractmethod
    def act(self, seat: int, ask: object, action: str, failed: Callable[[], None]) -> None: ...

    @abstractmethod
    def undo(self, seat: int, ask: object, failed: Callable[[], None]) -> None: ...

    @abstractmethod
    def say(self, seat: int | None, to: int | None, **what: Any) -> None: ...


class WatchedFeed(TableFeed):
    """A game in this process, in which nobody at the screen has a seat."""

    def __init__(self, game: str, names: list[str], bot: str | None) -> None:
        super().__init__({"game": game, "seats": names, "yours": [], "bots": [bot] * len(names), "away": []})

    def act(self, seat: int, ask: object, action: str, failed: Callable[[], None]) -> None:
        failed()

    def undo(self, seat: int, ask: object, failed: Callable[[], None]) -> None:
        failed()

    def say(self, seat: int | None, to: int | None, **what: Any) -> None:
        """Nobody listens."""
