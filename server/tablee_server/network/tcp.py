"""The server's sockets."""

import socket
import ssl
from contextlib import suppress
from typing import Any

from twisted.internet import tcp
from twisted.internet.error import CannotListenError
from twisted.internet.interfaces import IHalfCloseableProtocol
from twisted.internet.protocol import Factory
from twisted.internet.selectreactor import SelectReactor
from twisted.protocols.basic import LineOnlyReceiver
from zope.interface import implementer  # type: ignore[import-untyped]

from tablee.protocol import limits
from tablee.protocol.framing import Refusal
from tablee_server.network.encryption import Encryption
from tablee_server.server import Server

ALL_ADDRESSES = "0.0.0.0"
_CLOSE_SECONDS = 2
_LISTEN_QUEUE = 512
# How many connections past the limit may stay open to be told so, under select().
_MAX_BEING_REFUSED = 24


@implementer(IHalfCloseableProtocol)
class _Connection(LineOnlyReceiver):
    delimiter = b"\n"
    MAX_LENGTH = limits.LINE_BYTES
    transport: Any

    def __init__(self, server: Server, reactor: Any, tls: ssl.SSLContext) -> None:
        self._server = server
        self._reactor = reactor
        self._tls = tls
        self._encryption: Encryption | None = None
        # Whether the lines now being read came in the clear.
        self._reading_clear = True
        # Bytes written since the socket was last full, or None while nothing waits to be sent.
        self._backlog: int | None = None

    def connectionMade(self) -> None:
        self.transport.setTcpNoDelay(True)
        # A producer that does not stream is told whenever the transport has sent all that it holds.
        self.transport.registerProducer(self, False)
        address = self.transport.getPeer().host.removeprefix("::ffff:")
        self._client = self._server.connected(self, address, self._start_tls)

    def connectionLost(self, reason: object = None) -> None:
        if self._encryption:
            self._encryption.cancel_deadline()
        self._server.disconnected(self._client)

    def readConnectionLost(self) -> None:
        """A client that has finished sending, as a pipe into `nc` does, still gets the replies that are ready."""
        self.transport.unregisterProducer()
        self.transport.loseConnection()

    def writeConnectionLost(self) -> None:
        pass

    def dataReceived(self, data: bytes) -> None:
        if self._client.closed:
            return
        if self._encryption:
            self._reading_clear = False
            data = self._encryption.receive(data)
        super().dataReceived(data)  # type: ignore[no-untyped-call]
        if self._encryption and self._encryption.ended:
            # After the commit that sends the last replies.
            self._client.closed = True
            self._reactor.callLater(0, self.disconnect)

    def lineReceived(self, line: bytes) -> None:
        # Whoever sits on the network could have added what came in the clear behind `starttls`.
        if not (self._encryption and self._reading_clear):
            self._server.received(self._client, line)

    def lineLengthExceeded(self, line: bytes) -> None:
        self._server.drop(self._client, Refusal("line_too_long", f"a line holds at most {limits.LINE_BYTES} bytes"))

    def _start_tls(self) -> None:
        self._buffer = b""
        self._encryption = Encryption(self._tls, self._reactor, self._write_raw, self.transport.abortConnection)

    def write(self, data: bytes) -> None:
        if self._encryption:
            self._encryption.send(data)
        else:
            self._write_raw(data)

    def _write_raw(self, data: bytes) -> None:
        if self._backlog is None and self.transport.connected:
            # Sending at once spares the reactor a turn, and two system calls, for each message.
            sent = self.transport.writeSomeData(data)
            if sent == len(data):
                return
            # If this was an error, the transport meets it again and ends the connection.
            data, self._backlog = data[sent:] if isinstance(sent, int) else data, 0
        elif self._backlog is not None:
            self._backlog += len(data)
            if self._backlog > limits.BACKLOG_BYTES:
                self.transport.abortConnection()
                return
        self.transport.write(data)

    def disconnect(self) -> None:
        if self.transport.connected:
            if self._encryption:
                self._encryption.close()
            self.transport.unregisterProducer()
            # Closing both ways while data still comes in would reset the connection, and lose the last message.
            self.transport.loseWriteConnection()
            self._reactor.callLater(_CLOSE_SECONDS, self.transport.abortConnection)

    def resumeProducing(self) -> None:
        self._backlog = None

    def stopProducing(self) -> None:
        pass


class _ConnectionFactory(Factory):
    noisy = False

    def __init__(self, server: Server, reactor: Any, tls: ssl.SSLContext) -> None:
        self._server = server
        self._reactor = reactor
        self._tls = tls
        self._uses_select = isinstance(reactor, SelectReactor)
        if self._uses_select:
            server.max_connections = limits.CONNECTIONS_WITH_SELECT

    def buildProtocol(self, addr: object) -> _Connection | None:
        # With one socket too many, select() would fail for all of them.
        if self._uses_select and self._server.connections >= self._server.max_connections + _MAX_BEING_REFUSED:
            return None
        return _Connection(self._server, self._reactor, self._tls)


class _Ipv6Port(tcp.Port):
    def createInternetSocket(self) -> socket.socket:
        opened: socket.socket = super().createInternetSocket()  # type: ignore[no-untyped-call]
        opened.setsockopt(socket.IPPROTO_IPV6, socket.IPV6_V6ONLY, 1)
        return opened


def listen(server: Server, reactor: Any, host: str, port: int, tls: ssl.SSLContext) -> int:
    """Start listening, and return the port. May raise CannotListenError."""
    factory: Any = _ConnectionFactory(server, reactor, tls)
    bound: int = reactor.listenTCP(port, factory, _LISTEN_QUEUE, host).getHost().port
    if host == ALL_ADDRESSES:
        # IPv6 is optional: some machines have none.
        with suppress(CannotListenError):
            _Ipv6Port(bound, factory, _LISTEN_QUEUE, "::", reactor).startListening()
    return bound
