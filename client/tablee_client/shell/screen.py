"""The base of every screen and dialog, and the Navigator through which it reaches the others."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Protocol

import pygame
from pygame import FRect

from tablee import Record
from tablee.games.mu.json_types import MuView
from tablee_client.language import _
from tablee_client.network.remote_table import RemoteTable
from tablee_client.network.server_link import ServerLink
from tablee_client.shell.app import App
from tablee_client.stage import key_labels
from tablee_client.stage.boxes import around
from tablee_client.stage.canvas import DESIGN
from tablee_client.stage.easing import clamp
from tablee_client.stage.focus import Spot
from tablee_client.stage.gamepads import PadPress
from tablee_client.stage.palette import DUSK, GOLD, SLATE
from tablee_client.stage.ui import Ui
from tablee_client.storage.profile import Bookmark
from tablee_client.storage.seekable_record import SeekableRecord


class Navigator(Protocol):
    app: App

    @property
    def top(self) -> "Screen": ...

    def is_open(self, screen: "Screen") -> bool: ...

    def open(self, overlay: "Screen") -> None:
        """Show a dialog over all that is open."""

    def close(self, overlay: "Screen") -> None: ...

    def show_title(self) -> None: ...

    def show_setup(self, game: str | None = None, link: ServerLink | None = None) -> None:
        """With a link, the table is made in that lobby."""

    def show_setup_with_pack(self, game: str, pack: str) -> None:
        """`pack` is an id of the library."""

    def show_workshop(self) -> None: ...

    def show_cards(self, view: MuView) -> None:
        """Every card and board of a game, to look up."""

    def choose_pack_file(self) -> None: ...

    def choose_file(self, then: Callable[[Path], object], suffixes: Sequence[str]) -> None:
        """Ask for a file to open."""

    def show_unfinished_games(self) -> None: ...

    def show_past_games(self) -> None: ...

    def show_ladder(self, game: str | None = None, name: str | None = None) -> None:
        """By default, the profile's own in the game that they last played."""

    def show_settings(self) -> None: ...

    def show_host_dialog(self) -> None: ...

    def show_join(self) -> None: ...

    def show_lesson(self, game: str) -> None: ...

    def show_puzzles(self) -> None:
        """Over what is open, so that Back leads there."""

    def host(self, password: str | None = None) -> None:
        """Start this machine's lobby if need be, and go there."""

    def join(self, address: str, server: str | None = None) -> None: ...

    def resume(self, bookmark: Bookmark) -> None: ...

    def enter_table(self, link: ServerLink, remote: RemoteTable, starting: bool = False) -> None:
        """Go to its game, or to its waiting room unless it is `starting`."""

    def show_table(self, link: ServerLink, remote: RemoteTable) -> None:
        """Its first update has arrived."""

    def leave_table(self, link: ServerLink | None) -> None:
        """Go back to the table's lobby, or to the title if it has none."""

    def choose_record_file(self) -> None: ...

    def show_replay(self, record: SeekableRecord) -> None:
        """It takes the place of any replay or file chooser that is open."""

    def show_review(self, record: SeekableRecord, seat: int | None = None) -> None:
        """With no seat, it starts with the profile's own."""

    def resume_record(self, record: Record, seat: int | None, bots: Sequence[str | None] = ()) -> None:
        """Set up a table that goes on from the record, with the player in that seat, and those bots in theirs."""

    def export_record(self, record: Record, played: float | None = None) -> None: ...

    def export(self, name: str, content: bytes) -> None:
        """Ask where to save a file."""

    def quit(self) -> None:
        """A host with guests is warned first."""


class Screen(ABC):
    music: str | None = None
    # Whether it hides all that lies under it.
    opaque = False
    # Whether the player is only waiting for what comes after it.
    transient = False

    def __init__(self, nav: Navigator) -> None:
        self.nav = nav
        self.app = nav.app
        self.age = 0.0

    @property
    def busy(self) -> bool:
        """Whether something moves, so that every frame must be drawn."""
        return False

    @property
    def awaited(self) -> bool:
        """Whether a game waits for someone at this screen."""
        return False

    @property
    def colours(self) -> Sequence[int] | None:
        """Each seat's colour, on a screen that is about one table."""
        return None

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

    def take_file(self, path: Path) -> bool:
        """One that was dropped on the window."""
        return False

    def scroll(self, by: int) -> None:
        return

    def back(self) -> None:
        self.nav.close(self)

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
        """Draw a menu's backdrop, title and Back button, and return the space below them."""
        ui.canvas.backdrop("common/backdrop")
        page = around(ui.canvas.box.center, *DESIGN)
        ui.button("back", (page.x + 40, page.y + 26, 140, 48), _("Back"), self.back, "back", key_label=key_labels.BACK)
        ui.canvas.text(title, (page.x + 200, page.y + 22, 880, 56), 34, GOLD, True, may_cut=True)
        return FRect(page.x + 40, page.y + 100, 1200, 590)

    def dialog(self, ui: Ui, width: float, height: float, title: str = "") -> FRect:
        """Dim what lies behind, draw a panel, and return the space in it."""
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
        """At the foot of a dialog."""
        place = (bounds.centerx - 110, bounds.bottom - 50, 220, 50)
        ui.button("close", place, _("Close"), self.back, primary=True, key_label=key_labels.BACK)


def card(ui: Ui, box: FRect) -> FRect:
    """A panel on a page. Returns the space in it."""
    ui.canvas.shadow(box, 16)
    ui.canvas.panel(box, DUSK, 16, SLATE, 1)
    return box.inflate(-40, -32)
