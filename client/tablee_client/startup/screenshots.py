"""Pictures of a demo, from the deal to the result."""

from collections.abc import Sequence
from pathlib import Path

import pygame

from tablee.protocol.server_messages import Update
from tablee_client.screens.table.screen import TableScreen
from tablee_client.startup.frame_runner import FrameRunner
from tablee_client.table.demo_feed import DemoFeed

_AT_REST = 20
_MAJOR_EVENTS = 16
_INTO_A_MAJOR_EVENT = 0.95
_SETTLED_SECONDS = 6


def save(frames: FrameRunner, folder: Path) -> int:
    """Save pictures of the demo that is on screen, and return the number of pictures."""
    folder.mkdir(parents=True, exist_ok=True)
    table = frames.nav.top
    assert isinstance(table, TableScreen) and isinstance(table.feed, DemoFeed)
    feed, controller, count = table.feed, table.controller, 0

    def screenshot() -> None:
        nonlocal count
        count += 1
        frames.run(0.001)
        table.scene.advance(_SETTLED_SECONDS)
        frames.run(0.001)
        pygame.image.save(table.app.ui.canvas.surface, folder / f"{feed.info['game']}-{count:02}.png")

    feed.paused = True
    updates = list(feed.updates)
    at_rest = _spread(range(len(updates) - 1), _AT_REST)
    major = _major_events(updates, table.scene.MAJOR_EVENTS)
    frames.run(0.3)
    controller.skip()
    screenshot()
    for number, update in enumerate(updates):
        feed.deliver(update)
        controller.advance(0)
        if number in major:
            while controller.playback.showing != major[number]:
                controller.advance(0.02)
            controller.advance(_INTO_A_MAJOR_EVENT)
            screenshot()
        controller.skip()
        if number in at_rest:
            screenshot()
    for _ in range(_SETTLED_SECONDS * 4):
        frames.run(0.25)
    screenshot()
    return count


def _major_events(updates: list[Update], kinds: Sequence[str]) -> dict[int, str]:
    """A few updates for each kind of combat or reveal."""
    moments = {}
    for kind in kinds:
        numbers = [n for n, update in enumerate(updates) if any(event["type"] == kind for event in update["events"])]
        moments.update(dict.fromkeys(_spread(numbers, _MAJOR_EVENTS // len(kinds)), kind))
    return moments


def _spread(numbers: Sequence[int], count: int) -> set[int]:
    return {numbers[(2 * n + 1) * len(numbers) // (2 * count)] for n in range(count if numbers else 0)}
