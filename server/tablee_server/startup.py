"""Opens the store and the port, runs the server, and shuts it down."""

import argparse
import errno
import gc
import logging
import os
import socket
import sqlite3
import sys
from contextlib import suppress
from logging.handlers import RotatingFileHandler
from pathlib import Path

from twisted.internet.error import CannotListenError
from twisted.internet.task import LoopingCall

from tablee.protocol import limits, server_info
from tablee.protocol.address import Address, is_loopback, loopback_only
from tablee.protocol.reactor import steady_reactor
from tablee.system.command_line import fail
from tablee_server.clients.owner_leases import OwnerLeases
from tablee_server.network import tcp
from tablee_server.network.certificate import load_certificate
from tablee_server.network.lan_announcer import LanAnnouncer
from tablee_server.server import Server
from tablee_server.storage.database import is_damage
from tablee_server.storage.errors import StoreDamaged
from tablee_server.storage.salvage import salvage
from tablee_server.storage.store import Store

NAME = "tablee-server"
LOG_BYTES = 2**20
_STATUS_SECONDS = 1
_RESERVED = "reserved by the system:"
# Windows answers 10013 for a port that Hyper-V has reserved.
_PORT_REFUSALS = {errno.EADDRINUSE: "in use: stop the other program, or", errno.EACCES: _RESERVED, 10013: _RESERVED}
# With Python's usual 700, the collector would go over each batch's messages, which are about to be freed anyway.
_NEW_OBJECTS_BETWEEN_COLLECTIONS = 10_000


def serve(given: argparse.Namespace) -> int:
    reactor = steady_reactor()
    host = given.host.strip().strip("[]") or tcp.ALL_ADDRESSES
    if loopback_only() and not is_loopback(host):
        if host not in (tcp.ALL_ADDRESSES, "::"):
            return fail(NAME, f"TABLEE_LOOPBACK is set, and {host} is not a loopback address")
        host = "127.0.0.1"
    try:
        host = str(min(socket.getaddrinfo(host, None), key=lambda found: found[0])[4][0])
    except (OSError, UnicodeError):
        return fail(NAME, f"cannot listen on {host}: no such address")
    for variable in ("TABLEE_PASSWORD", "TABLEE_ADMIN_PASSWORD"):
        if fault := _fault_of_password(os.environ.get(variable, "")):
            return fail(NAME, f"{variable} {fault}")
    try:
        if given.salvage:
            salvage(given.data)
        store = Store(given.data)
        server = Server(store, reactor, OwnerLeases(reactor.stop if given.kept else None))
        settings, password = server.context.settings, os.environ.get("TABLEE_PASSWORD")
        if not given.kept:
            settings.start_with(password or "", os.environ.get("TABLEE_ADMIN_PASSWORD", ""))
        elif password is not None:
            # A window that continues a hosted game gives none, and the lobby keeps the one that it had.
            settings.set_password(password)
        store.commit()
        certificate = load_certificate(store, given.data)
    except (sqlite3.Error, OSError) as error:
        if is_damage(error):
            raise StoreDamaged(given.data, error) from None
        return fail(NAME, f"cannot write in {given.data}: {error}")
    if certificate.replaces_damaged:
        fail(NAME, "the store's certificate was damaged, and a new one is made: returning guests will be warned")
    server.context.require_tls = given.require_tls
    try:
        port = tcp.listen(server, reactor, host, given.port, certificate.context)
        start_log(given.data)
        info = server_info.ServerInfo(host, port, server.key, certificate.fingerprint)
        server_info.write(given.data, info)
    except CannotListenError as error:
        if cause := _PORT_REFUSALS.get(error.socketError.errno):
            fail(NAME, f"port {given.port} is {cause} choose another with --port")
            return server_info.PORT_IN_USE
        return fail(NAME, f"cannot listen on {Address(host, given.port)}: {error.socketError.strerror}")
    except OSError as error:
        return fail(NAME, f"cannot write in {given.data}: {error.strerror}")
    allow_many_connections()
    announcer = (
        None if is_loopback(host) else LanAnnouncer(store.id, given.name, host, port, bool(settings.password_hash))
    )

    def publish_status() -> None:
        with suppress(OSError, sqlite3.Error):
            if announcer:
                announcer.locked = bool(settings.password_hash)
            if given.kept and info.people != len(server.context.presence.online):
                info.people = len(server.context.presence.online)
                server_info.write(given.data, info)

    LoopingCall(publish_status).start(_STATUS_SECONDS, now=False)
    reactor.callWhenRunning(print, f"listening on {Address(host, port)}", flush=True)
    # What is loaded by now is never freed, so the garbage collector need not pause the server to scan it.
    gc.freeze()
    gc.set_threshold(_NEW_OBJECTS_BETWEEN_COLLECTIONS)
    reactor.run()
    # If the file stays, it does no harm: a killed server leaves one too.
    with suppress(OSError):
        server_info.remove(given.data)
    server.stop()
    store.close()
    if announcer:
        announcer.stop()
    return 0


def _fault_of_password(password: str) -> str:
    try:
        password.encode()
    except UnicodeError:
        return "is not UTF-8 text"
    return f"holds at most {limits.PASSWORD_LENGTH} characters" if len(password) > limits.PASSWORD_LENGTH else ""


def start_log(folder: Path) -> None:
    handler = RotatingFileHandler(folder / "server.log", maxBytes=LOG_BYTES, backupCount=2, encoding="utf-8")
    logging.basicConfig(level=logging.INFO, format="%(asctime)s %(levelname)s %(message)s", handlers=[handler])
    # A full disk must not fill the terminal with complaints about the log.
    logging.raiseExceptions = False


def allow_many_connections() -> None:
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = limits.CONNECTIONS + 96
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted if hard < 0 else min(wanted, hard)), hard))
