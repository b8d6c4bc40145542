"""Playing a match's games on several cores, with a progress bar."""

import multiprocessing
import os
import sys
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from functools import partial
from typing import TypeVar

from rich.console import Console
from rich.progress import track

from tablee import Record
from tablee.lab.bot_loader import BotError, bot_class
from tablee.lab.bot_match import Match

T = TypeVar("T")
# The most that a pool may have on Windows.
_MAX_WORKERS = 61


def play_all(match: Match, count: int, jobs: int, summarise: Callable[[Record], T]) -> Iterator[T]:
    """The summary of each game's record, in order. May raise BotError or InvalidSetup."""
    # Report bad options or bot names before any worker starts.
    match.deal(len(match.bots), 0)
    for name in match.bots:
        bot_class(match.game, name)
    yield from run_all(partial(_play, match, summarise), count, jobs)


def run_all(work: Callable[[int], T], count: int, jobs: int) -> Iterator[T]:
    """The work for each game's number, in order."""
    console = Console(stderr=True)
    with_progress = partial(
        track, total=count, description="Playing", console=console, transient=True, disable=not console.is_terminal
    )
    if min(jobs, count) == 1:
        yield from with_progress(map(work, range(count)))
        return
    pool = ProcessPoolExecutor(min(jobs, count, _MAX_WORKERS), multiprocessing.get_context("spawn"), _start_worker)
    try:
        yield from with_progress(pool.map(work, range(count)))
    except BrokenProcessPool:
        raise BotError("a bot ended its process") from None
    finally:
        pool.shutdown(wait=False, cancel_futures=True)


def _play(match: Match, summarise: Callable[[Record], T], number: int) -> T:
    return summarise(match.play(number))


def _start_worker() -> None:
    # What bots print must not spoil the report.
    sys.stdout = sys.stderr
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    """A pool's workers would otherwise outlive a parent that is killed."""
    if parent := multiprocessing.parent_process():
        parent.join()
    os._exit(1)
