"""One connection, as the server's rules see it."""

from typing import Protocol

from tablee.protocol import limits
from tablee.protocol.framing import Refusal
from tablee_server.clock import Allowance
from tablee_server.store import Person


class Line(Protocol):
    def write(self, data: bytes, /) -> object: ...

    def hang_up(self) -> None: ...


class Client:
    def __init__(self, line: Line, address: str, now: float) -> None:
        self.line = line
        self.address = address
        self.person: Person | None = None
        self.last_heard = now
        self.closed = False
        # It has sent a right `keep`, so it is the host's own and needs no server password.
        self.has_key = False
        self.messages = Allowance(limits.MESSAGE_RATE, now)
        # Whether its latest request waited for the reply to the one before.
        self.patient = True
        self.chat = Allowance(limits.CHAT_RATE, now)
        # The ids of the tables at which it is present.
        self.tables: set[str] = set()

    def charge(self, cost: int) -> None:
        """Count the latest request as so many messages, unless it waited its turn."""
        if not self.patient:
            self.messages.spend(cost)

    @property
    def me(self) -> Person:
        if self.person is None:
            raise Refusal("hello_first", "say hello first")
        return self.person
