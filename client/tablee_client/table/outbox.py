"""What a screen has sent for a seat, until the server has answered."""

from collections.abc import Sequence

from tablee.engine.game import Json
from tablee_client.network.table_feed import TableFeed


class Outbox:
    """`own` is always the latest update of the seat that acts."""

    def __init__(self, feed: TableFeed) -> None:
        self._feed = feed
        # The ask that has been answered, and the actions still to send after it.
        self._answered: object = None
        self._plan: list[str] = []

    @property
    def waiting(self) -> bool:
        return self._answered is not None

    def send(self, own: Json, actions: Sequence[str]) -> None:
        """Each action goes when the one before it has been accepted, if it is still legal."""
        self._plan = list(actions)
        self._follow_plan(own)

    def undo(self, own: Json) -> None:
        self._answered = own["ask"]
        self._feed.undo(own["seat"], own["ask"], self.clear)

    def notice(self, own: Json) -> None:
        if self.waiting and own["ask"] != self._answered:
            self._answered = None
            self._follow_plan(own)

    def clear(self) -> None:
        self._answered, self._plan = None, []

    def _follow_plan(self, own: Json) -> None:
        if self._plan and self._plan[0] in own["legal"]:
            self._answered = own["ask"]
            self._feed.act(own["seat"], own["ask"], self._plan.pop(0), self.clear)
        else:
            self._plan = []
