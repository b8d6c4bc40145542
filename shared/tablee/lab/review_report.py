"""`tablee-lab review`: a record's turning points, or what each of its decisions lost."""

import json
from random import Random

from msgspec import structs
from rich.console import Console
from rich.progress import Progress

from tablee import Record
from tablee.review.review import JudgedMove, judge_of, review
from tablee.system.command_line import printable


def print_review(record: Record, as_json: bool) -> None:
    console = Console(stderr=True)
    with Progress(console=console, transient=True, disable=not console.is_terminal) as progress:
        task = progress.add_task("Reviewing", total=1)
        found = review(record, lambda share: progress.update(task, completed=share))
    if as_json:
        moves = [
            {"step": move.step, "seat": move.seat, "action": move.played[0], "best": move.best[0], "loss": move.loss}
            for move in found.moves
        ]
        print(json.dumps({"moves": moves}))
        return
    for seat, name in enumerate(record.players):
        points = found.turning_points(seat)
        print(printable(name) + ("" if points else ": no move gave up much"))
        for move in points:
            print(printable(f"{move.step + 1:6}. {move.played[0]}: gave up {move.loss:.0%}. {_reason(record, move)}"))
            print(printable(f"        Better: {', '.join(move.best)}"))


def _reason(record: Record, move: JudgedMove) -> str:
    judge = judge_of(record.game)
    if not move.reason or not judge:
        return ""
    view = structs.replace(record, actions=record.actions[: move.step]).replay().view(move.seat)
    terms = {
        field: record.players[int(value)] if field == "rival" else judge(Random(0)).term(view, field, value)
        for field, value in move.reason.fields.items()
    }
    return move.reason.sentence.format_map(terms)
