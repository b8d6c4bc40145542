"""Opening the window and running its frames, or saving a demo's pictures without one."""

import argparse
import gc
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import chain
from pathlib import Path
from typing import Any

import pygame
from twisted.internet.task import LoopingCall
from twisted.logger import LogEvent, LogLevel, globalLogBeginner

from tablee.protocol.reactor import steady_reactor
from tablee.system.command_line import fail
from tablee_client import shots
from tablee_client.app import FRAME_SECONDS, App
from tablee_client.crash import Guard
from tablee_client.screens import opening, ways
from tablee_client.stage import fonts
from tablee_client.stage.background_rasteriser import RASTERISER
from tablee_client.stage.window import USUAL, Window, open_with_sound

# A longer frame means that the window was dragged or the machine slept, and nobody saw it.
_LONGEST_FRAME = 0.25
# How long a frame may have to wait for a thread, such as a demo's bot.
_SWITCH_SECONDS = 0.0005
# Young objects are collected in small batches. A full collection takes a frame's time, so it waits for a lull.
_COLLECTIONS = (500, 0, 1000)
_BATCHES_TO_A_LULL = 40


def run(given: argparse.Namespace, window: Window | None = None) -> int:
    reactor = steady_reactor()
    window = window or open_with_sound(given.size)
    app = _app(reactor, window, given.data, given)
    if given.demo:
        ways.demo(app, given.demo, given.players, given.seed)
    elif given.join:
        ways.join(app, given.join)
    elif getattr(given, "file", None):
        opening.open_file(app, given.file)
    last, guard = reactor.seconds(), Guard(app)

    def observe(event: LogEvent) -> None:
        """Twisted catches what goes wrong in a callback, and only logs it."""
        if event.get("log_level") == LogLevel.critical and (failure := event.get("log_failure")):
            guard.report(failure.value)

    def frame() -> None:
        nonlocal last
        now = reactor.seconds()
        guard.frame(min(now - last, _LONGEST_FRAME))
        last = now
        next(chores, None)
        collect_in_a_lull(app)
        if not app.running:
            frames.stop()

    def stop(outcome: object) -> None:
        app.shut()
        reactor.stop()

    observers: list[Any] = [observe]
    globalLogBeginner.beginLoggingTo(observers, redirectStandardIO=False)
    frames = LoopingCall(frame)
    reactor.callWhenRunning(lambda: frames.start(FRAME_SECONDS).addBoth(stop))
    with even_frames(app) as chores:
        reactor.run()
    pygame.quit()
    return fail("tablee", guard.last_words) if guard.last_words else 0


@contextmanager
def even_frames(app: App) -> Iterator[Iterator[None]]:
    """Keeps slow work out of the frames. Yields short chores, of which one is to be done after each frame."""
    interval, thresholds = sys.getswitchinterval(), gc.get_threshold()
    sys.setswitchinterval(_SWITCH_SECONDS)
    # What has been imported stays, and the collector would take two frames to go through it.
    gc.freeze()
    gc.set_threshold(*_COLLECTIONS)
    try:
        with RASTERISER.open() as sketching:
            yield chain(sketching, app.ui.widgets.warm(), fonts.warm(), app.ui.sound.warm())
    finally:
        gc.unfreeze()
        gc.set_threshold(*thresholds)
        sys.setswitchinterval(interval)


def collect_in_a_lull(app: App) -> None:
    if app.in_a_lull and gc.get_count()[2] > _BATCHES_TO_A_LULL:
        gc.collect()


def save_shots(given: argparse.Namespace) -> int:
    with tempfile.TemporaryDirectory() as data:
        app = _app(None, Window(given.size or USUAL), Path(data), given)
        try:
            ways.demo(app, given.demo, given.players, given.seed)
            count = shots.save(app, given.shots)
        finally:
            app.shut()
    print(f"saved {count} pictures in {given.shots}")
    return 0


def _app(reactor: Any, window: Window, data: Path, given: argparse.Namespace) -> App:
    app = App(reactor, window, data, given.name)
    app.language = given.lang
    app.apply_settings()
    ways.home(app)
    return app
