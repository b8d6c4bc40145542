"""The output of one connection that its socket has not yet taken."""

from collections import deque
from collections.abc import Callable
from typing import Any

from tablee_server.network.address_buffers import AddressBuffers

# The most that is encrypted and sent in one turn of the reactor.
_PIECE_BYTES = 2**15
# Smaller writes are gathered, since each object in the queue takes memory of its own.
_SMALL_BYTES = 2**10


class SendQueue:
    """A pull producer: the transport asks for the next piece when it has sent all that it holds."""

    def __init__(self, transport: Any, buffers: AddressBuffers) -> None:
        self._transport, self._buffers = transport, buffers
        # Takes each piece of plain text, and passes it to `write_raw`, encrypted if need be.
        self.encode: Callable[[bytes], None] = self.write_raw
        self._queue: deque[bytes] = deque()
        self._sent_of_first = self._waiting_bytes = 0
        self._when_empty: Callable[[], None] | None = None
        self._closed = False
        # Whether the transport holds anything.
        self.congested = False
        transport.registerProducer(self, False)

    def write(self, data: bytes) -> None:
        if self._closed:
            return
        if not self.congested and len(data) <= _PIECE_BYTES:
            self.encode(data)
            return
        if len(self._queue) > 1 and len(self._queue[-1]) + len(data) < _SMALL_BYTES:
            self._forget(last := self._queue.pop())
            data = last + data
        self._queue.append(data)
        self._waiting_bytes += len(data)
        self._buffers.congested[self] = (lambda: self._waiting_bytes), self.abort
        self._buffers.hold(data)
        if not self.congested:
            self.resumeProducing()

    def write_raw(self, data: bytes) -> None:
        if not self.congested and not self._queue and self._transport.connected:
            # Sending at once spares the reactor a turn, and two system calls, for each message.
            sent = self._transport.writeSomeData(data)
            if sent == len(data):
                return
            # If this was an error, the transport meets it again and ends the connection.
            data = data[sent:] if isinstance(sent, int) else data
        self.congested = True
        self._transport.write(data)

    def when_empty(self, call: Callable[[], None]) -> None:
        if self._queue:
            self._when_empty = call
        else:
            call()

    def abort(self) -> None:
        self.stopProducing()
        self._transport.abortConnection()

    def resumeProducing(self) -> None:
        self.congested = False
        if self._queue:
            self.encode(self._next_piece())
        if not self._queue:
            self._buffers.congested.pop(self, None)
            call, self._when_empty = self._when_empty, None
            if call:
                call()

    def stopProducing(self) -> None:
        self._closed = True
        self._buffers.congested.pop(self, None)
        while self._queue:
            self._forget(self._queue.pop())

    def _next_piece(self) -> bytes:
        piece = b""
        while self._queue and len(piece) < _PIECE_BYTES:
            start, self._sent_of_first = self._sent_of_first, self._sent_of_first + _PIECE_BYTES
            piece += self._queue[0][start : self._sent_of_first]
            if self._sent_of_first >= len(self._queue[0]):
                self._sent_of_first = 0
                self._forget(self._queue.popleft())
        return piece

    def _forget(self, data: bytes) -> None:
        self._waiting_bytes -= len(data)
        self._buffers.release(data)
