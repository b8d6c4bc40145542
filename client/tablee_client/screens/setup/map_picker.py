"""A game's maps, to choose from."""

from collections.abc import Callable
from functools import partial
from math import ceil

from pygame import FRect

from tablee_client.stage.focus import Spot
from tablee_client.stage.palette import GOLD, MIST, NIGHT, PAPER, SLATE
from tablee_client.stage.ui import Ui
from tablee_client.table.game_descriptor import MapChoice


def draw_maps(ui: Ui, bounds: FRect, maps: list[MapChoice], chosen: str, choose: Callable[[str], object]) -> None:
    rows = 1 if len(maps) <= 4 else 2
    columns = ceil(len(maps) / rows)
    width, height = (bounds.w + 8) / columns, min(210, (bounds.h + 8) / rows)
    for number, (value, name, note, picture) in enumerate(maps):
        box = FRect(bounds.x + number % columns * width, bounds.y + number // columns * height, width - 8, height - 8)
        pointed = ui.spot(Spot(f"map:{value}", box, partial(choose, value), sound="click"))
        border = GOLD if value == chosen else MIST if pointed else SLATE
        ui.canvas.panel(box, NIGHT if value == chosen else "#2b3559", 12, border, 3 if value == chosen else 1)
        if box.w > 1.8 * box.h:
            drawing = FRect(box.x + 8, box.y + 8, box.w * 0.42, box.h - 16)
            words = FRect(drawing.right + 4, box.centery - 36, box.right - drawing.right - 10, 26)
        else:
            drawing = FRect(box.x + 10, box.y + 10, box.w - 20, box.h - 76)
            words = FRect(box.x + 6, box.bottom - 64, box.w - 12, 22)
        ui.canvas.show(picture, picture.within(drawing))
        ui.canvas.text(name, words, 17, GOLD if value == chosen else PAPER, True)
        ui.canvas.text(note, (words.x, words.bottom, words.w, 38), 14, MIST, top=True)
