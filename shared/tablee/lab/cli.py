"""The `tablee-lab` command."""

import argparse
import os
import sys
from collections.abc import Sequence

from tablee.engine.command import command, fail
from tablee.engine.errors import IllegalAction, InvalidRecord, InvalidSetup
from tablee.engine.record import read_record
from tablee.lab.replay import print_moves, print_trace

NAME = "tablee-lab"


def main(arguments: Sequence[str] | None = None) -> int:
    parser = command(NAME, "Check and study games of Tablée.")
    jobs = parser.add_subparsers(required=True, metavar="COMMAND")
    replay = jobs.add_parser("replay", help="check a record, and print its moves and result")
    replay.add_argument("file", help="a record, as JSON")
    replay.add_argument("--trace", action="store_true", help="print every seat's legal actions at each step, as JSON")
    replay.set_defaults(job=_replay)
    given = parser.parse_args(arguments)
    try:
        status: int = given.job(given)
        print(end="", flush=True)
    except OSError as error:
        # Python flushes once more on its way out.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        # A broken pipe only means that the reader, such as `head`, has had enough.
        return 1 if isinstance(error, BrokenPipeError) else fail(NAME, f"cannot write the output: {error.strerror}")
    except KeyboardInterrupt:
        return 130
    return status


def _replay(given: argparse.Namespace) -> int:
    try:
        record = read_record(given.file)
    except OSError as error:
        return fail(NAME, f"cannot read {given.file}: {error.strerror}")
    except InvalidRecord as error:
        return fail(NAME, f"{given.file}: {error}")
    try:
        (print_trace if given.trace else print_moves)(record)
    except (InvalidSetup, IllegalAction) as error:
        return fail(NAME, f"{given.file}: {error}")
    return 0
