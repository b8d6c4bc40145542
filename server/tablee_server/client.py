"""One connection, as the server's rules see it."""

from typing import Protocol

from tablee.protocol import limits
from tablee.protocol.wire import Refusal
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
        self.messages = Allowance(limits.MESSAGE_RATE, now)
        self.chat = Allowance(limits.CHAT_RATE, now)
        # The ids of the tables at which it is present.
        self.tables: set[str] = set()

    @property
    def me(self) -> Person:
        if self.person is None:
            raise Refusal("hello_first", "say hello first")
        return self.person
