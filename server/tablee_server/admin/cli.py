"""The arguments and the output of `tablee-server admin`."""

import argparse
import sqlite3
import sys
from collections.abc import Callable
from contextlib import closing
from pathlib import Path

from tablee import Record
from tablee.engine.errors import quoted
from tablee.protocol import framing
from tablee.protocol.fingerprint_pictures import pictures_of
from tablee.protocol.requests import Admin
from tablee.protocol.server_messages import AdminReply
from tablee.records.record import encode_record
from tablee.system.command_line import printable, user_path
from tablee.system.files import write_new
from tablee_server.admin.sender import AdminError, send_command
from tablee_server.network.certificate import stored_fingerprint
from tablee_server.storage import database
from tablee_server.storage.backup import back_up
from tablee_server.storage.errors import StoreDamaged, StoreError
from tablee_server.storage.salvage import Salvaged, salvage
from tablee_server.storage.schema import FILE
from tablee_server.storage.stored_table import read_table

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
        ("backup", "file", "copy the whole store, and check the copy"),
        ("salvage", "", "rebuild a damaged store from all that can be read"),
        ("fingerprint", "", "name the pictures of the server's certificate"),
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
        match given.command:
            case "backup":
                for table in back_up(folder, given.file):
                    print(
                        f"copied, but table {printable(str(table))} does not replay: close it, or salvage",
                        file=sys.stderr,
                    )
            case "export":
                write_new(given.file, encode_record(_stored_record(folder, given.table)))
            case "salvage":
                _print_salvaged(salvage(folder))
            case "fingerprint":
                print(" ".join(pictures_of(stored_fingerprint(folder))))
            case _:
                _print_reply(given, send_command(folder, _request(given)))
    except (OSError, sqlite3.Error, framing.Refusal, StoreError) as error:
        cause = StoreDamaged(folder, error) if database.is_damage(error) else error
        raise AdminError(f"cannot {given.command}: {cause}") from None


def _stored_record(folder: Path, table: str) -> Record:
    """Read with no server and no replay, so that a table that cannot be played can still be exported."""
    with closing(database.connect(folder)) as db:
        database.checked_version(db, folder)
        # One transaction, in case a move is being stored.
        db.execute("BEGIN")
        try:
            stored = read_table(db, table)
        except ValueError as error:
            raise AdminError(f"table {quoted(table)} is damaged in the store: {error}") from None
    if stored is None:
        raise AdminError(f"there is no table {quoted(table)}")
    return stored[1]


def _print_salvaged(found: Salvaged) -> None:
    print(f"Tables saved whole: {len(found.whole)}")
    for table, moves in found.cut_short.items():
        print(f"Saved up to move {moves}: {printable(table)}")
    for table in found.lost:
        print(f"Lost: {printable(table)}")
    print(f"The damaged files are kept in {found.kept_in}")


def _print_reply(given: argparse.Namespace, reply: AdminReply) -> None:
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
