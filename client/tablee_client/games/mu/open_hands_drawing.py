"""Several hands side by side, for seats that pick blind at the same time."""

from typing import NamedTuple

from pygame import FRect

from tablee_client.games.mu import pictures
from tablee_client.games.mu.display_state import BaseScene, MuDisplayState
from tablee_client.games.mu.layout import PROJECT, key_place
from tablee_client.stage import animations
from tablee_client.stage.boxes import around, row
from tablee_client.stage.canvas import LEFT
from tablee_client.stage.palette import GOLD, GREEN
from tablee_client.stage.seat_colours import seat_colour
from tablee_client.stage.ui import Ui
from tablee_client.table.common_drawing import emblem, plate

_HEAD = 176
_KEY = 28
# So many rows of Projects fit between the phase track and the prompt.
_ROWS = 3


class _CardPlace(NamedTuple):
    card: FRect
    key: tuple[float, float]


class OpenHandsDrawing:
    def __init__(self, scene: BaseScene, model: MuDisplayState) -> None:
        self._scene = scene
        self._model = model
        # A seat that has sealed keeps its place, so that no hand moves while it is being read.
        self._seats: set[int] = set()

    @property
    def shown(self) -> bool:
        return len(self._scene.entries) > 1 and not self._scene.close_up

    @property
    def hide_cities(self) -> bool:
        """In the Project round the hands need the space to be readable, and the cities are still empty."""
        return self.shown and self._model.in_project_round

    @property
    def hide_track(self) -> bool:
        return self.hide_cities and len(self._seats.union(self._scene.entries)) > _ROWS + 1

    def draw(self, ui: Ui) -> None:
        self._seats.update(self._scene.entries)
        seats, layout = sorted(self._seats), self._model.layout
        foot = FRect(layout.hand.x, layout.hand.y + 2, layout.button.x - layout.hand.x - 8, layout.hand.h)
        if self._model.in_project_round:
            for seat, box in zip(seats, self._rows(len(seats), foot), strict=True):
                self._draw_projects(ui, seat, box)
            return
        width = foot.w / len(seats)
        for number, seat in enumerate(seats):
            self._draw_buildings(ui, seat, FRect(foot.x + number * width, foot.y, width - 6, foot.h - 3))

    def _rows(self, count: int, foot: FRect) -> list[FRect]:
        layout = self._model.layout
        top, bottom = layout.track.top if self.hide_track else layout.track.bottom + 6, layout.prompt.top - 2
        above = count - (count > _ROWS)
        height = min(170, (bottom - top) / above)
        first = (top + bottom - above * height) / 2
        left = foot.x if count > above else layout.area.centerx - foot.w / 2
        rows = [FRect(left, first + number * height, foot.w, height - 4) for number in range(above)]
        return rows + [FRect(foot.topleft, (foot.w, min(foot.h - 3, height - 4)))] * (count - above)

    def _draw_projects(self, ui: Ui, seat: int, box: FRect) -> None:
        canvas, model = ui.canvas, self._model
        plate(canvas, box, border=seat_colour(seat))
        emblem(canvas, seat, (box.x + 12, box.centery - 42, 34, 34))
        name = (box.x + 52, box.centery - 42, _HEAD - 54, 34)
        canvas.text(self._scene.names[seat], name, 17, bold=True, align=LEFT, may_cut=True)
        for index, project in enumerate(model.projects(seat)):
            owned = pictures.small_project(model.project_card(project["id"]), project["tokens"])
            canvas.show(owned, (box.x + 12 + 39 * index, box.centery, 36, 44))
        bounds = FRect(box.x + _HEAD, box.y + 5, box.w - _HEAD - 10, box.h - 10)
        hand = self._hand(ui, seat, bounds)
        for (number, id), cell in zip(hand.items(), _cells(bounds, len(hand)), strict=True):
            place = model.picture(id).within(around(cell.center, min(PROJECT[0], cell.w - 14), cell.h))
            self._draw_card(ui, seat, number, id, place, key_place(place, True))

    def _draw_buildings(self, ui: Ui, seat: int, box: FRect) -> None:
        """The keys lie off the cards, whose every side and corner counts."""
        plate(ui.canvas, box, border=seat_colour(seat))
        bounds = box.inflate(-8, -8)
        hand = self._hand(ui, seat, bounds)
        in_a_row, in_a_square = _in_a_row(bounds, len(hand)), _in_a_square(bounds, len(hand))
        square = bool(hand) and in_a_square[0].card.w > in_a_row[0].card.w
        emblem(ui.canvas, seat, around(box.center if square else (box.x + 18, box.bottom - 18), 26))
        for (number, id), (place, key) in zip(hand.items(), in_a_square if square else in_a_row, strict=True):
            self._draw_card(ui, seat, number, id, place, key)

    def _hand(self, ui: Ui, seat: int, bounds: FRect) -> dict[int, str]:
        """The cards, by their keys. A seat that has sealed has a tick instead."""
        if seat in self._scene.entries:
            return self._scene.entries[seat].choices()
        if self._model.has_picked(seat):
            ui.canvas.sprite("common/check", around(bounds.center, 44), GREEN)
        return {}

    def _draw_card(self, ui: Ui, seat: int, number: int, id: str, place: FRect, key: tuple[float, float]) -> None:
        entry = self._scene.entries[seat]
        animations.card(ui.canvas, self._model.picture(id), place, 2)
        if id in entry.shown()[0]:
            ui.canvas.glow(place, 8, GOLD, True)
        entry.draw_key(ui, f"card:{id}", place, number, key)


def _cells(bounds: FRect, count: int) -> list[FRect]:
    return row(bounds.center, count, bounds.w / count, bounds.h, 0) if count else []


def _in_a_row(bounds: FRect, count: int) -> list[_CardPlace]:
    """Each key is below its card."""
    places = []
    for cell in _cells(bounds, count):
        card = around((cell.centerx, cell.centery - _KEY / 2), min(cell.w - 4, cell.h - _KEY - 2))
        places.append(_CardPlace(card, (card.centerx, card.bottom + _KEY / 2 + 1)))
    return places


def _in_a_square(bounds: FRect, count: int) -> list[_CardPlace]:
    """The keys are between the cards, around the seat's emblem."""
    side = min(bounds.w / 2 - _KEY - 3, bounds.h / 2 - 1)
    places = []
    for across, down in [(-1, -1), (1, -1), (-1, 1), (1, 1)][:count]:
        y = bounds.centery + down * (side / 2 + 1)
        card = around((bounds.centerx + across * (_KEY + 3 + side / 2), y), side)
        places.append(_CardPlace(card, (bounds.centerx + across * (_KEY / 2 + 3), y)))
    return places
