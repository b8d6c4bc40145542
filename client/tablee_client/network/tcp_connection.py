"""One TCP connection, as a stream of messages."""

import ssl
from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import Any, cast

from twisted.internet import error
from twisted.internet.defer import CancelledError
from twisted.protocols.basic import LineOnlyReceiver

from tablee.protocol import framing, limits
from tablee.protocol.address import Address
from tablee.protocol.server_messages import ServerMessage
from tablee.protocol.tls import TlsSession, client_context
from tablee_client.network.errors import NetworkError

CONNECT_SECONDS = 6


class TcpConnection(LineOnlyReceiver):
    delimiter = b"\n"
    MAX_LENGTH = limits.LINE_BYTES
    transport: Any

    def __init__(
        self, on_message: Callable[["TcpConnection", ServerMessage], None], on_lost: Callable[["TcpConnection"], None]
    ) -> None:
        self._on_message = on_message
        self._on_lost = on_lost
        self._tls: TlsSession | None = None
        self._on_encrypted: Callable[[str], None] | None = None
        # Whether the lines now being read came in the clear.
        self._reading_clear = True

    async def connect(self, reactor: Any, address: Address) -> None:
        """May raise Problem."""
        # Only now, since it would slow every launch.
        from twisted.internet.endpoints import HostnameEndpoint, connectProtocol

        endpoint = HostnameEndpoint(reactor, address.host, address.port, timeout=CONNECT_SECONDS)
        try:
            await connectProtocol(endpoint, self)  # type: ignore[no-untyped-call]
        except error.ConnectionRefusedError:
            raise NetworkError("refused", address) from None
        except (error.DNSLookupError, ValueError):
            raise NetworkError("unknown_host", address.host) from None
        except error.ConnectingCancelledError:
            raise CancelledError from None
        except (error.ConnectError, OSError):
            raise NetworkError("no_answer", address) from None

    def connectionMade(self) -> None:
        self.transport.setTcpNoDelay(True)

    def start_tls(self, then: Callable[[str], None]) -> None:
        """Call this on the server's `starttls`. `then` gets the fingerprint of its certificate."""
        self._buffer, self._on_encrypted = b"", then
        self._tls = TlsSession(client_context(), self.transport.write)

    def send(self, message: Mapping[str, object]) -> None:
        if self._tls is None:
            self.transport.write(framing.encode(message))
        elif self._tls.established:
            with suppress(ssl.SSLError):
                self._tls.send(framing.encode(message))

    def dataReceived(self, data: bytes) -> None:
        if self._tls:
            self._reading_clear = False
            try:
                data = self._tls.receive(data)
            except ssl.SSLError:
                self.close(at_once=True)
                return
            if self._tls.established and (then := self._on_encrypted):
                self._on_encrypted = None
                then(self._tls.server_fingerprint)
        super().dataReceived(data)  # type: ignore[no-untyped-call]

    def close(self, at_once: bool = False) -> None:
        if self.transport:
            (self.transport.abortConnection if at_once else self.transport.loseConnection)()

    def lineReceived(self, line: bytes) -> None:
        if self._tls and self._reading_clear:
            # Whoever sits on the network could have added it behind `starttls`.
            return
        try:
            message = framing.decode(line)
        except framing.Refusal:
            self.close(at_once=True)
            return
        if "type" in message:
            self._on_message(self, cast(ServerMessage, message))

    def connectionLost(self, reason: object = None) -> None:
        self._on_lost(self)
