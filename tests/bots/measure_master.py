"""`master` against `hard`, and on those games the estimate's accuracy and the review's eye for blunders.

python -m tests.bots.measure_master GAME FOLDER [--games N] [--players N] [--reviews N] [--plants N]

Games are kept in the folder, so that a run can go on where it stopped. It needs numpy.
"""

import argparse
import time
from pathlib import Path
from random import Random

from msgspec import structs

from tablee import bots, games, read_record, write_record
from tablee.lab.bot_match import Match
from tablee.lab.learning.accuracy import accuracy, accuracy_of
from tablee.lab.learning.self_play import lead_and_progress
from tablee.lab.learning.training import Positions, Settings, fit
from tablee.lab.win_rates import interval_text, win_shares
from tablee.review.review import BLUNDER, MISTAKE, judged_moves, review

SEED = 7001
POSITIONS = 20
OPTIONS = {"fondations": {"map": "random", "variant": "balanced"}}
# A planted move counts as a blunder if it loses this share of the playouts that `master`'s own move wins.
PLAYOUTS, PLANTED_LOSS = 24, 0.25


def play(match, count, folder):
    folder.mkdir(parents=True, exist_ok=True)
    for number in range(count):
        path = folder / f"{match.game}-{len(match.bots)}-{number}.json"
        if not path.exists():
            write_record(match.play(number), path)
        yield read_record(path)


def report_estimate(records):
    """The plain fit is fitted to these same games, which favours it."""
    rng, learned, plain = Random(SEED), [], []
    for record in records:
        state, wins, rows = record.start(), win_shares(record), []
        steps = set(rng.sample(range(len(record.actions)), POSITIONS))
        for step, (seat, action) in enumerate(record.actions):
            if step in steps:
                view = state.view(rng.choice([None, *range(len(wins))]))
                learned.append((bots.estimate(view), wins))
                rows.append(lead_and_progress(view, step))
            state.apply(seat, action)
        plain.append((rows, wins))
    found, baseline = accuracy_of(learned), accuracy(fit(Positions(plain), ("", "", ""), Settings(), SEED), plain)
    print(f"Brier {found.brier:.4f} against {baseline.brier:.4f}: {found.brier / baseline.brier - 1:+.1%}")
    print("Gap in each tenth:", *[f"{100 * (each.won - each.mean):+.1f}" for each in found.tenths.values()])


def report_own_moves(records):
    losses, seconds = [], []
    for record in records:
        began = time.process_time()
        losses += [move.loss for move in review(record).moves if record.players[move.seat] == "master"]
        seconds.append(time.process_time() - began)
    mistakes, blunders = (sum(loss >= least for loss in losses) / len(losses) for least in (MISTAKE, BLUNDER))
    print(
        f"Of master's {len(losses)} moves, {mistakes:.1%} lost {MISTAKE:.0%} or more, and {blunders:.1%} were blunders"
    )
    print(f"A review took {sum(seconds) / len(seconds):.1f} s, and at most {max(seconds):.1f} s")


def finish_turn(state, seat, game):
    """`master`'s actions, until another seat acts."""
    bot = bots.get(game, "master")(Random(0))
    bot.iterations = 30
    while state.to_act()[:1] == [seat] and game == "fondations":
        action = bot.choose(state.view(seat), state.legal(seat), 0)
        state.apply(seat, action)
        yield seat, action


def share_won(state, seat, game):
    """In playouts by `normal`, from states that the seat imagines. So the review's estimate has no say in it."""
    won = 0
    for seed in range(PLAYOUTS):
        rng = Random(seed)
        imagined = state.copy() if state.result() else games.get(game).imagine(state.view(seat), rng)
        bot = bots.get(game, "normal")(rng)
        while seats := imagined.to_act():
            imagined.apply(seats[0], bot.choose(imagined.view(seats[0]), imagined.legal(seats[0]), 0))
        won += seat in imagined.result().winners
    return won / PLAYOUTS


def report_planted(records):
    """In the last third of each game, one of `master`'s moves is replaced by a random one."""
    rng, losses = Random(SEED), []
    for record in records:
        last_third = range(2 * len(record.actions) // 3, len(record.actions))
        for step in rng.sample(last_third, len(last_third)):
            seat, own = record.actions[step]
            before = structs.replace(record, actions=record.actions[:step]).replay()
            open_game = record.players[seat] == "master" and 0.25 < bots.estimate(before.view(seat))[seat] < 0.9
            if open_game and len(before.legal(seat)) > 2:
                break
        else:
            continue
        shares = []
        for action in own, rng.choice([each for each in before.legal(seat) if each != own]):
            state = before.copy()
            state.apply(seat, action)
            actions = [*record.actions[:step], (seat, action), *finish_turn(state, seat, record.game)]
            shares.append(share_won(state, seat, record.game))
        if shares[0] - shares[1] >= PLANTED_LOSS:
            moves = judged_moves(structs.replace(record, actions=actions), since=step)
            losses.append(max(move.loss for move in moves if move.seat == seat))
    print(
        f"Of {len(losses)} planted blunders, {sum(loss >= MISTAKE for loss in losses)} were marked as mistakes or worse"
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=games.names())
    parser.add_argument("folder", type=Path)
    parser.add_argument("--games", type=int, default=400)
    parser.add_argument("--players", type=int)
    parser.add_argument("--reviews", type=int, default=0)
    parser.add_argument("--plants", type=int, default=0)
    given = parser.parse_args()
    players = given.players or games.get(given.game).players[0]
    match = Match(given.game, ["master", *["hard"] * (players - 1)], SEED, 50, None, OPTIONS.get(given.game, {}))
    records = list(play(match, given.games, given.folder))
    wins = sum(win_shares(record)[record.players.index("master")] for record in records)
    print(f"master won {wins / given.games:.1%} of {given.games} ({interval_text(wins, given.games)})")
    report_estimate(records)
    if given.reviews:
        report_own_moves(records[: given.reviews])
    if given.plants:
        report_planted(records[: given.plants])


if __name__ == "__main__":
    main()
