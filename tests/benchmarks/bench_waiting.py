"""The real frame loop at 1920×1080: its CPU at a table that waits, and its frames while bots think."""

import json
import sys
import tempfile
import time
from pathlib import Path

import pygame
from twisted.internet import reactor
from twisted.internet.defer import ensureDeferred
from twisted.internet.task import deferLater

from tablee_client import cli
from tablee_client.screens.table.screen import TableScreen
from tablee_client.stage.background_rasteriser import RASTERISER
from tablee_client.stage.input_handling import PAUSE_SECONDS
from tablee_client.startup.frame_runner import FrameRunner
from tests.benchmarks.client_helpers import MOST_PLAYERS, in_a_new_process, p99
from tests.benchmarks.ratios import compare

SAMPLE_SECONDS = 1
THINKING_SECONDS = 6
LONG_AFTER = 60
WARMING_FRAMES = 200


class Visitor:
    """Uses the app between the frames of `tablee`'s own loop."""

    def __init__(self, runner, frames):
        self.runner, self.frames = runner, frames
        self.nav, self.app = runner.nav, runner.nav.app

    async def until(self, condition):
        while not condition():
            await deferLater(reactor, 0.02)

    async def click(self, *keys):
        for key in keys:
            await self.until(lambda key=key: key in self.app.ui.focus.spots)
            place = tuple(each * self.app.ui.canvas.scale for each in self.app.ui.focus.spots[key].box.center)
            for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
                pygame.event.post(pygame.Event(kind, pos=place, button=1))
            await deferLater(reactor, 0.1)

    async def sit_down(self, game, *clicks):
        # Or the title would show its demo, with nothing to press.
        self.app.idle = 0
        self.nav.show_title()
        # A screen that has come by itself takes no press at first.
        await deferLater(reactor, 2 * PAUSE_SECONDS)
        await self.click(f"cover:{game}", *clicks, "start")
        await self.until(lambda: isinstance(self.nav.top, TableScreen) and not RASTERISER.making_previews)
        return self.nav.top

    async def cpu(self):
        """Of the whole process, in ms for each second."""
        start, used = time.perf_counter(), time.process_time()
        await deferLater(reactor, SAMPLE_SECONDS)
        return 1000 * (time.process_time() - used) / (time.perf_counter() - start)

    async def idle_and_awake(self, game, runs):
        table, pairs = await self.sit_down(game), []
        await self.until(lambda: table.scene.turn and not table.busy)
        for _ in range(runs):
            pygame.event.post(pygame.Event(pygame.WINDOWEXPOSED))
            await deferLater(reactor, 0.1)
            animating = await self.cpu()
            self.runner.run(LONG_AFTER)
            pairs.append((await self.cpu(), animating))
        return pairs

    async def frames_of(self, step=lambda: None):
        await deferLater(reactor, 0.5)
        self.frames.clear()
        for _ in range(THINKING_SECONDS * 10):
            step()
            await deferLater(reactor, 0.1)
        return self.frames[:]

    async def visit(self, runs):
        await self.until(lambda: len(self.frames) > WARMING_FRAMES)
        found = {"rest": {game: await self.idle_and_awake(game, runs) for game in MOST_PLAYERS}}
        table = await self.sit_down("fondations", "level:1:hard")

        def pass_the_turn():
            if turn := table.scene.turn:
                table.scene.send(turn.legal[-1])
                table.controller.skip()

        found["a table with a hard bot"] = await self.frames_of(pass_the_turn)
        # Its bots are the slowest.
        self.nav.show_demo("fondations", None, 3)
        self.app.settings.speed = 8
        found["the demo at eight times the speed"] = await self.frames_of()
        return found


def main(runs):
    frames, apps, real_frame, last = [], [], FrameRunner.run, None

    def frame(runner, seconds):
        """The wall time from the end of one frame to the end of the next."""
        nonlocal last
        if not apps:
            apps.append(runner)
            visit = ensureDeferred(Visitor(runner, frames).visit(runs))
            visit.addCallbacks(
                lambda found: print(json.dumps(found)), lambda failure: failure.printTraceback(sys.stderr)
            )
            visit.addBoth(lambda _: runner.nav.app.quit())
        real_frame(runner, seconds)
        now = time.perf_counter()
        frames.append(1000 * (now - (last or now)))
        last = now

    FrameRunner.run = frame
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as data:
        Path(data, "settings.json").write_text('{"port": 0}')
        cli.main(["--data", data, "--size", "1920x1080", "--name", "Ana", "--lang", "en"])


def measure(runs):
    found = in_a_new_process(__name__, runs)
    for game, pairs in found.pop("rest").items():
        yield compare(f"CPU of a waiting table of {game} at rest, beside animating", pairs, "ms a second", most=0.3)
    for where, gaps in found.items():
        yield f"From frame to frame (16.7 ms is due) in {where}: p99 {p99(gaps):.0f} ms, longest {max(gaps):.0f} ms"


if __name__ == "__main__":
    main(int(sys.argv[1]))
