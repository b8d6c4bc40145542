"""A table on a server."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from tablee.engine.game import Json
from tablee_client.network.errors import Problem
from tablee_client.network.table_feed import TableFeed

if TYPE_CHECKING:
    from tablee_client.network.server_link import ServerLink


class RemoteTable(TableFeed):
    def __init__(self, link: "ServerLink", info: Json) -> None:
        super().__init__(info)
        self.link = link
        self.id: str = info["table"]
        self.password: str | None = None
        self.closed = False
        # The latest `hint` message.
        self.hint: Json | None = None
        self._attended = False

    @property
    def connected(self) -> bool:
        return self.link.open

    def request(self, kind: str, then: Callable[[Json], object] | None = None, **fields: Any) -> None:
        self.link.request(kind, then, table=self.id, **fields)

    def attend(self) -> None:
        """A screen shows this table from now on."""
        self._attended = True
        self.inbox.clear()
        self.latest.clear()
        self._bookmark(opened=True)
        self._ask_for_updates()

    def reconnected(self) -> None:
        if self._attended:
            self._ask_for_updates()
        elif self.info["started"]:
            # Saying hello makes a player present at all their tables, and the others would wait for nothing.
            self.leave()

    def leave(self) -> None:
        self._attended = False
        self.link.request("leave", failed=lambda problem: None, table=self.id)

    def act(self, seat: int, ask: object, action: str, failed: Callable[[], None]) -> None:
        self._move("act", failed, seat=seat, ask=ask, action=action)

    def undo(self, seat: int, ask: object, failed: Callable[[], None]) -> None:
        self._move("undo", failed, seat=seat, ask=ask)

    def ask_for_hint(self, seat: int, ask: object, failed: Callable[[], None]) -> None:
        self.hint = None
        self._move("hint", failed, seat=seat, ask=ask)

    def say(self, seat: int | None, to: int | None, **what: Any) -> None:
        self.request("say", seat=seat, to=to, **what)

    def receive(self, message: Json) -> None:
        match message["type"]:
            case "table":
                self.info = message
                self.set_clocks(message)
                self._bookmark()
                self.link.downloader.notice(message)
            case "update" if self._attended:
                self.deliver(message)
            case "hint":
                self.hint = message
            case "talk":
                self.talk = message["lines"]
            case "said":
                self.talk.append(message)
            case "closed":
                self.closed = True
                self.link.profile.forget(self.link.server, self.id)

    def _ask_for_updates(self) -> None:
        def gone(problem: Problem) -> None:
            if problem.code != "lost":
                self.closed = True
                self.link.on_problem(problem)

        if self.info["yours"]:
            self.link.request("resume", failed=gone, table=self.id)
        self.link.request("watch", failed=gone, table=self.id, password=self.password)

    def _move(self, kind: str, failed: Callable[[], None], **fields: Any) -> None:
        def refused(problem: Problem) -> None:
            failed()
            if problem.code not in ("stale_ask", "lost"):
                self.link.on_problem(problem)

        self.link.request(kind, failed=refused, table=self.id, **fields)

    def _bookmark(self, opened: bool = False) -> None:
        link, info = self.link, self.info
        if info["started"] and info["yours"] and not info["finished"]:
            link.profile.mark(link.locator.where, link.server, info, opened)
        elif info["started"] and not info["yours"]:
            # A finished game keeps its mark until its record is stored, so that Continue leads back to its server.
            link.profile.unmark(link.server, self.id)
