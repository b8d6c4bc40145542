"""`tablee-lab arena`: which bot wins, with the seats rotating."""

import json
import sys
from contextlib import redirect_stdout

from rich.console import Console
from rich.table import Table
from rich.text import Text

from tablee.lab.bot_match import Match
from tablee.lab.parallel import play_all
from tablee.lab.win_rates import interval_text, win_shares


def print_arena(match: Match, count: int, jobs: int, as_json: bool) -> None:
    wins = [0.0] * len(match.bots)
    with redirect_stdout(sys.stderr):
        for number, shares in enumerate(play_all(match, count, jobs, win_shares)):
            for bot, share in zip(match.seating(number), shares, strict=True):
                wins[bot] += share
    if as_json:
        print(json.dumps({"games": count, "wins": [round(each, 9) for each in wins]}))
        return
    table = Table("Bot", "Wins", "Share", "95% interval", title=f"{match.game}, {count} games")
    for name, won in zip(match.bots, wins, strict=True):
        table.add_row(Text(name), f"{won:.1f}", f"{won / count:.1%}", interval_text(won, count))
    Console().print(table)
