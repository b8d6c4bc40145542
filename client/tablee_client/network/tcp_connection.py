"""One TCP connection, as a stream of messages."""

from collections.abc import Callable, Mapping
from typing import Any, cast

from twisted.internet import error
from twisted.internet.defer import CancelledError
from twisted.internet.endpoints import HostnameEndpoint, connectProtocol
from twisted.protocols.basic import LineOnlyReceiver

from tablee.protocol import framing, limits
from tablee.protocol.address import Address
from tablee.protocol.server_messages import ServerMessage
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

    async def connect(self, reactor: Any, address: Address) -> None:
        """May raise Problem."""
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

    def send(self, message: Mapping[str, object]) -> None:
        self.transport.write(framing.encode(message))

    def close(self, at_once: bool = False) -> None:
        if self.transport:
            (self.transport.abortConnection if at_once else self.transport.loseConnection)()

    def lineReceived(self, line: bytes) -> None:
        try:
            message = framing.decode(line)
        except framing.Refusal:
            self.close(at_once=True)
            return
        if "type" in message:
            self._on_message(self, cast(ServerMessage, message))

    def connectionLost(self, reason: object = None) -> None:
        self._on_lost(self)
