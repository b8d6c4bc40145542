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
from twisted.logger import globalLogBeginner

from tablee.protocol.reactor import steady_reactor
from tablee.system.command_line import fail
from tablee_client.navigation import AppNavigator
from tablee_client.shell.app import App
from tablee_client.shell.frame_presenter import FRAME_SECONDS
from tablee_client.stage import fonts
from tablee_client.stage.background_rasteriser import RASTERISER
from tablee_client.stage.window import USUAL, Window, open_with_sound
from tablee_client.startup.allocator import return_free_pages, return_large_blocks
from tablee_client.startup.crash_guard import CrashGuard
from tablee_client.startup.frame_runner import FrameRunner
from tablee_client.startup.preloading import preload

# A longer frame means that the window was dragged or the machine slept, and nobody saw it.
_LONGEST_FRAME = 0.25
# How long a frame may have to wait for a thread, such as a demo's bot.
_SWITCH_SECONDS = 0.0005
# Young objects are collected in small batches. A full collection takes a frame's time, so it waits until nothing moves.
_COLLECTIONS = (500, 0, 1000)
_BATCHES_BEFORE_FULL = 40


def run(given: argparse.Namespace, window: Window | None = None) -> int:
    reactor = steady_reactor()
    window = window or open_with_sound(given.size)
    nav = _open_title(reactor, window, given.data, given)
    app = nav.app
    if given.demo:
        nav.show_demo(given.demo, given.players, given.seed, given.options, given.pack)
    elif given.join:
        nav.join(given.join)
    elif getattr(given, "phones", False):
        nav.show_setup_for_phones()
    elif getattr(given, "file", None):
        nav.open_record_file(given.file)
    last, guard = reactor.seconds(), CrashGuard(FrameRunner(nav))

    def frame() -> None:
        nonlocal last
        now = reactor.seconds()
        guard.frame(min(now - last, _LONGEST_FRAME))
        last = now
        next(small_jobs, None)
        collect_when_idle(app)
        if not app.running:
            frames.stop()

    def stop(outcome: object) -> None:
        app.close()
        reactor.stop()

    observers: list[Any] = [guard.observe]
    globalLogBeginner.beginLoggingTo(observers, redirectStandardIO=False)
    frames = LoopingCall(frame)
    reactor.callWhenRunning(lambda: frames.start(FRAME_SECONDS).addBoth(stop))
    with steady_frame_times(app) as small_jobs:
        reactor.run()
    pygame.quit()
    return fail("tablee", guard.fatal_error) if guard.fatal_error else 0


@contextmanager
def steady_frame_times(app: App) -> Iterator[Iterator[None]]:
    """Keeps slow work out of the frames. Yields small jobs, of which one is to be done after each frame."""
    interval, thresholds = sys.getswitchinterval(), gc.get_threshold()
    sys.setswitchinterval(_SWITCH_SECONDS)
    # What has been imported stays, and the collector would take two frames to go through it.
    gc.freeze()
    return_large_blocks()
    gc.set_threshold(*_COLLECTIONS)
    try:
        with RASTERISER.open() as making_previews:
            ui = app.ui
            warming = ui.widgets.warm(), ui.canvas.warm(), fonts.warm(ui.canvas.scale), ui.sound.warm()
            yield chain(making_previews, preload(), *warming)
    finally:
        gc.unfreeze()
        gc.set_threshold(*thresholds)
        sys.setswitchinterval(interval)


def collect_when_idle(app: App) -> None:
    if app.presenter.is_quiet and (app.left_a_screen or gc.get_count()[2] > _BATCHES_BEFORE_FULL):
        app.left_a_screen = False
        gc.collect()
        return_free_pages()


def save_shots(given: argparse.Namespace) -> int:
    from tablee_client.startup import screenshots

    with tempfile.TemporaryDirectory() as data:
        nav = _open_title(None, Window(given.size or USUAL), Path(data), given)
        try:
            nav.show_demo(given.demo, given.players, given.seed, given.options, given.pack)
            count = screenshots.save(FrameRunner(nav), given.shots)
        finally:
            nav.app.close()
    print(f"saved {count} pictures in {given.shots}")
    return 0


def _open_title(reactor: Any, window: Window, data: Path, given: argparse.Namespace) -> AppNavigator:
    app = App(reactor, window, data, given.name)
    app.language = given.lang
    app.apply_settings()
    nav = AppNavigator(app)
    nav.show_title()
    return nav
