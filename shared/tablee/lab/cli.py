"""The `tablee-lab` command."""

import argparse
import os
import sys
from collections.abc import Callable, Sequence
from pathlib import Path

from tablee import games
from tablee.engine.errors import IllegalAction, InvalidRecord, InvalidSetup
from tablee.lab.arena import print_arena
from tablee.lab.balance_report import print_balance
from tablee.lab.bot_loader import BotError
from tablee.lab.bot_match import Match
from tablee.lab.ladder import print_ladder, usual_chains
from tablee.lab.learning.command import learn
from tablee.lab.learning.recipe import LearningError
from tablee.lab.learning.self_play import SelfPlay
from tablee.lab.pack_commands import add_pack_commands, chosen_options
from tablee.lab.replay import print_moves, print_trace
from tablee.lab.review_report import print_review
from tablee.packs.faults import InvalidPack
from tablee.packs.reading import load_pack
from tablee.records.record import Record, read_record
from tablee.review.review import NoJudge
from tablee.system.command_line import Parser, command, fail, user_path, whole_number

NAME = "tablee-lab"


def main(arguments: Sequence[str] | None = None) -> int:
    parser = command(NAME, "Check and study games of Tablée.")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    replay = commands.add_parser("replay", help="check a record, and print its moves and result")
    replay.add_argument("file", help="a record, as JSON")
    replay.add_argument("--trace", action="store_true", help="print every seat's legal actions at each step, as JSON")
    replay.set_defaults(run=_replay)
    review = commands.add_parser("review", help="print the moves of a record that gave up most")
    review.add_argument("file", help="a record, as JSON")
    review.add_argument("--json", action="store_true", help="print every decision that had a choice, as JSON")
    review.set_defaults(run=_review)
    arena = _add_match_command(commands, "arena", "play bots against each other, with the seats rotating", 100, _arena)
    arena.add_argument("--bots", required=True, metavar="A,B", help="one for each seat: a level, or module:Class")
    ladder = _add_match_command(commands, "ladder", "rate bots by matches between neighbours", 120, _ladder)
    ladder.add_argument(
        "--bots", action="append", metavar="A,B", help="weakest first; may be repeated (default: rivals and levels)"
    )
    balance = _add_match_command(commands, "balance", "measure how fair the cards and maps are", 2000, _balance)
    balance.add_argument("--bot", default="normal", help="the bot in every seat (default: %(default)s)")
    balance.add_argument("--players", type=int, metavar="N", help="default: 4, or as near as the game allows")
    _add_learn_command(commands)
    add_pack_commands(commands.add_parser("pack", help="export, check or deal from your own cards and maps"))
    given = parser.parse_args(arguments)
    try:
        status: int = given.run(given)
        print(end="", flush=True)
    except OSError as error:
        # Python flushes once more on its way out.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        # A broken pipe only means that the reader, such as `head`, has had enough.
        return 1 if isinstance(error, BrokenPipeError) else fail(NAME, f"cannot write the output: {error.strerror}")
    except (BotError, InvalidSetup, LearningError) as error:
        return fail(NAME, error)
    except InvalidPack as error:
        for fault in error.faults:
            fail(NAME, fault)
        return 1
    except KeyboardInterrupt:
        return 130
    return status


def _add_match_command(
    commands: "argparse._SubParsersAction[Parser]",
    name: str,
    purpose: str,
    count: int,
    run: Callable[[argparse.Namespace], int],
) -> Parser:
    parser = commands.add_parser(name, help=purpose, description=purpose)
    parser.add_argument("game", choices=games.names())
    many = whole_number(1, 10**7)
    parser.add_argument("--games", type=many, default=count, metavar="N", help="default: %(default)s")
    parser.add_argument("--seed", type=int, default=1, metavar="N", help="default: %(default)s")
    parser.add_argument(
        "--think-ms", type=whole_number(0, 10**7), default=50, metavar="MS", help="default: %(default)s"
    )
    parser.add_argument("--iterations", type=many, metavar="N", help="search steps instead of time, to repeat exactly")
    parser.add_argument("--map", help="default: the game's own")
    parser.add_argument("--variant", help="of the rules, such as balanced in fondations (default: the rulebook)")
    parser.add_argument("--pack", type=user_path, help="a folder or a zip, with your own cards or maps")
    parser.add_argument("--jobs", type=many, default=os.cpu_count() or 1, metavar="N", help="default: all cores")
    parser.add_argument("--json", action="store_true", help="print the result as JSON")
    parser.set_defaults(run=run)
    return parser


def _add_learn_command(commands: "argparse._SubParsersAction[Parser]") -> None:
    purpose = "learn a game's estimate from self-play"
    parser = commands.add_parser("learn", help=purpose, description=purpose)
    parser.add_argument("game", choices=games.names())
    many = whole_number(1, 10**7)
    parser.add_argument("--games", type=many, metavar="N", help="default: as many as made the shipped weights")
    parser.add_argument("--seed", type=int, default=1, metavar="N", help="default: %(default)s")
    parser.add_argument("--keep", type=Path, metavar="FOLDER", help="keep the games there, and reuse those it has")
    parser.add_argument("--output", type=Path, metavar="FILE", help="default: the weights that the bots use")
    parser.add_argument("--jobs", type=many, default=os.cpu_count() or 1, metavar="N", help="default: all cores")
    parser.add_argument("--json", action="store_true", help="print the result as JSON")
    parser.set_defaults(run=_learn)


def _learn(given: argparse.Namespace) -> int:
    learn(SelfPlay(given.game, given.seed, given.keep), given.games, given.output, given.jobs, given.json)
    return 0


def _match(given: argparse.Namespace, names: list[str]) -> Match:
    pack = load_pack(given.pack, given.game) if given.pack else None
    return Match(given.game, names, given.seed, given.think_ms, given.iterations, chosen_options(given), pack=pack)


def _arena(given: argparse.Namespace) -> int:
    print_arena(_match(given, given.bots.replace(",", " ").split()), given.games, given.jobs, given.json)
    return 0


def _ladder(given: argparse.Namespace) -> int:
    chains = [each.replace(",", " ").split() for each in given.bots or ()]
    print_ladder(_match(given, []), chains or usual_chains(given.game), given.games, given.jobs, given.json)
    return 0


def _balance(given: argparse.Namespace) -> int:
    match = _match(given, [])
    served = match.pack.players() if match.pack else games.get(given.game).players
    players = min(served, key=lambda count: abs(count - 4)) if given.players is None else given.players
    # Refuse an impossible number of players before making a list of that size.
    match.deal(players, 0)
    print_balance(match._replace(bots=[given.bot] * players), given.games, given.jobs, given.json)
    return 0


def _replay(given: argparse.Namespace) -> int:
    return _with_record(given, print_trace if given.trace else print_moves)


def _review(given: argparse.Namespace) -> int:
    return _with_record(given, lambda record: print_review(record, given.json))


def _with_record(given: argparse.Namespace, report: Callable[[Record], None]) -> int:
    try:
        record = read_record(given.file)
    except OSError as error:
        return fail(NAME, f"cannot read {given.file}: {error.strerror}")
    except InvalidRecord as error:
        return fail(NAME, f"{given.file}: {error}")
    try:
        report(record)
    except (InvalidSetup, IllegalAction, NoJudge) as error:
        return fail(NAME, f"{given.file}: {error}")
    return 0
