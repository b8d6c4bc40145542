"""The title screen."""

from functools import partial
from math import sin
from typing import TYPE_CHECKING

from pygame import FRect

from tablee_client.games import DESCRIPTORS
from tablee_client.language import _
from tablee_client.network.server_locators import HOST
from tablee_client.screens import ways
from tablee_client.screens.cover import offer_cover, shelf
from tablee_client.screens.history.past import PastGamesScreen
from tablee_client.screens.lan import hosting
from tablee_client.screens.lan.join import JoinScreen
from tablee_client.screens.preferences import SettingsDialog
from tablee_client.screens.screen import Screen
from tablee_client.screens.start import setup
from tablee_client.screens.start.attract import Attract
from tablee_client.screens.start.continuing import ContinueScreen
from tablee_client.screens.start.learning import learn
from tablee_client.stage.boxes import around, row
from tablee_client.stage.canvas import DESIGN, LEFT, RIGHT
from tablee_client.stage.palette import GOLD, MIST, NIGHT
from tablee_client.stage.ui import Ui

if TYPE_CHECKING:
    from tablee_client.app import App


_IDLE_SECONDS = 20


class TitleScreen(Screen):
    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self.attract: Attract | None = None

    @property
    def busy(self) -> bool:
        return self.attract is not None

    def update(self, seconds: float) -> None:
        app = self.app
        watched = app.top is self and app.in_front and not app.settings.reduced_motion
        if (watched and app.idle > _IDLE_SECONDS) != self.busy:
            app.dissolve()
            self.attract = None if self.attract else Attract()
        elif self.attract and self.attract.advance(seconds):
            app.dissolve()

    def draw(self, ui: Ui) -> None:
        canvas = ui.canvas
        page = around(canvas.box.center, *DESIGN)
        if self.attract:
            self._draw_attract(ui, self.attract)
            return
        canvas.backdrop("common/backdrop")
        canvas.sprite("common/logo", around((page.centerx, page.y + 72), 360, 120))
        canvas.text(_("Board games for the couch and the LAN"), around((page.centerx, page.y + 146), 700, 30), 19, MIST)
        places = shelf(page, page.y + 352, len(DESCRIPTORS))
        for number, (game, box) in enumerate(zip(DESCRIPTORS, places, strict=True)):
            sway = 4 * sin(canvas.time + 2 * number)
            offer_cover(ui, f"cover:{game}", game, box, partial(self._play, game), _(DESCRIPTORS[game].blurb), sway)
            if DESCRIPTORS[game].lesson:
                place, tip = (
                    around((box.centerx, box.bottom + 40), box.w - 32, 44),
                    _("A guided game of about five minutes"),
                )
                ui.button(
                    f"learn:{game}",
                    place,
                    _("Learn to play"),
                    partial(learn, self.app, game),
                    "learn",
                    tip=tip,
                    size=16,
                )
        self._draw_buttons(ui, page)

    def _draw_attract(self, ui: Ui, attract: Attract) -> None:
        """Nothing can be pressed, so whatever wakes the title does no more than that."""
        canvas = ui.canvas
        attract.draw(ui, FRect(0, 52, canvas.box.w, canvas.box.h - 52))
        ui.cover()
        middle = canvas.box.centerx
        canvas.panel((-4, -8, canvas.box.w + 8, 60), NIGHT, 1)
        canvas.sprite("common/logo", around((middle, 28), 168, 56))
        canvas.text(_(DESCRIPTORS[attract.game].title), (24, 0, middle - 130, 52), 22, GOLD, True, LEFT)
        words, alpha = _("Press any button to play"), 0.75 + 0.25 * sin(3 * canvas.time)
        canvas.text(words, (middle + 106, 0, middle - 130, 52), 22, bold=True, align=RIGHT, alpha=alpha)

    def _draw_buttons(self, ui: Ui, page: FRect) -> None:
        app, canvas = self.app, ui.canvas
        play, resume, host, join, past = row((page.centerx, page.y + 652), 5, 216, 60, 16)
        marks = app.profile.bookmarks
        ui.button("play", play, _("Play"), self._play, "play", True, tip=_("Against bots, or with friends"), size=22)
        ui.button(
            "continue",
            resume,
            _("Continue"),
            self._continue if marks else None,
            "history",
            tip=_("Go on with an unfinished game"),
            why=_("There is no unfinished game."),
            size=22,
        )
        ui.button("host", host, _("Host"), self._host, "host", tip=_("Open a lobby on the LAN"), size=22)
        ui.button("join", join, _("Join"), self._join, "network", tip=_("Go to a friend’s lobby"), size=22)
        tip = _("Replays, and everyone’s wins")
        ui.button("past", past, _("Past games"), lambda: app.go(PastGamesScreen(app)), "crown", tip=tip, size=22)
        corner = FRect(canvas.box.right - 68, 20, 48, 48)
        ui.button("quit", corner, "", partial(hosting.ask_to_quit, app), "power", tip=_("Quit"))
        ui.button("settings", corner.move(-58, 0), "", lambda: app.open(SettingsDialog(app)), "gear", tip=_("Settings"))

    def _play(self, game: str | None = None) -> None:
        self.app.go(setup.SetupScreen(self.app, game))

    def _host(self) -> None:
        link = self.app.servers.links.get(HOST)
        if link and link.alive:
            ways.host(self.app)
        else:
            self.app.open(hosting.HostDialog(self.app))

    def _join(self) -> None:
        self.app.go(JoinScreen(self.app))

    def _continue(self) -> None:
        marks = self.app.profile.bookmarks
        if len(marks) == 1:
            ways.resume(self.app, marks[0])
        else:
            self.app.go(ContinueScreen(self.app))
