"""`python -m tablee.lab.puzzles FILE` mines the puzzles, and writes them as the window reads them."""

import sys
from collections.abc import Sequence
from pathlib import Path

from rich.console import Console
from rich.progress import track

from tablee.games.fondations.puzzles.puzzle import encode_puzzles
from tablee.lab.puzzles.mining import mine
from tablee.lab.puzzles.selection import TooFewPuzzles, select
from tablee.system.command_line import command, fail, whole_number
from tablee.system.files import write_whole

NAME = "python -m tablee.lab.puzzles"


def main(arguments: Sequence[str] | None = None) -> int:
    parser = command(NAME, "Mine thirty puzzles of Fondations from games between bots.")
    parser.add_argument("file", type=Path, help="where to write them, as JSON")
    parser.add_argument("--games", type=whole_number(1, 10**6), default=100, metavar="N", help="default: %(default)s")
    parser.add_argument("--seed", type=int, default=1, metavar="N", help="default: %(default)s")
    given, console = parser.parse_args(arguments), Console(stderr=True)
    if not given.file.parent.is_dir():
        return fail(NAME, f"cannot write {given.file}: there is no such folder")
    games = track(
        mine(given.seed, given.games), "Mining", given.games, console=console, disable=not console.is_terminal
    )
    mined = [puzzle for found in games for puzzle in found]
    try:
        chosen = select(mined)
        write_whole(given.file, encode_puzzles(chosen))
    except TooFewPuzzles as error:
        return fail(NAME, f"{error}: try more --games")
    except OSError as error:
        return fail(NAME, f"cannot write {given.file}: {error.strerror}")
    print(f"{len(chosen)} of {len(mined)} puzzles, of difficulty {chosen[0].difficulty} to {chosen[-1].difficulty}")
    return 0


if __name__ == "__main__":
    sys.exit(main())
