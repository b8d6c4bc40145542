"""`tablee-lab learn`: play, fit, write the weights, and report on the games that were held out."""

import json
from importlib.util import find_spec
from itertools import compress
from pathlib import Path

import msgspec
from rich.console import Console
from rich.table import Table

from tablee.lab.learning.accuracy import Accuracy, accuracy
from tablee.lab.learning.recipe import LearningError, recipe_of
from tablee.lab.learning.self_play import SelfPlay
from tablee.lab.parallel import run_all
from tablee.system.files import write_whole

# One turn through the line-ups in this many is held out.
HELD_OUT = 4


def learn(play: SelfPlay, count: int | None, output: Path | None, jobs: int, as_json: bool) -> None:
    recipe = recipe_of(play.game)
    count, output = count or recipe.games, output or recipe.weights
    if find_spec("numpy") is None:
        raise LearningError("learning needs numpy: install tablee[learn]")
    if count < (least := HELD_OUT * len(recipe.lineups)):
        raise LearningError(f"{play.game} needs at least {least} games, so that some can be held out")
    if not output.parent.is_dir():
        raise LearningError(f"cannot write {output}: there is no such folder")
    from tablee.lab.learning.training import Positions, Settings, fit

    is_held_out = [number // len(recipe.lineups) % HELD_OUT == HELD_OUT - 1 for number in range(count)]
    is_taught = [not each for each in is_held_out]
    if recipe.fit_parts:
        records = [*run_all(play.record, count, jobs)]
        parts, read = recipe.fit_parts([*compress(records, is_taught)], play.seed)
        samples = [play.sample_of(record, number, read) for number, record in enumerate(records)]
    else:
        parts, samples = (), [*run_all(play.sample, count, jobs)]
    taught, held_out = [*compress(samples, is_taught)], [*compress(samples, is_held_out)]
    settings = Settings(recipe.hidden, recipe.epochs, recipe.weight_decay, recipe.trace_decay, recipe.rescale)
    network = fit(Positions([(each.features, each.wins) for each in taught]), recipe.names, settings, play.seed)
    try:
        write_whole(output, msgspec.json.encode(msgspec.structs.replace(network, parts=parts)) + b"\n")
    except OSError as error:
        raise LearningError(f"cannot write {output}: {error.strerror}") from None
    names = "lead", "lead by progress", "lead by progress squared"
    plain = fit(Positions([(each.baseline, each.wins) for each in taught]), names, Settings(), play.seed)
    learned = accuracy(network, [(each.features, each.wins) for each in held_out])
    baseline = accuracy(plain, [(each.baseline, each.wins) for each in held_out]).brier
    if as_json:
        tenths = [{"from": tenth / 10, **each._asdict()} for tenth, each in learned.tenths.items()]
        figures = {"brier": learned.brier, "baseline_brier": baseline, "tenths": tenths}
        print(json.dumps({"games": count, "held_out": len(held_out), **figures}))
    else:
        _print_report(f"{play.game}, {len(held_out)} held-out games of {count}", learned, baseline)
        print(f"Wrote {output}")


def _print_report(title: str, learned: Accuracy, baseline: float) -> None:
    table = Table("Estimate", "Count", "Mean", "Won", "Gap in points", title=title)
    for tenth, (estimates, mean, won) in learned.tenths.items():
        gap = f"{100 * (won - mean):+.1f}"
        table.add_row(f"{10 * tenth} to {10 * tenth + 10}%", str(estimates), f"{mean:.1%}", f"{won:.1%}", gap)
    Console().print(table)
    change = f" ({learned.brier / baseline - 1:+.1%})" if baseline else ""
    print(f"Brier score: {learned.brier:.4f}, against {baseline:.4f} from the score lead and progress{change}")
