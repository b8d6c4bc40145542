"""Pictures of a demo, from the deal to the result."""

from collections.abc import Sequence
from pathlib import Path

import pygame

from tablee.engine.game import Json
from tablee_client.app import App
from tablee_client.screens.play.table import TableScreen
from tablee_client.table.demo_feed import DemoFeed

_AT_REST = 20
_GRAND_MOMENTS = 16
_INTO_A_GRAND_MOMENT = 0.95
_SETTLED_SECONDS = 6


def save(app: App, folder: Path) -> int:
    """Photograph the demo that is on screen, and return the number of pictures."""
    folder.mkdir(parents=True, exist_ok=True)
    table = app.top
    assert isinstance(table, TableScreen) and isinstance(table.feed, DemoFeed)
    feed, director, count = table.feed, table.director, 0

    def photograph() -> None:
        nonlocal count
        count += 1
        app.frame(0.001)
        table.scene.advance(_SETTLED_SECONDS)
        app.frame(0.001)
        pygame.image.save(app.ui.canvas.surface, folder / f"{feed.info['game']}-{count:02}.png")

    feed.paused = True
    updates = list(feed.updates)
    at_rest = _spread(range(len(updates) - 1), _AT_REST)
    major = _grand_moments(updates, table.scene.MAJOR_EVENTS)
    app.frame(0.3)
    director.skip()
    photograph()
    for number, update in enumerate(updates):
        feed.deliver(update)
        director.advance(0)
        if number in major:
            while director.playback.showing != major[number]:
                director.advance(0.02)
            director.advance(_INTO_A_GRAND_MOMENT)
            photograph()
        director.skip()
        if number in at_rest:
            photograph()
    for _ in range(_SETTLED_SECONDS * 4):
        app.frame(0.25)
    photograph()
    return count


def _grand_moments(updates: list[Json], kinds: Sequence[str]) -> dict[int, str]:
    """A few updates for each kind of combat or reveal."""
    moments = {}
    for kind in kinds:
        numbers = [n for n, update in enumerate(updates) if any(event["type"] == kind for event in update["events"])]
        moments.update(dict.fromkeys(_spread(numbers, _GRAND_MOMENTS // len(kinds)), kind))
    return moments


def _spread(numbers: Sequence[int], count: int) -> set[int]:
    return {numbers[(2 * n + 1) * len(numbers) // (2 * count)] for n in range(count if numbers else 0)}
