"""Sends an admin command to the running server or, if none runs, to one made in this process."""

import io
import socket
from collections.abc import Iterable
from pathlib import Path
from typing import cast

import msgspec
from twisted.internet.task import Clock

from tablee.protocol import framing, server_info, tls
from tablee.protocol.requests import Admin
from tablee.protocol.server_messages import AdminReply, ServerMessage
from tablee_server.server import Server
from tablee_server.storage.errors import StoreInUse
from tablee_server.storage.store import Store


class AdminError(Exception):
    pass


class _StoppedReactor(Clock):
    def callFromThread(self, *call: object) -> None:
        """No bot is started, since nobody is present."""


class _MemoryConnection(io.BytesIO):
    congested = False

    def disconnect(self) -> None:
        pass


def send_command(folder: Path, request: Admin) -> AdminReply:
    try:
        store = Store(folder)
    except StoreInUse:
        return _send_to_running_server(folder, request)
    try:
        reactor, connection = _StoppedReactor(), _MemoryConnection()
        server = Server(store, reactor)
        server.received(server.connected(connection, "127.0.0.1"), _encode(request, server.key))
        reactor.advance(0)
        server.stop()
        return _read_reply(connection.getvalue().splitlines())
    finally:
        store.close()


def _send_to_running_server(folder: Path, request: Admin) -> AdminReply:
    info = server_info.read(folder)
    if info is None:
        raise AdminError("the server is still starting: try again")
    with socket.create_connection(info.address, timeout=10) as connection:
        if info.certificate is None:
            return _exchange(connection, _encode(request, info.key))
        _exchange(connection, framing.encode({"type": "starttls"}), until="starttls")
        with tls.client_context().wrap_socket(connection) as encrypted:
            if tls.fingerprint(encrypted.getpeercert(binary_form=True) or b"") != info.certificate:
                raise AdminError(f"what answers at {info.address} is not this store's server")
            return _exchange(encrypted, _encode(request, info.key))


def _exchange(connection: socket.socket, line: bytes, until: str = "done") -> AdminReply:
    connection.sendall(line)
    with connection.makefile("rb") as lines:
        return _read_reply(lines, until)


def _encode(request: Admin, key: str) -> bytes:
    return framing.encode({**msgspec.to_builtins(request), "key": key})


def _read_reply(lines: Iterable[bytes], until: str = "done") -> AdminReply:
    for line in lines:
        message = cast(ServerMessage, framing.decode(line))
        if message["type"] == "error":
            raise AdminError(message["message"])
        if message["type"] == until:
            return cast(AdminReply, message)
    raise AdminError("the server closed the connection")
