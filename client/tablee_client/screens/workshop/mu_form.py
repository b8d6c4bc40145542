"""What the forms for a Building, a Project and a board have in common."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Mapping
from functools import partial
from typing import ClassVar, Generic, TypeVar

from pygame import FRect

from tablee.games.mu.cards import SYMBOLS, Symbol
from tablee.packs.mu_sheets import BuildingRow, FaceRow, ProjectRow
from tablee_client.games.mu import texts
from tablee_client.screens.workshop.mu_gallery import GalleryItem
from tablee_client.stage.boxes import around
from tablee_client.stage.canvas import LEFT
from tablee_client.stage.focus import Spot
from tablee_client.stage.palette import GOLD, MIST, NIGHT, PAPER, ROW, SLATE
from tablee_client.stage.ui import Ui

Row = TypeVar("Row", BuildingRow, ProjectRow, FaceRow)
T = TypeVar("T")
# Given the new row, and what is undone together with it.
Change = Callable[[Row, Hashable], None]


class Form(ABC, Generic[Row]):
    """Edits one row, by presses or by digits. `step` counts the digits that have been typed for it."""

    # The field that the entry line edits.
    name_field: ClassVar[str] = "name"
    step = 0

    @abstractmethod
    def blank(self, rows: list[Row]) -> Row: ...

    @abstractmethod
    def item(self, row: Row) -> GalleryItem: ...

    @abstractmethod
    def draw(self, ui: Ui, box: FRect, row: Row, change: Change[Row]) -> None: ...

    @abstractmethod
    def prompt(self, row: Row) -> str:
        """What the next digit would set. Empty once all is set."""

    @abstractmethod
    def with_digit(self, row: Row, digit: int) -> Row | None:
        """None if it means nothing here."""

    def stepped_back(self, row: Row) -> Row:
        self.step = max(0, self.step - 1)
        return row


def next_symbol(symbol: Symbol | None) -> Symbol:
    return SYMBOLS[(SYMBOLS.index(symbol) + 1) % len(SYMBOLS) if symbol else 0]


def symbol_digits() -> str:
    return " · ".join(f"{digit}\xa0{texts.symbol(symbol)}" for digit, symbol in enumerate(SYMBOLS, 1))


def draw_counter(
    ui: Ui, key: str, box: FRect, words: str, value: int, allowed: range, change: Callable[[int], object]
) -> None:
    ui.canvas.text(words, (box.x, box.y, box.w - 144, box.h), 17, align=LEFT)
    ui.canvas.text(str(value), (box.right - 96, box.y, 52, box.h), 22, PAPER if value else MIST, True)
    for by, icon, x in ((-1, "minus", box.right - 140), (1, "plus", box.right - 44)):
        press = partial(change, value + by) if value + by in allowed else None
        ui.button(f"{key}:{icon}", (x, box.y, 44, box.h), "", press, icon)


def draw_icons(
    ui: Ui, key: str, box: FRect, options: Mapping[T, tuple[str, str]], value: T | None, choose: Callable[[T], object]
) -> None:
    """Each option has a sprite and a tip."""
    pitch = min(box.h + 14, (box.w + 6) / len(options))
    for number, (option, (sprite, tip)) in enumerate(options.items()):
        place = FRect(box.x + pitch * number, box.y, pitch - 6, box.h)
        pointed = ui.spot(Spot(f"{key}:{option}", place, partial(choose, option), tip, sound="click"))
        chosen = option == value
        ui.canvas.panel(place, NIGHT if chosen else SLATE if pointed else ROW, 10, GOLD if chosen else None, 3)
        ui.canvas.sprite(sprite, around(place.center, min(place.size) - 10), PAPER)
