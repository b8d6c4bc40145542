"""A position as a small picture of its table."""

from collections.abc import Hashable, Sequence

from pygame import FRect, Surface

from tablee.engine.json_types import View
from tablee_client.games import DESCRIPTORS
from tablee_client.stage import seat_colours
from tablee_client.stage.canvas import Canvas, Picture
from tablee_client.stage.particles import Particles
from tablee_client.stage.ui import Ui

_SIZE = (1280, 668)


def table_picture(key: Hashable, view: View, names: list[str], colours: Sequence[int] | None) -> Picture:
    """From the side of the view's seat. A spectator's view shows every seat alike."""
    scene = DESCRIPTORS[view["game"]].scene(view, lambda actions: None, Particles())
    scene.names, scene.seat, scene.all_on_phones = names, view["seat"], view["seat"] is None
    scene.resize(FRect((0, 0), _SIZE))

    def paint(size: tuple[int, int]) -> Surface:
        before, ui = seat_colours.current(), Ui(surface := Surface(size))
        ui.canvas = Canvas(surface, size[0] / _SIZE[0])
        seat_colours.use(colours)
        try:
            scene.present(ui)
        finally:
            seat_colours.use(before)
        return surface

    return Picture(key, _SIZE, paint)
