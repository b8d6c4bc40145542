"""Where a table's screen gets its updates from, and sends its moves to."""

import time
from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Callable, Sequence
from math import ceil
from typing import NamedTuple

from tablee import Record
from tablee.engine.json_types import Event, View
from tablee.protocol.server_messages import ChatLine, ChatOffer, TableInfo, Update
from tablee_client.network.conversation import Conversation
from tablee_client.network.namesakes import distinct


class StepUpdates(NamedTuple):
    """A step's updates come one by one. They are handed on together, once every seat here has had its own."""

    # Those for the table that is drawn, in order.
    shown: list[Update]
    by_seat: dict[int | None, Update]


class TableFeed(ABC):
    def __init__(self, info: TableInfo) -> None:
        self.info = info
        self.inbox: deque[StepUpdates] = deque()
        self.conversation = Conversation()
        # The whole game, once it is over, if this feed can have it.
        self.finished_record: Record | None = None
        # The seats here that have a phone.
        self.phone_seats: Callable[[], set[int]] = set
        self._incoming = StepUpdates([], {})
        self._deadlines: dict[int, float] = {}

    @property
    def connected(self) -> bool:
        return True

    @property
    def chat(self) -> list[ChatLine]:
        return self.conversation.lines

    @property
    def names(self) -> list[str]:
        return distinct([name or "" for name in self.info["seats"]])

    def speaker_of(self, line: ChatLine) -> str:
        return line["name"]

    @property
    def shared(self) -> bool:
        """Whether the screen must keep its seats' secrets."""
        return len(self.info["yours"]) > 1 or bool(self.phone_seats())

    @property
    def shown_seat(self) -> int | None:
        """Whose updates are drawn. A shared screen shows what spectators see."""
        return None if self.shared else next(iter(self.info["yours"]), None)

    @property
    def latest(self) -> dict[int | None, Update]:
        """The last update that has come for each seat here, and for spectators under None."""
        return self._incoming.by_seat

    @property
    def clocks(self) -> dict[int, int]:
        """The whole seconds left, for each seat on the turn timer."""
        return {seat: max(0, ceil(due - time.monotonic())) for seat, due in self._deadlines.items()}

    def set_clocks(self, message: TableInfo | Update) -> None:
        self._deadlines = {int(seat): time.monotonic() + left for seat, left in message.get("time_left", {}).items()}

    def deliver(self, update: Update) -> None:
        shown, latest = self._incoming
        latest[update["seat"]] = update
        self.set_clocks(update)
        if update["seat"] == self.shown_seat:
            shown.append(update)
        steps = {latest[seat]["step"] for seat in (self.shown_seat, *self.info["yours"]) if seat in latest}
        if self.shown_seat in latest and len(steps) == 1:
            self.inbox.append(self._incoming)
            self._incoming = StepUpdates([], dict(latest))

    def show_other_seat(self) -> None:
        """Call this when `shown_seat` has changed with no word from the server."""
        if update := self.latest.get(self.shown_seat):
            self._incoming.shown.clear()
            self.deliver(update)

    def forget_updates(self) -> None:
        self.inbox.clear()
        self._incoming = StepUpdates([], {})

    def leave(self) -> None:  # noqa: B027
        """No screen shows this table any more."""

    def fetch_history(self, steps: int, then: Callable[[View, list[Event]], None]) -> None:  # noqa: B027
        """If it can, pass on the shown seat's first view, and the events of the first so many actions."""

    def idle(self) -> None:  # noqa: B027
        """Called on each frame in which the screen has nothing left to show."""

    @abstractmethod
    def act(self, seat: int, ask: int | None, action: str, failed: Callable[[], None]) -> None: ...

    @abstractmethod
    def undo(self, seat: int, ask: int | None, failed: Callable[[], None]) -> None: ...

    @abstractmethod
    def say(self, seat: int | None, to: int | None, what: str | ChatOffer) -> None: ...


class LocalFeed(TableFeed):
    """A game in this process. Unless a subclass says otherwise, it is only watched."""

    def __init__(self, game: str, names: Sequence[str], bot: str | None, yours: Sequence[int] = ()) -> None:
        """`bot` is the level shown for the seats that are not `yours`."""
        super().__init__(
            {
                "type": "table",
                "table": "",
                "game": game,
                "players": len(names),
                "seats": list(names),
                "yours": list(yours),
                "started": True,
                "finished": False,
                "from_record": False,
                "options": {},
                "locked": False,
                "bots": [None if seat in yours else bot for seat in range(len(names))],
                "away": [],
                "gone": [],
                "watchers": [],
                "creator": False,
                "record_seen": False,
                "tally": [0] * len(names),
                "rematch": None,
            }
        )

    def act(self, seat: int, ask: int | None, action: str, failed: Callable[[], None]) -> None:
        failed()

    def undo(self, seat: int, ask: int | None, failed: Callable[[], None]) -> None:
        failed()

    def say(self, seat: int | None, to: int | None, what: str | ChatOffer) -> None:
        line: ChatLine = {"seat": seat, "name": self.names[seat or 0], "to": to}
        if isinstance(what, str):
            line["text"] = what
        else:
            line["offer"] = what
        self.chat.append(line)
