"""The arguments and the output of `tablee-server admin`."""

import argparse
import sqlite3
from collections.abc import Callable
from pathlib import Path

import msgspec

from tablee.protocol import framing
from tablee.protocol.requests import Admin
from tablee.system.command_line import printable, user_path
from tablee.system.files import write_new
from tablee_server.admin.sender import AdminError, send_command
from tablee_server.storage.backup import back_up
from tablee_server.storage.schema import FILE
from tablee_server.storage.store import StoreError

_ARGUMENT_TYPES: dict[str, Callable[[str], object]] = {"seat": int, "file": user_path}


def add_commands(parser: argparse.ArgumentParser) -> None:
    commands = parser.add_subparsers(dest="command", required=True, metavar="COMMAND")
    parser.add_argument("--data", type=user_path, default=argparse.SUPPRESS, metavar="DIR", help="the store's folder")
    for name, arguments, summary in (
        ("list", "", "show the tables and the players"),
        ("close", "table", "delete a table"),
        ("export", "table file", "save a table's record"),
        ("reassign", "table seat player", "give a seat to a player, named by number or name"),
        ("ban", "player", "refuse a player, and new players from the same address"),
        ("unban", "player", "lift a ban"),
        ("backup", "file", "copy the whole store"),
    ):
        command = commands.add_parser(name, help=summary, description=summary)
        command.add_argument(
            "--data", type=user_path, default=argparse.SUPPRESS, metavar="DIR", help="the store's folder"
        )
        for argument in arguments.split():
            command.add_argument(argument, type=_ARGUMENT_TYPES.get(argument, str))


def run(given: argparse.Namespace) -> None:
    folder: Path = given.data
    if not (folder / FILE).is_file():
        raise AdminError(f"there is no store in {folder}: name its folder with --data")
    if "file" in given and given.file.exists():
        raise AdminError(f"{given.file} already exists")
    try:
        if given.command == "backup":
            back_up(folder, given.file)
            return
        reply = send_command(folder, _request(given))
        if given.command == "export":
            write_new(given.file, msgspec.json.encode(reply["record"]) + b"\n")
    except (OSError, sqlite3.Error, framing.Refusal, StoreError) as error:
        raise AdminError(f"cannot {given.command}: {error}") from None
    if given.command == "list":
        print("Tables")
        for table in reply["tables"]:
            seats = ", ".join(f"{number}: {name or '(empty)'}" for number, name in enumerate(table["seats"]))
            print(f"  {table['table']}  {table['game']:10}  {table['state']:10}  {printable(seats)}")
        print("Players")
        for person in reply["people"]:
            print(f"  {person['person']:>5}  {person['state']:8}  {printable(person['name'])}")


def _request(given: argparse.Namespace) -> Admin:
    """Its key is filled in when it is sent."""
    table, seat, player = (getattr(given, name, None) for name in ("table", "seat", "player"))
    return Admin("", given.command, table, seat, player)
