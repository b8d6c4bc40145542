"""Finds where to connect: an address, or a server of our own that is started when needed."""

import os
import sqlite3
import subprocess
import tempfile
from contextlib import closing
from pathlib import Path
from typing import IO, Any, Protocol

from twisted.internet.task import deferLater

from tablee.protocol import server_info
from tablee.protocol.address import Address, is_loopback, loopback_only
from tablee.protocol.folder_lock import take_lock
from tablee.system.files import make_private_folder
from tablee.system.processes import NO_CONSOLE, module_command
from tablee_client.network.errors import NetworkError
from tablee_client.network.lan_discovery import LanDiscovery

COUCH, HOST = "couch", "host"
_POLL_SECONDS = 0.03
_START_SECONDS = 30
_BROWSE_SECONDS = 1
_OWN_SERVER_TRIES = 4


class ServerLocator(Protocol):
    where: str
    # The key by which a window keeps its own server running.
    key: str | None
    # The id of the server that is looked for, if it is known, and the fingerprint that our own server must show.
    server: str | None
    certificate: str | None

    async def find(self, reactor: Any) -> Address:
        """Where to connect now. May raise Problem."""

    def has_more(self) -> bool:
        """Whether a first connection that has failed is worth another try."""

    def reached(self, server: str) -> None: ...


class RemoteServer:
    """A server that is known by its id is followed to wherever the LAN says that it now is."""

    key: str | None = None
    certificate: str | None = None

    def __init__(self, address: Address, discovery: LanDiscovery, server: str | None = None) -> None:
        self.where = str(address)
        self.server = server
        self._address = address
        self._discovery = discovery
        self._tried: list[Address] = []

    async def find(self, reactor: Any) -> Address:
        if self.server:
            self._discovery.start()
            for _ in range(int(_BROWSE_SECONDS / _POLL_SECONDS) * self._discovery.active):
                if self.server not in self._discovery.lobbies:
                    await deferLater(reactor, _POLL_SECONDS)
        if not self.has_more():
            self._tried.clear()
        address = next(each for each in self._candidates() if each not in self._tried)
        self._tried.append(address)
        if loopback_only() and not is_loopback(address.host):
            raise NetworkError("loopback_only")
        return address

    def has_more(self) -> bool:
        return any(each not in self._tried for each in self._candidates())

    def reached(self, server: str) -> None:
        self._address, self.server, self._tried = self._tried[-1], server, []
        self.where = str(self._address)

    def _candidates(self) -> list[Address]:
        lobby = self._discovery.lobbies.get(self.server or "")
        announced = lobby.addresses if lobby else []
        return [self._address, *announced] if self._address in announced else [*announced, self._address]


class OwnServer:
    """A child process, or the one that another window already runs on the same store."""

    def __init__(
        self, where: str, data: Path, port: int = 0, name: str = "", password: str | None = None, salvage: bool = False
    ) -> None:
        """With no `password`, the store keeps the one that it had."""
        self.where = where
        self.key: str | None = None
        self.server: str | None = None
        self.certificate: str | None = None
        self.port = port
        self._salvage = salvage
        self.process: subprocess.Popen[bytes] | None = None
        self._folder = data / where
        self._name = name
        self._password = password
        self._tries = 0

    def has_more(self) -> bool:
        # It may have been on its way out, as another window closed.
        return self.key is not None and self._tries < _OWN_SERVER_TRIES

    def reached(self, server: str) -> None:
        self._tries = 0

    async def find(self, reactor: Any) -> Address:
        self._tries += 1
        try:
            with tempfile.TemporaryFile() as stderr:
                child = self._start(stderr) if self._is_stopped() else None
                for _ in range(int(_START_SECONDS / _POLL_SECONDS)):
                    if info := server_info.read(self._folder):
                        self.key, self.port, self.certificate = info.key, info.port, info.certificate
                        return info.address
                    status = child.poll() if child else None
                    if status == server_info.PORT_IN_USE:
                        raise NetworkError("port_in_use", self.port)
                    if status == server_info.STORE_DAMAGED:
                        raise NetworkError("store_damaged", self._folder)
                    if status not in (None, server_info.STORE_IN_USE):
                        stderr.seek(0)
                        raise NetworkError("cannot_start", stderr.read().decode(errors="replace").strip()[-300:])
                    await deferLater(reactor, _POLL_SECONDS)
                    if child is None and self._is_stopped():
                        child = self._start(stderr)
        except (OSError, sqlite3.Error) as error:
            raise NetworkError("cannot_start", error) from None
        raise NetworkError("cannot_start", self._folder)

    def _is_stopped(self) -> bool:
        if self.process and self.process.poll() is None:
            return False
        make_private_folder(self._folder)
        lock = take_lock(self._folder)
        if lock:
            # A server that was killed has left its file.
            with closing(lock):
                server_info.remove(self._folder)
        return lock is not None

    def _start(self, stderr: IO[bytes]) -> "subprocess.Popen[bytes]":
        command = [*module_command("tablee_server"), "--kept", f"--data={self._folder}"]
        if self.where == COUCH:
            command += ["--host=127.0.0.1", "--port=0"]
        else:
            command += [f"--port={self.port}", f"--name={self._name}"]
        if self._salvage:
            command, self._salvage = [*command, "--salvage"], False
        environment = {name: value for name, value in os.environ.items() if name != "TABLEE_PASSWORD"}
        # Its errors are read as UTF-8, and Windows would write them in its code page.
        environment["PYTHONIOENCODING"] = "utf-8"
        if self._password is not None:
            environment["TABLEE_PASSWORD"] = self._password
        self.process = subprocess.Popen(
            command,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            stderr=stderr,
            env=environment,
            creationflags=NO_CONSOLE,
            # Another window may still need it when this one's terminal closes.
            start_new_session=True,
        )
        return self.process
