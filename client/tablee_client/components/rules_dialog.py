"""A game's illustrated rules."""

from functools import partial

from pygame import FRect

from tablee_client.language import _
from tablee_client.shell.screen import Navigator, Screen
from tablee_client.stage import key_labels
from tablee_client.stage.canvas import LEFT
from tablee_client.stage.palette import INK, MIST, PAPER
from tablee_client.stage.seat_colours import seat_colour
from tablee_client.stage.ui import Ui
from tablee_client.table.game_descriptor import GameDescriptor


class RulesDialog(Screen):
    def __init__(self, nav: Navigator, descriptor: GameDescriptor, phase: str) -> None:
        super().__init__(nav)
        self._descriptor = descriptor
        self.shown = next((number for number, page in enumerate(descriptor.rules) if phase in page.phases), 0)

    def scroll(self, by: int) -> None:
        self.shown = max(0, min(len(self._descriptor.rules) - 1, self.shown + (1 if by > 0 else -1)))

    def draw(self, ui: Ui) -> None:
        canvas, descriptor = ui.canvas, self._descriptor
        bounds = self.dialog(ui, 1140, 670, _("{game}: the rules", game=_(descriptor.title)))
        for number, page in enumerate(descriptor.rules):
            tab, turn = (bounds.x, bounds.y + 52 * number, 240, 46), partial(setattr, self, "shown", number)
            ui.button(f"page:{number}", tab, _(page.title), turn, chosen=number == self.shown, size=16)
        canvas.text(_(descriptor.credit), (bounds.x, bounds.bottom - 140, 240, 80), 14, MIST)
        ui.button(
            "close",
            (bounds.x, bounds.bottom - 50, 240, 50),
            _("Close"),
            self.back,
            primary=True,
            key_label=key_labels.BACK,
        )
        sheet = FRect(bounds.x + 264, bounds.y, bounds.w - 264, bounds.h)
        canvas.panel(sheet, PAPER, 14)
        paragraphs = descriptor.rules[self.shown].paragraphs
        height = min(132, (sheet.h - 20) / len(paragraphs))
        for number, (picture, words) in enumerate(paragraphs):
            y, side = sheet.y + 10 + number * height, min(104, height - 16)
            tile = FRect(sheet.x + 76 - side / 2, y + (height - side) / 2, side, side)
            canvas.panel(tile, "#3a4670", 14)
            canvas.sprite(picture, tile.inflate(-16, -16), seat_colour(0))
            canvas.text(_(words), (sheet.x + 150, y + 4, sheet.w - 176, height - 8), 18, INK, align=LEFT)
