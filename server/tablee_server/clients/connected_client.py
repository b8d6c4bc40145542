"""One connected client: who it is, its tables and its rate limits."""

from collections.abc import Callable
from typing import Protocol

from tablee.protocol import limits
from tablee.protocol.framing import Refusal
from tablee_server.clients.token_bucket import TokenBucket
from tablee_server.storage.store import Person


class Connection(Protocol):
    def write(self, data: bytes, /) -> object: ...

    def disconnect(self) -> None: ...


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
        # It has asked in `hello` for only the changes in its views.
        self.wants_changes = False
        self.message_limit = TokenBucket(limits.MESSAGE_RATE, now)
        # Whether its latest request was sent without waiting for the reply to the one before.
        self.pipelined = False
        self.chat_limit = TokenBucket(limits.CHAT_RATE, now)
        # The ids of the tables at which it is present.
        self.tables: set[str] = set()

    def charge(self, cost: int) -> None:
        """Count the latest request as so many messages, if it was pipelined."""
        if self.pipelined:
            self.message_limit.spend(cost)

    @property
    def me(self) -> Person:
        if self.person is None:
            raise Refusal("hello_first", "say hello first")
        return self.person
