"""What the client's benchmarks share: a full-HD window, whole games, and the time of a frame."""

import json
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from functools import cache
from pathlib import Path

from tablee_client.screens.table.screen import TableScreen
from tablee_client.shell.frame_presenter import FRAME_SECONDS
from tablee_client.stage.background_rasteriser import RASTERISER
from tablee_client.startup.main_loop import steady_frame_times
from tests.support.scenes import RecordFeed
from tests.support.seeded_games import random_record
from tests.support.simulated_user import User

FULL_HD = (1920, 1080)
MOST_PLAYERS = {"mu": 5, "fondations": 2, "lotus": 6}


@contextmanager
def window(size=FULL_HD):
    """With cold caches of pictures."""
    with tempfile.TemporaryDirectory() as data:
        user = User(Path(data), "Ana", size, "en")
        try:
            yield user
        finally:
            for process in user.close():
                process.wait(20)


@contextmanager
def after_the_title(size=FULL_HD):
    """The app as the real loop leaves it after some seconds on the title screen."""
    with window(size) as user, steady_frame_times(user.app) as small_jobs:
        for _ in small_jobs:
            pass
        while RASTERISER.making_previews:
            time.sleep(0.05)
        yield user


@cache
def full_game(game):
    players = MOST_PLAYERS[game]
    return random_record(game, players, 1, levels=["normal"] * players)


def seat_at(user, record):
    """Show the record's first position from seat 0, and return the updates to come."""
    feed = RecordFeed(record, 0, [0])
    updates, feed.finished_record = list(feed.updates), record
    user.nav.go(TableScreen(user.nav, feed))
    return updates


def skip_through(user, update):
    user.nav.screens[0].feed.deliver(update)
    user.nav.screens[0].controller.advance(0)
    user.nav.screens[0].controller.skip()


def in_a_new_process(module, *arguments):
    """What the module prints, as JSON."""
    command = [sys.executable, "-m", module, *map(str, arguments)]
    return json.loads(subprocess.run(command, stdout=subprocess.PIPE, check=True, timeout=240).stdout)


def milliseconds(work, *arguments):
    """Of this thread's CPU, so that other programs add little."""
    start = time.thread_time()
    work(*arguments)
    return 1000 * (time.thread_time() - start)


def frame(user, seconds=FRAME_SECONDS):
    return milliseconds(user.frames.run, seconds)


def p99(times):
    return sorted(times)[len(times) * 99 // 100]
