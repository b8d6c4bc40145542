"""One client's socket. It is read only as fast as the client's turns come."""

import ssl
from collections.abc import Callable
from typing import Any

from twisted.internet.interfaces import IHalfCloseableProtocol
from twisted.internet.protocol import Protocol
from zope.interface import implementer  # type: ignore[import-untyped]

from tablee.protocol import limits
from tablee.protocol.framing import Refusal
from tablee_server.clients.connected_client import Work
from tablee_server.network.address_buffers import LONG_LINE_BYTES, AddressBuffers
from tablee_server.network.encryption import Encryption
from tablee_server.network.send_queue import SendQueue
from tablee_server.server import Server

_CLOSE_SECONDS = 2
# The most that is decrypted in one turn, and the most that is read without waiting for one.
_PIECE_BYTES = 2**14
_SMALL_BYTES = 512


@implementer(IHalfCloseableProtocol)
class Connection(Protocol):
    transport: Any
    write: Callable[[bytes], None]

    def __init__(
        self, server: Server, reactor: Any, tls: ssl.SSLContext, address: str, buffers: AddressBuffers
    ) -> None:
        self._server, self._reactor, self._tls = server, reactor, tls
        self._address, self._buffers = address, buffers
        self._encryption: Encryption | None = None
        # What has come from the socket, and the plain text that has been taken from it.
        self._raw, self._text = bytearray(), bytearray()
        # Whether a turn is booked to read on, or a slot for a long line is awaited.
        self._reading = False
        self._paused = self._ended = self._has_slot = False

    @property
    def congested(self) -> bool:
        return self._output.congested

    def connectionMade(self) -> None:
        self.transport.setTcpNoDelay(True)
        self._output = SendQueue(self.transport, self._buffers)
        self.write = self._output.write
        self._client = self._server.connected(self, self._address, self._start_tls)

    def connectionLost(self, reason: object = None) -> None:
        if self._encryption:
            self._encryption.cancel_deadline()
        self._output.stopProducing()
        self._server.disconnected(self._client)
        self._buffers.release_slot(self)

    def readConnectionLost(self) -> None:
        """A client that has finished sending, as a pipe into `nc` does, still gets its replies."""
        self._ended = True
        if self._client.closed:
            self._reactor.callLater(0, self._output.when_empty, self._close)
        elif not self._reading:
            self._read_in_turn()

    def writeConnectionLost(self) -> None:
        pass

    def dataReceived(self, data: bytes) -> None:
        if self._client.closed:
            return
        self._raw += data
        if not self._reading:
            if len(data) <= _SMALL_BYTES and not self._client.work:
                self._read()
            else:
                self._read_in_turn()
        if len(self._raw) > _PIECE_BYTES and not self._paused:
            self._paused = True
            self.transport.pauseProducing()

    def disconnect(self) -> None:
        if self.transport.connected:
            self._reactor.callLater(_CLOSE_SECONDS, self._output.abort)
            self._discard_input()
            self._output.when_empty(self._close)

    def _read_in_turn(self) -> None:
        self._reading = True
        urgent = len(self._raw) + len(self._text) <= _SMALL_BYTES
        self._server.context.scheduler.add(self._client, Work(self._read, urgent))

    def _read(self) -> None:
        """Pass on one line at most. The client's earlier requests have all been handled."""
        self._reading = False
        if self._client.closed:
            return
        if self._raw and b"\n" not in self._text:
            piece = bytes(self._raw[:_PIECE_BYTES])
            del self._raw[:_PIECE_BYTES]
            self._text += self._encryption.receive(piece) if self._encryption else piece
        end = self._text.find(b"\n")
        length = len(self._text) if end < 0 else end
        if length > limits.LINE_BYTES:
            self._server.drop(self._client, Refusal("line_too_long", f"a line holds at most {limits.LINE_BYTES} bytes"))
            return
        if length > LONG_LINE_BYTES:
            self._has_slot = True
            if not self._buffers.take_slot(self, self._read_in_turn):
                self._reading = True
                return
        if end >= 0:
            self._pass_on(end)
        if self._raw or self._text.find(b"\n") >= 0:
            self._read_in_turn()
        elif self._ended or (self._encryption and self._encryption.ended):
            self._server.context.scheduler.add(self._client, Work(self._finish))
        else:
            self._resume_input()

    def _pass_on(self, end: int) -> None:
        line = bytes(self._text[:end])
        del self._text[: end + 1]
        self._server.received(self._client, line)
        if self._has_slot:
            self._has_slot = False
            self._server.context.scheduler.add(self._client, Work(lambda: self._buffers.release_slot(self), True))

    def _start_tls(self) -> None:
        # Whoever sits on the network could have added what came in the clear behind `starttls`.
        self._discard_input()
        if self._output.congested:
            # Clear text that is still waiting would be sent encrypted. No client that awaits the reply gets here.
            self._output.abort()
            return
        self._encryption = Encryption(self._tls, self._reactor, self._output.write_raw, self._output.abort)
        self._output.encode = self._encryption.send

    def _discard_input(self) -> None:
        self._raw.clear()
        self._text.clear()
        self._resume_input()

    def _resume_input(self) -> None:
        if self._paused and not self._ended:
            self._paused = False
            self.transport.resumeProducing()

    def _finish(self) -> None:
        """The client sends no more. The last replies go out with the next commit."""
        if not self._client.closed:
            self._client.closed = True
            self._reactor.callLater(0, self._output.when_empty, self._close)

    def _close(self) -> None:
        if not self.transport.connected:
            return
        if self._encryption:
            self._encryption.close()
        self.transport.unregisterProducer()
        if self._ended:
            self.transport.loseConnection()
        else:
            # Closing both ways while data still comes in would reset the connection, and lose the last message.
            self.transport.loseWriteConnection()
            self._reactor.callLater(_CLOSE_SECONDS, self._output.abort)
