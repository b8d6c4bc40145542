"""The ports on which the server listens."""

import socket
import ssl
from contextlib import suppress
from typing import Any
from weakref import WeakValueDictionary

from twisted.internet import tcp
from twisted.internet.error import CannotListenError
from twisted.internet.protocol import Factory
from twisted.internet.selectreactor import SelectReactor

from tablee.protocol import limits
from tablee_server.network.address_buffers import AddressBuffers
from tablee_server.network.connection import Connection
from tablee_server.server import Server

ALL_ADDRESSES = "0.0.0.0"
_LISTEN_QUEUE = 512
# How many connections past the limit may stay open to be told so, under select().
_MAX_BEING_REFUSED = 24


class _ConnectionFactory(Factory):
    noisy = False

    def __init__(self, server: Server, reactor: Any, tls: ssl.SSLContext) -> None:
        self._server = server
        self._reactor = reactor
        self._tls = tls
        self._buffers: WeakValueDictionary[str, AddressBuffers] = WeakValueDictionary()
        self._uses_select = isinstance(reactor, SelectReactor)
        if self._uses_select:
            server.max_connections = limits.CONNECTIONS_WITH_SELECT

    def buildProtocol(self, addr: Any) -> Connection | None:
        # With one socket too many, select() would fail for all of them.
        if self._uses_select and self._server.connections >= self._server.max_connections + _MAX_BEING_REFUSED:
            return None
        address = addr.host.removeprefix("::ffff:")
        buffers = self._buffers.setdefault(address, AddressBuffers())
        return Connection(self._server, self._reactor, self._tls, address, buffers)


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
