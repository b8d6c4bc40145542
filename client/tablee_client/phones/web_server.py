"""Serves the page, its sprites and its WebSocket, and nothing else."""

import gzip
import re
from collections import defaultdict
from functools import lru_cache, partial
from typing import Any

from twisted.internet.error import CannotListenError
from twisted.protocols.policies import ProtocolWrapper, WrappingFactory
from twisted.web.resource import Resource
from twisted.web.server import Request, Site
from twisted.web.websocket import WebSocketResource
from wsproto.utilities import ProtocolError

from tablee.protocol.address import loopback_only
from tablee.system.token_bucket import TokenBucket
from tablee_assets import ROOT
from tablee_client.phones.connection import SILENT_SECONDS, Connection, Phones
from tablee_client.stage import sprites

_FILES = {"/page.js": "text/javascript", "/drawing.js": "text/javascript", "/page.css": "text/css"}
_PAGE = re.compile(r"/[A-Za-z0-9]{0,12}/?")
_SPRITE = re.compile(r"/sprites/([a-z0-9/-]+)\.svg(?:\?tint=([0-9a-f]{6}))?")
# A site on the internet can point its own name at this machine, but can have none of these.
_LOCAL_HOST = re.compile(r"([0-9.]+|[\w-]+|[\w.-]+\.(local|localhost|lan|internal|home\.arpa|test))(:\d+)?")
_POLICY = "default-src 'self'; img-src 'self' data:; connect-src 'self' ws://{host}; frame-ancestors 'none'"
# Each is so many at once, and then so many a second.
_GUESS_RATE = (5, 0.1)
_BYTE_RATE = (65_536, 16_384.0)
_MOST_CONNECTIONS, _MOST_FROM_ONE_ADDRESS = 200, 64


class WebServer:
    def __init__(self, reactor: Any, phones: Phones, port: int) -> None:
        """It takes any port if that one is not free. May raise OSError."""
        site = Site(_Root(reactor, phones), _Request, timeout=SILENT_SECONDS, reactor=reactor)
        self._factory = _LimitedFactory(site, reactor)
        listen = partial(reactor.listenTCP, factory=self._factory, interface="127.0.0.1" if loopback_only() else "")
        try:
            self._listener = listen(port)
        except CannotListenError:
            try:
                self._listener = listen(0)
            except CannotListenError as error:
                raise error.socketError from error
        self.port: int = self._listener.getHost().port

    def close(self) -> None:
        self._listener.stopListening()
        for protocol in list(self._factory.protocols):
            protocol.abortConnection()


class _Root(Resource):
    isLeaf = True

    def __init__(self, reactor: Any, phones: Phones) -> None:
        super().__init__()
        self._reactor, self._phones = reactor, phones
        self._guesses: dict[str, TokenBucket] = defaultdict(lambda: TokenBucket(_GUESS_RATE, reactor.seconds()))

    def render_GET(self, request: Any) -> bytes | int:
        host, origin, path = _header(request, b"host"), _header(request, b"origin"), request.path.decode("latin-1")
        if not _LOCAL_HOST.fullmatch(host) or (origin and origin != f"http://{host}"):
            return _refuse(request, 403)
        if path == "/socket":
            return WebSocketResource(self).render_GET(request)
        if (found := _SPRITE.fullmatch(request.uri.decode("latin-1"))) and sprites.exists(found[1]):
            kind, content = "image/svg+xml", _sprite(found[1], found[2])
            request.setHeader(b"cache-control", b"max-age=86400")
        elif path in _FILES or _PAGE.fullmatch(path):
            # Every code gets the same page, so only the socket can tell the right one.
            kind, content = _FILES.get(path, "text/html"), _file(path[1:] if path in _FILES else "index.html")
            request.setHeader(b"cache-control", b"no-cache")
        else:
            return _refuse(request, 404)
        request.setHeader("content-type", f"{kind}; charset=utf-8")
        request.setHeader("content-security-policy", _POLICY.format(host=host))
        request.setHeader("x-content-type-options", "nosniff")
        if "gzip" not in _header(request, b"accept-encoding"):
            return gzip.decompress(content)
        request.setHeader("content-encoding", "gzip")
        return content

    def buildProtocol(self, request: Any) -> Connection:
        guesses = self._guesses[request.getClientAddress().host]
        return Connection(self._reactor, self._phones, guesses, request.transport.abortConnection)


class _Request(Request):
    def gotLength(self, length: int | None) -> None:
        """No request has a body, so none is kept."""
        super().gotLength(0)

    def handleContentChunk(self, data: bytes) -> None:
        self.loseConnection()


class _LimitedProtocol(ProtocolWrapper):
    def __init__(self, factory: Any, wrapped: Any) -> None:
        super().__init__(factory, wrapped)
        self._bytes, self._reactor = TokenBucket(_BYTE_RATE, factory.reactor.seconds()), factory.reactor

    def dataReceived(self, data: bytes) -> None:
        try:
            if self._bytes.take(self._reactor.seconds(), len(data)):
                super().dataReceived(data)
                return
        except ProtocolError:
            pass
        self.abortConnection()


class _LimitedFactory(WrappingFactory):
    protocol = _LimitedProtocol

    def __init__(self, site: Site, reactor: Any) -> None:
        super().__init__(site)
        self.reactor = reactor

    def buildProtocol(self, addr: Any) -> Any:
        hosts = [each.getPeer().host for each in self.protocols]
        if len(hosts) >= _MOST_CONNECTIONS or hosts.count(addr.host) >= _MOST_FROM_ONE_ADDRESS:
            return None
        return super().buildProtocol(addr)


def _header(request: Any, name: bytes) -> str:
    return str((request.getHeader(name) or b"").decode("latin-1"))


def _refuse(request: Any, code: int) -> bytes:
    request.setResponseCode(code)
    return b""


@lru_cache(8)
def _file(name: str) -> bytes:
    return gzip.compress((ROOT / "phone" / name).read_bytes())


@lru_cache(256)
def _sprite(name: str, tint: str | None) -> bytes:
    return gzip.compress(sprites.tinted(name, tint and f"#{tint}").encode(), 3)
