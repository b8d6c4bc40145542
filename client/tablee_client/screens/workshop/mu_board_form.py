"""Editing a face of a board."""

from functools import partial
from itertools import count

from msgspec.structs import replace
from pygame import FRect

from tablee.games.mu.cards import SYMBOLS, Symbol
from tablee.games.mu.city_geometry import SIDES, Side
from tablee.packs.mu_sheets import FaceRow
from tablee_client.games.mu import pictures
from tablee_client.games.mu.layout import Island
from tablee_client.language import _
from tablee_client.screens.workshop.mu_building_form import SIDE_NAMES
from tablee_client.screens.workshop.mu_form import Change, Form, next_symbol, symbol_digits
from tablee_client.screens.workshop.mu_gallery import GalleryItem
from tablee_client.stage.canvas import LEFT
from tablee_client.stage.focus import Spot
from tablee_client.stage.palette import MIST
from tablee_client.stage.ui import Ui

# Each half-Source's side and place, clockwise from the north-west.
_CLOCKWISE = [(side, place) for side in SIDES for place in ((0, 1, 2) if side in ("north", "east") else (2, 1, 0))]


class BoardForm(Form[FaceRow]):
    name_field = "board"

    def blank(self, rows: list[FaceRow]) -> FaceRow:
        """The second face of the last board, or else a new board."""
        names = [row.board for row in rows]
        second = names and names.count(names[-1]) == 1
        name = names[-1] if second else next(str(number) for number in count(1) if str(number) not in names)
        return FaceRow(name, SYMBOLS, SYMBOLS, SYMBOLS, SYMBOLS)

    def item(self, row: FaceRow) -> GalleryItem:
        return GalleryItem(pictures.board({side: [*getattr(row, side)] for side in SIDES}), note=row.board[:12])

    def draw(self, ui: Ui, box: FRect, row: FaceRow, change: Change[FaceRow]) -> None:
        island = Island(FRect(box.x, box.y, 330, 330))
        ui.canvas.show(self.item(row).picture, (box.x, box.y, 330, 396))
        for step, (side, place) in enumerate(_CLOCKWISE):
            half = island.source(pictures.along(side)[place], side, 0.56)
            press = partial(change, _with_half(row, side, place, next_symbol(getattr(row, side)[place])), None)
            if ui.spot(Spot(f"half:{step}", half, press, _("Press to change this half-Source"))) or step == self.step:
                ui.canvas.glow(half, half.w / 2)
        words = _("Faces with the same name belong to one board. Each player gets one face of a different board.")
        ui.canvas.text(words, (box.x + 356, box.y + 20, box.w - 356, 200), 17, MIST, align=LEFT, top=True)

    def prompt(self, row: FaceRow) -> str:
        if self.step >= len(_CLOCKWISE):
            return ""
        return _("{name}: {words}", name=_(SIDE_NAMES[_CLOCKWISE[self.step][0]]), words=symbol_digits())

    def with_digit(self, row: FaceRow, digit: int) -> FaceRow | None:
        fits = self.step < len(_CLOCKWISE) and 1 <= digit <= len(SYMBOLS)
        return _with_half(row, *_CLOCKWISE[self.step], SYMBOLS[digit - 1]) if fits else None


def _with_half(row: FaceRow, side: Side, place: int, symbol: Symbol) -> FaceRow:
    halves = getattr(row, side)
    return replace(row, **{side: (*halves[:place], symbol, *halves[place + 1 :])})
