"""What every screen and dialog is."""

from abc import ABC, abstractmethod
from typing import TYPE_CHECKING

import pygame
from pygame import FRect

from tablee_client.language import _
from tablee_client.stage import bindings
from tablee_client.stage.boxes import around
from tablee_client.stage.canvas import DESIGN
from tablee_client.stage.easing import clamp
from tablee_client.stage.focus import Spot
from tablee_client.stage.gamepads import PadPress
from tablee_client.stage.palette import DUSK, GOLD, SLATE
from tablee_client.stage.ui import Ui

if TYPE_CHECKING:
    from tablee_client.app import App


class Screen(ABC):
    music: str | None = None
    # Whether it hides all that lies under it.
    opaque = False

    def __init__(self, app: "App") -> None:
        self.app = app
        self.age = 0.0

    @property
    def busy(self) -> bool:
        """Whether something moves, so that every frame must be drawn."""
        return False

    @property
    def awaited(self) -> bool:
        """Whether a game waits for someone at this screen."""
        return False

    @abstractmethod
    def draw(self, ui: Ui) -> None: ...

    def opened(self) -> None:
        return

    def closed(self) -> None:
        return

    def update(self, seconds: float) -> None:
        return

    def take_key(self, event: pygame.Event) -> bool:
        return False

    def take_pad(self, press: PadPress) -> bool:
        return False

    def scroll(self, by: int) -> None:
        return

    def back(self) -> None:
        self.app.close(self)

    def pressed(self, spot: Spot) -> None:
        ui = self.app.ui
        ui.notice = ""
        if spot.press:
            ui.typing = None
            ui.sound.play(spot.sound)
            spot.press()
        elif spot.why:
            ui.sound.play("refuse")
            ui.tell(spot.why)

    def page(self, ui: Ui, title: str) -> FRect:
        """Draw a menu's backdrop, title and Back button, and return the room below them."""
        ui.canvas.backdrop("common/backdrop")
        page = around(ui.canvas.box.center, *DESIGN)
        ui.button("back", (page.x + 40, page.y + 26, 140, 48), _("Back"), self.back, "back", binding=bindings.BACK)
        ui.canvas.text(title, (page.x + 200, page.y + 22, 880, 56), 34, GOLD, True, may_cut=True)
        return FRect(page.x + 40, page.y + 100, 1200, 590)

    def dialog(self, ui: Ui, width: float, height: float, title: str = "") -> FRect:
        """Dim what lies behind, draw a panel, and return the room in it."""
        canvas = ui.canvas
        canvas.veil(0.66 * clamp(self.age / 0.12 + 0.3))
        box = around(canvas.box.center, width, height)
        canvas.shadow(box, 20, 8)
        canvas.panel(box, DUSK, 20, SLATE)
        bounds = box.inflate(-56, -48)
        if title:
            canvas.text(title, (bounds.x, bounds.y - 6, bounds.w, 42), 26, GOLD, True)
            bounds.update(bounds.x, bounds.y + 50, bounds.w, bounds.h - 50)
        return bounds

    def close_button(self, ui: Ui, bounds: FRect) -> None:
        """At the foot of a dialog's room."""
        place = (bounds.centerx - 110, bounds.bottom - 50, 220, 50)
        ui.button("close", place, _("Close"), self.back, primary=True, binding=bindings.BACK)


def card(ui: Ui, box: FRect) -> FRect:
    """A panel on a page. Returns the room in it."""
    ui.canvas.shadow(box, 16)
    ui.canvas.panel(box, DUSK, 16, SLATE, 1)
    return box.inflate(-40, -32)


class Pager:
    """A list that is longer than its room."""

    def __init__(self) -> None:
        self.first = 0

    def rows(self, ui: Ui, key: str, box: FRect, count: int, height: float) -> list[tuple[int, FRect]]:
        fit = int(box.h // height)
        if count > fit:
            fit = int((box.h - 44) // height)
        self.first = max(0, min(self.first, count - fit))
        if count > fit:
            for by, icon, open in ((-fit, "back", self.first > 0), (fit, "next", self.first + fit < count)):

                def turn(by: int = by) -> None:
                    self.first += by

                place = around((box.centerx + (90 if by > 0 else -90), box.bottom - 18), 64, 36)
                ui.button(f"{key}:{icon}", place, "", turn if open else None, icon)
            ui.canvas.text(f"{self.first + fit} / {count}", around((box.centerx, box.bottom - 18), 110, 30), 15)
        shown = range(self.first, min(count, self.first + fit))
        return [(index, FRect(box.x, box.y + n * height, box.w, height - 8)) for n, index in enumerate(shown)]
