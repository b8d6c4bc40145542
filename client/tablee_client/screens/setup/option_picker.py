"""A game's variants and maps, to choose from."""

from functools import partial
from math import ceil

from pygame import FRect

from tablee.engine.json_types import Options
from tablee_client.language import _
from tablee_client.stage.canvas import LEFT
from tablee_client.stage.focus import Spot
from tablee_client.stage.palette import GOLD, MIST, NIGHT, PAPER, ROW, SLATE
from tablee_client.stage.ui import Ui
from tablee_client.table.game_descriptor import GameDescriptor, MapChoice

_VARIANTS_HEIGHT = 70
_VARIANT_WIDTH = 140
_MOST_MAPS = 10


class OptionPicker:
    def __init__(self, descriptor: GameDescriptor) -> None:
        # None until the player has chosen.
        self.map: str | None = None
        self.variant: str | None = None
        self._descriptor = descriptor
        self._showing_others = False
        self._page = 0

    def draw(self, ui: Ui, bounds: FRect, maps: list[MapChoice], options: Options) -> None:
        if "variant" in options:
            self._draw_variants(ui, FRect(bounds.topleft, (bounds.w, _VARIANTS_HEIGHT - 10)), str(options["variant"]))
            bounds = FRect(bounds.x, bounds.y + _VARIANTS_HEIGHT, bounds.w, bounds.h - _VARIANTS_HEIGHT)
        shown = [choice for choice in maps if choice.apart == self._showing_others]
        if len(shown) > _MOST_MAPS:
            self._draw_page(ui, bounds, shown, options)
            return
        boxes = _grid(bounds, len(shown) + (len(shown) < len(maps)))
        for choice, box in zip(shown, boxes, strict=False):
            self._draw_map(ui, box, choice, choice.value == options["map"])
        if len(shown) < len(maps):
            words = _("Back") if self._showing_others else _(self._descriptor.other_maps)
            hides_choice = all(choice.value != options["map"] for choice in shown)
            switch = partial(setattr, self, "_showing_others", not self._showing_others)
            ui.button("other-maps", boxes[-1], words, switch, chosen=hides_choice and not self._showing_others, size=17)

    def _draw_page(self, ui: Ui, bounds: FRect, maps: list[MapChoice], options: Options) -> None:
        """A pack may have more maps than fit."""
        size, boxes = _MOST_MAPS - 1, _grid(bounds, _MOST_MAPS)
        pages = ceil(len(maps) / size)
        page = self._page % pages
        for choice, box in zip(maps[page * size :][:size], boxes, strict=False):
            self._draw_map(ui, box, choice, choice.value == options["map"])
        turn = partial(setattr, self, "_page", page + 1)
        ui.button("other-maps", boxes[-1], f"{page + 1} / {pages}", turn, "next", size=17)

    def _draw_variants(self, ui: Ui, box: FRect, chosen: str) -> None:
        variants = self._descriptor.variants()
        buttons = FRect(box.x, box.centery - 23, _VARIANT_WIDTH * len(variants), 46)
        labels = [(each.value, each.name) for each in variants]
        ui.choice("variant", buttons, labels, chosen, partial(setattr, self, "variant"))
        sentence = next(each.sentence for each in variants if each.value == chosen)
        ui.canvas.text(sentence, (buttons.right + 14, box.y, box.w - buttons.w - 14, box.h), 15, align=LEFT)

    def _draw_map(self, ui: Ui, box: FRect, choice: MapChoice, chosen: bool) -> None:
        canvas, tall = ui.canvas, box.h > 150
        press = partial(setattr, self, "map", choice.value)
        pointed = ui.spot(Spot(f"map:{choice.value}", box, press, "" if tall else choice.note, sound="click"))
        border = GOLD if chosen else MIST if pointed else SLATE
        canvas.panel(box, NIGHT if chosen else ROW, 12, border, 3 if chosen else 1)
        if box.w > 1.8 * box.h:
            drawing = FRect(box.x + 8, box.y + 8, box.w * 0.42, box.h - 16)
            name = FRect(drawing.right + 4, box.centery - 36, box.right - drawing.right - 10, 26)
        else:
            name = FRect(box.x + 6, box.bottom - (64 if tall else 28), box.w - 12, 22)
            drawing = FRect(box.x + 8, box.y + 8, box.w - 16, name.y - box.y - 10)
        canvas.show(choice.picture, choice.picture.within(drawing))
        canvas.text(choice.name, name, 17, GOLD if chosen else PAPER, True, may_cut=True)
        if name.bottom + 38 <= box.bottom:
            canvas.text(choice.note, (name.x, name.bottom, name.w, 38), 14, MIST, top=True)


def _grid(bounds: FRect, count: int) -> list[FRect]:
    rows = 1 if count <= 4 else 2
    columns = ceil(count / rows)
    width, height = (bounds.w + 8) / columns, min(210, (bounds.h + 8) / rows)
    return [
        FRect(bounds.x + number % columns * width, bounds.y + number // columns * height, width - 8, height - 8)
        for number in range(count)
    ]
