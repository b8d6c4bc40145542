"""`tablee-server admin`: orders go to the running server, or straight to the store if none runs."""

import argparse
import io
import socket
import sqlite3
from collections.abc import Callable, Iterable
from pathlib import Path

from twisted.internet.task import Clock

from tablee.engine.game import Json
from tablee.protocol import framing, server_info
from tablee.system.command_line import printable, user_path
from tablee.system.files import write_new
from tablee_server import store
from tablee_server.server import Server

_ARGUMENT_TYPES: dict[str, Callable[[str], object]] = {"seat": int, "file": user_path}


class AdminError(Exception):
    pass


class _StillReactor(Clock):
    def callFromThread(self, *call: object) -> None:
        """No bot is started, since nobody is present."""


class _Line(io.BytesIO):
    def hang_up(self) -> None:
        pass


def add_commands(parser: argparse.ArgumentParser) -> None:
    commands = parser.add_subparsers(dest="command", required=True, metavar="COMMAND")
    parser.add_argument("--data", type=user_path, default=argparse.SUPPRESS, metavar="DIR", help="the store's folder")
    for name, arguments, job in (
        ("list", "", "show the tables and the players"),
        ("close", "table", "delete a table"),
        ("export", "table file", "save a table's record"),
        ("reassign", "table seat player", "give a seat to a player, named by number or name"),
        ("ban", "player", "refuse a player, and new players from the same address"),
        ("unban", "player", "lift a ban"),
        ("backup", "file", "copy the whole store"),
    ):
        command = commands.add_parser(name, help=job, description=job)
        command.add_argument(
            "--data", type=user_path, default=argparse.SUPPRESS, metavar="DIR", help="the store's folder"
        )
        for argument in arguments.split():
            command.add_argument(argument, type=_ARGUMENT_TYPES.get(argument, str))


def run(given: argparse.Namespace) -> None:
    folder: Path = given.data
    if not (folder / store.FILE).is_file():
        raise AdminError(f"there is no store in {folder}: name its folder with --data")
    if "file" in given and given.file.exists():
        raise AdminError(f"{given.file} already exists")
    fields = {name: value for name, value in vars(given).items() if name in ("command", "table", "seat", "player")}
    try:
        if given.command == "backup":
            store.back_up(folder, given.file)
            return
        answer = _order(folder, fields)
        if given.command == "export":
            write_new(given.file, framing.encode(answer["record"]))
    except (OSError, sqlite3.Error, framing.Refusal, store.StoreError) as error:
        raise AdminError(f"cannot {given.command}: {error}") from None
    if given.command == "list":
        print("Tables")
        for table in answer["tables"]:
            seats = ", ".join(f"{number}: {name or '(empty)'}" for number, name in enumerate(table["seats"]))
            print(f"  {table['table']}  {table['game']:10}  {table['state']:10}  {printable(seats)}")
        print("Players")
        for person in answer["people"]:
            print(f"  {person['person']:>5}  {person['state']:8}  {printable(person['name'])}")


def _order(folder: Path, fields: Json) -> Json:
    try:
        opened = store.Store(folder)
    except store.StoreInUse:
        return _ask_server(folder, fields)
    try:
        server, line = Server(opened, _StillReactor()), _Line()
        server.received(
            server.connected(line, "127.0.0.1"), framing.encode({"type": "admin", "key": server.key, **fields})
        )
        server.stop()
        return _answer(line.getvalue().splitlines())
    finally:
        opened.close()


def _ask_server(folder: Path, fields: Json) -> Json:
    info = server_info.read(folder)
    if info is None:
        raise AdminError("the server is still starting: try again")
    with socket.create_connection(info.address, timeout=10) as connection:
        connection.sendall(framing.encode({"type": "admin", "key": info.key, **fields}))
        return _answer(connection.makefile("rb"))


def _answer(lines: Iterable[bytes]) -> Json:
    for answer in map(framing.decode, lines):
        if answer["type"] == "error":
            raise AdminError(answer["message"])
        if answer["type"] == "done":
            return answer
    raise AdminError("the server closed the connection")
