"""One connected client: who it is, its tables, and the work that waits for its turn."""

from collections import deque
from collections.abc import Callable, Hashable
from typing import Any, Protocol, TypeVar

from msgspec import Struct

from tablee.protocol import limits
from tablee.protocol.framing import Refusal
from tablee.system.token_bucket import TokenBucket
from tablee_server.storage.store import Person
from tablee_server.tables.slices import Sliced, advance
from tablee_server.tables.table import Table

T = TypeVar("T")


class Connection(Protocol):
    @property
    def congested(self) -> bool:
        """Whether earlier output is still waiting for the client to read it."""

    def write(self, data: bytes, /) -> object: ...

    def disconnect(self) -> None: ...


class Work(Struct, frozen=True):
    run: Callable[[], None]
    # A ping or a move, for which a person is likely to be waiting.
    urgent: bool = False


class Client:
    def __init__(self, connection: Connection, address: str, now: float) -> None:
        self.connection = connection
        self.address = address
        self.person: Person | None = None
        self.last_heard = now
        self.closed = False
        # Turns its connection to TLS. None if that cannot be done, or has been.
        self.start_tls: Callable[[], None] | None = None
        # From the moment at which its `starttls` is accepted.
        self.encrypted = False
        # It has sent `keep` with the server's key, so it needs no server password.
        self.has_key = False
        # It has the key, or has given the admin password.
        self.organiser = False
        # It has asked in `hello` for only the changes in its views.
        self.wants_changes = False
        # It has asked in `hello` that bots seal their orders after its own.
        self.bargains = False
        self.message_limit = TokenBucket(limits.MESSAGE_RATE, now)
        # The ids of the tables at which it is present.
        self.tables: set[str] = set()
        # Its requests, and what is left of them, in order.
        self.work: deque[Work] = deque()
        # News that it has yet to be sent. Each is built only then, so that many changes make one message.
        self.notices: dict[Hashable, Callable[[], None]] = {}
        # The long work of its present request.
        self.unfinished: Sliced[Any] | None = None
        # The scheduler's: its place in the queue, and when its last turn ended, both in seconds of work.
        self.queued_at: float | None = None
        self.served_until = 0.0

    def in_slices(self, begin: Callable[[], Sliced[T]]) -> T:
        """Raises Unfinished until the work is done. When the request is tried again, the same work goes on."""
        work: Sliced[T] = self.unfinished or begin()
        self.unfinished = work
        result = advance(work)
        self.unfinished = None
        return result

    def check_creator(self, table: Table) -> None:
        """An organiser may do whatever a table's creator may."""
        if table.meta.creator != self.me.id and not self.organiser:
            raise Refusal("not_creator", "only the table's creator may do that")

    def check_organiser(self) -> None:
        if not self.organiser:
            raise Refusal("not_organiser", "only the lobby's organiser may do that")

    @property
    def me(self) -> Person:
        if self.person is None:
            raise Refusal("hello_first", "say hello first")
        return self.person
