"""`tablee-lab pack`: export, check and deal."""

import argparse
import json
from pathlib import Path

import msgspec

from tablee import Record, games
from tablee.packs.faults import InvalidPack
from tablee.packs.reading import load_pack
from tablee.packs.registry import PACKS
from tablee.packs.writing import write_folder
from tablee.records.record import FORMAT
from tablee.system.command_line import Parser, fail, printable, user_path


def add_pack_commands(parser: Parser) -> None:
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    export = commands.add_parser("export", help="write the built-in content as a pack to start from")
    export.add_argument("game", choices=list(PACKS))
    export.add_argument("folder", type=user_path, metavar="DIR")
    export.add_argument("--lang", choices=("en", "fr"), default="en", help="of the names (default: %(default)s)")
    export.set_defaults(run=_export)
    check = commands.add_parser("check", help="list every fault of a pack")
    check.set_defaults(run=_check)
    deal = commands.add_parser("deal", help="print a record with no actions, dealt from a pack")
    deal.add_argument("--players", type=int, metavar="N", help="default: the fewest that it serves")
    deal.add_argument("--seed", type=int, default=1, metavar="N", help="default: %(default)s")
    deal.add_argument("--map", help="default: the pack's own")
    deal.add_argument("--variant", help="of the rules, such as balanced in fondations (default: the rulebook)")
    deal.set_defaults(run=_deal)
    for each in (check, deal):
        each.add_argument("pack", type=user_path, metavar="PACK", help="a folder, or a zip")


def chosen_options(given: argparse.Namespace) -> dict[str, object]:
    return {option: value for option, value in (("map", given.map), ("variant", given.variant)) if value}


def _export(given: argparse.Namespace) -> int:
    folder: Path = given.folder
    try:
        write_folder(PACKS[given.game].built_in({"en": "My box", "fr": "Ma boîte"}[given.lang], given.lang), folder)
    except OSError as error:
        return fail("tablee-lab", f"cannot write {error.filename or folder}: {error.strerror}")
    print(printable(f"Wrote {folder}"))
    return 0


def _check(given: argparse.Namespace) -> int:
    try:
        pack = load_pack(given.pack)
    except InvalidPack as error:
        for fault in error.faults:
            print(printable(str(fault)))
        return 1
    print(printable(f"{pack.name}: a pack for {pack.game}, for {', '.join(map(str, pack.players()))} players"))
    return 0


def _deal(given: argparse.Namespace) -> int:
    pack = load_pack(given.pack)
    players = pack.players()[0] if given.players is None else given.players
    setup = pack.deal(players, given.seed, chosen_options(given))
    names = [f"Player {seat + 1}" for seat in range(players)]
    record = Record(FORMAT, pack.game, names, setup, [], games.get(pack.game).rules)
    # As ASCII, which no shell's redirection can garble.
    print(json.dumps(msgspec.to_builtins(record)))
    return 0
