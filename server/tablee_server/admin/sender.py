"""Sends an admin command to the running server or, if none runs, to one made in this process."""

import io
import socket
from collections.abc import Iterable
from pathlib import Path
from typing import cast

import msgspec
from twisted.internet.task import Clock

from tablee.protocol import framing, server_info
from tablee.protocol.requests import Admin
from tablee.protocol.server_messages import AdminReply, ServerMessage
from tablee_server.server import Server
from tablee_server.storage.store import Store, StoreInUse


class AdminError(Exception):
    pass


class _StoppedReactor(Clock):
    def callFromThread(self, *call: object) -> None:
        """No bot is started, since nobody is present."""


class _MemoryConnection(io.BytesIO):
    def disconnect(self) -> None:
        pass


def send_command(folder: Path, request: Admin) -> AdminReply:
    try:
        store = Store(folder)
    except StoreInUse:
        return _send_to_running_server(folder, request)
    try:
        server, connection = Server(store, _StoppedReactor()), _MemoryConnection()
        server.received(server.connected(connection, "127.0.0.1"), _encode(request, server.key))
        server.stop()
        return _read_reply(connection.getvalue().splitlines())
    finally:
        store.close()


def _send_to_running_server(folder: Path, request: Admin) -> AdminReply:
    info = server_info.read(folder)
    if info is None:
        raise AdminError("the server is still starting: try again")
    with socket.create_connection(info.address, timeout=10) as connection:
        connection.sendall(_encode(request, info.key))
        return _read_reply(connection.makefile("rb"))


def _encode(request: Admin, key: str) -> bytes:
    return framing.encode({**msgspec.to_builtins(request), "key": key})


def _read_reply(lines: Iterable[bytes]) -> AdminReply:
    for line in lines:
        message = cast(ServerMessage, framing.decode(line))
        if message["type"] == "error":
            raise AdminError(message["message"])
        if message["type"] == "done":
            return message
    raise AdminError("the server closed the connection")
