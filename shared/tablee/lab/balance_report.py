"""`tablee-lab balance`: whether the cards and maps are fair."""

import importlib.util
import json
from collections.abc import Iterable
from typing import NamedTuple

from rich.console import Console
from rich.table import Table
from rich.text import Text

from tablee import Record
from tablee.lab import balance
from tablee.lab.balance import Observation
from tablee.lab.bot_match import Match
from tablee.lab.parallel import play_all
from tablee.lab.win_rates import interval, interval_text, win_shares
from tablee.system.background_job import ReportProgress
from tablee.system.command_line import printable


class Finding(NamedTuple):
    """The sum of all the observations of one thing, and its target."""

    group: str
    name: str
    least: float
    most: float
    hits: float
    trials: int

    @property
    def share(self) -> float:
        return self.hits / self.trials

    @property
    def on_target(self) -> bool:
        """True unless it misses by more than sampling error."""
        low, high = interval(self.hits, self.trials)
        return low <= self.most and high >= self.least


def measure(match: Match, count: int, report: ReportProgress) -> list[Finding]:
    """In this process."""

    def play(number: int) -> list[Observation]:
        report(number / count)
        return _observe(match.play(number))

    return _findings(map(play, range(count)))


def _findings(games: Iterable[list[Observation]]) -> list[Finding]:
    values: dict[tuple[str, str, float, float], list[float]] = {}
    for observations in games:
        for each in observations:
            values.setdefault((each.group, each.name, each.least, each.most), []).append(each.value)
    return [Finding(*key, sum(seen), len(seen)) for key, seen in values.items()]


def print_balance(match: Match, count: int, jobs: int, as_json: bool) -> None:
    findings = _findings(play_all(match, count, jobs, _observe))
    if as_json:
        rows = [
            {
                "group": each.group,
                "name": each.name,
                "share": each.share,
                "trials": each.trials,
                "within": each.on_target,
            }
            for each in sorted(findings)
        ]
        print(json.dumps({"games": count, "findings": rows}))
        return
    console = Console()
    for group in dict.fromkeys(each.group for each in findings):
        console.print(_table(group, sorted(each for each in findings if each.group == group)))
    missed = sum(not each.on_target for each in findings)
    console.print(f"{count} games. Off target, beyond sampling error: {missed} of {len(findings)}.")


def _table(title: str, findings: Iterable[Finding]) -> Table:
    table = Table("", "Trials", "Share", "95% interval", "Target", "", title=title)
    for each in findings:
        target = "" if (each.least, each.most) == (0, 1) else f"{each.least:.0%} to {each.most:.0%}"
        spread, verdict = interval_text(each.hits, each.trials), "" if each.on_target else "off"
        table.add_row(Text(printable(each.name)), str(each.trials), f"{each.share:.1%}", spread, target, verdict)
    return table


def _observe(record: Record) -> list[Observation]:
    module = f"{balance.__name__}.{record.game}"
    if importlib.util.find_spec(module) is None:
        return [Observation("Wins by seat", f"seat {seat}", won) for seat, won in enumerate(win_shares(record))]
    observations: Iterable[Observation] = importlib.import_module(module).observe(record)
    return list(observations)
