"""The `tablee-server` command."""

import argparse
import errno
import gc
import logging
import os
import socket
import sqlite3
import sys
from collections.abc import Sequence
from contextlib import suppress
from logging.handlers import RotatingFileHandler
from pathlib import Path

from platformdirs import user_data_path
from twisted.internet.error import CannotListenError

from tablee.protocol import limits, server_info
from tablee.protocol.address import Address, is_loopback, loopback_only
from tablee.protocol.reactor import steady_reactor
from tablee.system.command_line import command, fail, user_path, whole_number
from tablee_server import admin_cli, tcp
from tablee_server.announce import Announcer
from tablee_server.greeting import set_password
from tablee_server.keepers import Keepers
from tablee_server.server import Server
from tablee_server.store import Store, StoreError, StoreInUse

NAME = "tablee-server"
LOG_BYTES = 2**20


def main(arguments: Sequence[str] | None = None) -> int:
    parser = command(NAME, "The Tablée lobby server. For a password, set TABLEE_PASSWORD.")
    parser.add_argument("--host", default=tcp.EVERYWHERE, help="the address to listen on (default: all)")
    parser.add_argument(
        "--port", type=whole_number(0, 65535), default=limits.DEFAULT_PORT, help="0 picks one (default: %(default)s)"
    )
    folder = user_data_path("tablee", appauthor=False) / "server"
    parser.add_argument("--data", type=user_path, default=folder, metavar="DIR", help="the store's folder")
    parser.add_argument("--name", default="", help="the name that the LAN sees (default: the machine's)")
    parser.add_argument("--kept", action="store_true", help=argparse.SUPPRESS)
    jobs = parser.add_subparsers(dest="job", metavar="")
    admin_cli.add_commands(jobs.add_parser("admin", help="manage a store, also while its server runs"))
    given = parser.parse_args(arguments)
    try:
        if given.job:
            admin_cli.run(given)
            return 0
        return _serve(given)
    except StoreInUse as error:
        fail(NAME, error)
        return server_info.STORE_IN_USE
    except (StoreError, admin_cli.AdminError) as error:
        return fail(NAME, error)


def _serve(given: argparse.Namespace) -> int:
    reactor = steady_reactor()
    host = given.host.strip().strip("[]") or tcp.EVERYWHERE
    if loopback_only() and not is_loopback(host):
        if host not in (tcp.EVERYWHERE, "::"):
            return fail(NAME, f"TABLEE_LOOPBACK is set, and {host} is not a loopback address")
        host = "127.0.0.1"
    try:
        host = str(min(socket.getaddrinfo(host, None), key=lambda found: found[0])[4][0])
    except (OSError, UnicodeError):
        return fail(NAME, f"cannot listen on {host}: no such address")
    password = os.environ.get("TABLEE_PASSWORD")
    try:
        (password or "").encode()
    except UnicodeError:
        return fail(NAME, "TABLEE_PASSWORD is not UTF-8 text")
    if len(password or "") > limits.PASSWORD_LENGTH:
        return fail(NAME, f"TABLEE_PASSWORD holds at most {limits.PASSWORD_LENGTH} characters")
    store = Store(given.data)
    try:
        # A window that continues a hosted game does not know the password, and must not lift it.
        if password is not None or not given.kept:
            set_password(store, password)
        locked = bool(store.setting("password"))
    except sqlite3.Error as error:
        return fail(NAME, f"cannot write in {given.data}: {error}")
    server = Server(store, reactor, Keepers(reactor.stop if given.kept else None))
    try:
        port = tcp.listen(server, reactor, host, given.port)
        _start_log(given.data)
        server_info.write(given.data, server_info.ServerInfo(host, port, server.key))
    except CannotListenError as error:
        if error.socketError.errno == errno.EADDRINUSE:
            fail(NAME, f"port {given.port} is in use: stop the other program, or choose another with --port")
            return server_info.PORT_IN_USE
        return fail(NAME, f"cannot listen on {Address(host, given.port)}: {error.socketError.strerror}")
    except OSError as error:
        return fail(NAME, f"cannot write in {given.data}: {error.strerror}")
    _allow_many_connections()
    announcer = None if is_loopback(host) else Announcer(store.id, given.name, host, port, locked)
    reactor.callWhenRunning(print, f"listening on {Address(host, port)}", flush=True)
    # What is loaded by now lasts, so the collector need not stop every table to search it.
    gc.freeze()
    reactor.run()
    # A plate that stays does no more harm than a killed server's.
    with suppress(OSError):
        server_info.remove(given.data)
    server.stop()
    store.close()
    if announcer:
        announcer.stop()
    return 0


def _start_log(folder: Path) -> None:
    handler = RotatingFileHandler(folder / "server.log", maxBytes=LOG_BYTES, backupCount=2, encoding="utf-8")
    logging.basicConfig(level=logging.INFO, format="%(asctime)s %(levelname)s %(message)s", handlers=[handler])
    # A full disk must not fill the terminal with complaints about the log.
    logging.raiseExceptions = False


def _allow_many_connections() -> None:
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = limits.CONNECTIONS + 96
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted if hard < 0 else min(wanted, hard)), hard))
