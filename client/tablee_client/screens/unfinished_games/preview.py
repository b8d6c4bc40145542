"""An unfinished game as it stood: its table in small, its progress and its scores."""

from pathlib import Path
from typing import NamedTuple

import pygame
from pygame import Surface

from tablee import games
from tablee_client.games import DESCRIPTORS
from tablee_client.stage import seat_colours
from tablee_client.stage.canvas import Canvas, Picture
from tablee_client.stage.particles import Particles
from tablee_client.stage.ui import Ui
from tablee_client.storage.positions import read_position
from tablee_client.storage.profile import Bookmark
from tablee_client.table.scene import Scene

_SIZE = (1280, 668)


class GamePreview(NamedTuple):
    picture: Picture
    round: str
    share: float
    scores: list[int]


def preview(mark: Bookmark, path: Path) -> GamePreview | None:
    """None if its view is missing or damaged."""
    descriptor = DESCRIPTORS[mark.game]
    try:
        view = read_position(path)
        progress, scores = games.get(mark.game).progress(view), [int(each["score"]) for each in view["players"]]
        scene = descriptor.scene(view, lambda actions: None, Particles())
        scene.names, scene.all_on_phones = mark.names, True
        scene.resize(pygame.FRect((0, 0), _SIZE))
        _paint(scene, mark, (320, 167))
    except (OSError, ValueError, LookupError, TypeError, AttributeError):
        return None
    picture = Picture(("preview", mark.table, path.stat().st_mtime_ns), _SIZE, lambda size: _paint(scene, mark, size))
    round_name = descriptor.round_name(progress["round"]) if progress else ""
    return GamePreview(picture, round_name, progress["share"] if progress else 0, scores)


def _paint(scene: Scene, mark: Bookmark, size: tuple[int, int]) -> Surface:
    before, ui = seat_colours.current(), Ui(surface := Surface(size))
    ui.canvas = Canvas(surface, size[0] / _SIZE[0])
    seat_colours.use(mark.colours)
    try:
        scene.present(ui)
    finally:
        seat_colours.use(before)
    return surface
