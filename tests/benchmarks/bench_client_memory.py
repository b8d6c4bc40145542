"""The client's resident memory over 20 games and 60 resizes. It is measured once, however many runs are asked for."""

import json
import os
from itertools import cycle
from pathlib import Path

from tablee_client.startup.main_loop import collect_when_idle
from tests.benchmarks.client_helpers import (
    FULL_HD,
    MOST_PLAYERS,
    after_the_title,
    in_a_new_process,
    skip_through,
)
from tests.benchmarks.ratios import Skipped, compare
from tests.support.scenes import RecordFeed, show_table
from tests.support.seeded_games import random_record

STATM = Path("/proc/self/statm")
GAMES = 20
MOST_MB = 280
# By then every cache is full.
SETTLED = 6
FRAMES_A_GAME = 30


def resident():
    return int(STATM.read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 2**20


def peaks():
    """For each game. Each has a deal of its own, and two window sizes that no other has had."""
    with after_the_title() as user:
        for seed, (game, players) in zip(range(GAMES), cycle(MOST_PLAYERS.items())):
            for size in ((1100 + 17 * seed, 900 - 11 * seed), (1900 - 13 * seed, 700 + 7 * seed), FULL_HD):
                user.window.resize(size)
                for _ in range(3):
                    user.frame(0.25)
            record, peak = random_record(game, players, seed), 0
            # Updates are made one at a time, as a server sends them. A list of them all would weigh 30 MB.
            show_table(user, feed := RecordFeed(record, 0, [0]))
            feed.finished_record = record
            for number, update in enumerate(feed.updates):
                if number % (len(record.actions) // FRAMES_A_GAME + 1):
                    skip_through(user, update)
                else:
                    user.nav.screens[0].feed.deliver(update)
                    user.frame(0.15)
                    peak = max(peak, resident())
            user.nav.screens[0].controller.skip()
            user.frame(1)
            yield max(peak, resident())
            user.nav.show_title()
            user.frame(1)
            collect_when_idle(user.app)


def measure(runs):
    if not STATM.exists():
        raise Skipped("there is no /proc to read memory from")
    found = in_a_new_process(__name__)
    pair = max(found[-SETTLED:]), max(found[:SETTLED])
    yield compare(
        f"The client's peak memory in the last {SETTLED} of {GAMES} games, beside the first", [pair], "MB", most=1.1
    )
    yield compare(f"Its peak over {GAMES} games, beside the target", [(max(found), MOST_MB)], "MB", most=1)
    yield f"  in each game: {' '.join(f'{peak:.0f}' for peak in found)}"


if __name__ == "__main__":
    print(json.dumps(list(peaks())))
