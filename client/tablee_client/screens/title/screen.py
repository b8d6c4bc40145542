"""The title screen."""

from functools import partial
from math import sin

from pygame import FRect

from tablee_client.components.game_cover import cover_button, cover_row
from tablee_client.games import DESCRIPTORS
from tablee_client.language import _, _n
from tablee_client.network.server_locators import HOST
from tablee_client.screens.title.background_demo import BackgroundDemo
from tablee_client.screens.title.next_game import draw_next_game, next_game
from tablee_client.shell.screen import Navigator, Screen
from tablee_client.stage.boxes import around, row
from tablee_client.stage.canvas import DESIGN, LEFT, RIGHT
from tablee_client.stage.palette import GOLD, GREEN, MIST, NIGHT
from tablee_client.stage.ui import Ui
from tablee_client.table.common_drawing import label

_IDLE_SECONDS = 20


class TitleScreen(Screen):
    def __init__(self, nav: Navigator) -> None:
        super().__init__(nav)
        self.demo: BackgroundDemo | None = None
        self._guests = self.app.servers.people_in_own_lobby()
        self.next_game = next_game(self.app.profile)
        self._changes = self.app.profile.archive.changes

    @property
    def busy(self) -> bool:
        return self.demo is not None

    def update(self, seconds: float) -> None:
        app = self.app
        if int(self.age) != int(self.age - seconds):
            self._guests = app.servers.people_in_own_lobby()
        if self._changes != app.profile.archive.changes:
            self.next_game, self._changes = next_game(app.profile), app.profile.archive.changes
        watched = self.nav.top is self and app.in_front and not app.settings.reduced_motion
        if (watched and app.idle > _IDLE_SECONDS) != self.busy:
            app.presenter.cross_fade()
            self.demo = None if self.demo else BackgroundDemo()
        elif self.demo and self.demo.advance(seconds):
            app.presenter.cross_fade()

    def draw(self, ui: Ui) -> None:
        canvas = ui.canvas
        page = around(canvas.box.center, *DESIGN)
        if self.demo:
            self._draw_demo(ui, self.demo)
            return
        canvas.backdrop("common/backdrop")
        canvas.sprite("common/logo", around((page.centerx, page.y + 72), 360, 120))
        canvas.text(_("Board games for the couch and the LAN"), around((page.centerx, page.y + 146), 700, 30), 19, MIST)
        places = cover_row(page, page.y + 352, len(DESCRIPTORS))
        for number, (game, box) in enumerate(zip(DESCRIPTORS, places, strict=True)):
            sway = 4 * sin(canvas.time + 2 * number)
            cover_button(
                ui, f"cover:{game}", game, box, partial(self.nav.show_setup, game), _(DESCRIPTORS[game].blurb), sway
            )
            if DESCRIPTORS[game].load_lesson:
                place, tip = (
                    around((box.centerx, box.bottom + 40), box.w - 32, 44),
                    _("A guided game of about five minutes"),
                )
                ui.button(
                    f"learn:{game}",
                    place,
                    _("Learn to play"),
                    partial(self.nav.show_lesson, game),
                    "learn",
                    tip=tip,
                    size=16,
                )
        self._draw_buttons(ui, page)

    def _draw_demo(self, ui: Ui, demo: BackgroundDemo) -> None:
        """Nothing can be pressed, so whatever wakes the title does no more than that."""
        canvas = ui.canvas
        demo.draw(ui, FRect(0, 52, canvas.box.w, canvas.box.h - 52))
        ui.cover()
        middle = canvas.box.centerx
        canvas.panel((-4, -8, canvas.box.w + 8, 60), NIGHT, 1)
        canvas.sprite("common/logo", around((middle, 28), 168, 56))
        canvas.text(_(DESCRIPTORS[demo.game].title), (24, 0, middle - 130, 52), 22, GOLD, True, LEFT)
        words, alpha = _("Press any button to play"), 0.75 + 0.25 * sin(3 * canvas.time)
        canvas.text(words, (middle + 106, 0, middle - 130, 52), 22, bold=True, align=RIGHT, alpha=alpha)

    def _draw_buttons(self, ui: Ui, page: FRect) -> None:
        app, canvas = self.app, ui.canvas
        play, resume, ladder, host, join, past = row((page.centerx, page.y + 652), 6, 190, 60, 12)
        marks = app.profile.bookmarks
        ui.button(
            "play", play, _("Play"), self.nav.show_setup, "play", True, tip=_("Against bots, or with friends"), size=22
        )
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
        tip = _("Rivals to beat, your rating, and the daily deal")
        ui.button("ladder", ladder, _("Ladder"), self.nav.show_ladder, "ladder", tip=tip, size=22)
        ui.button("host", host, _("Host"), self._host, "host", tip=_("Open a lobby on the LAN"), size=22)
        if self._guests is not None:
            words = _n("Your lobby is open: {n} guest", "Your lobby is open: {n} guests", self._guests)
            label(canvas, words, (host.centerx, host.y - 4), GREEN)
        ui.button("join", join, _("Join"), self.nav.show_join, "network", tip=_("Go to a friend’s lobby"), size=22)
        tip = _("Replays, and everyone’s wins")
        ui.button("past", past, _("Past games"), self.nav.show_past_games, "crown", tip=tip, size=22)
        if self.next_game:
            draw_next_game(self.nav, FRect(page.x + 24, page.y + 20, 380, 100), self.next_game)
        corner = FRect(canvas.box.right - 68, 20, 48, 48)
        ui.button("quit", corner, "", self.nav.quit, "power", tip=_("Quit"))
        ui.button("settings", corner.move(-58, 0), "", self.nav.show_settings, "gear", tip=_("Settings"))
        place, tip = (corner.x - 228, corner.y, 160, 48), _("Your own cards and maps")
        ui.button("workshop", place, _("Workshop"), self.nav.show_workshop, "workshop", tip=tip, size=16)
        place, tip = (corner.x - 228, corner.y + 56, 160, 48), _("Fondations puzzles")
        ui.button("puzzles", place, _("Puzzles"), self.nav.show_puzzles, "bulb", tip=tip, size=16)

    def _host(self) -> None:
        link = self.app.servers.links.get(HOST)
        if link and link.alive:
            self.nav.host()
        else:
            self.nav.show_host_dialog()

    def _continue(self) -> None:
        marks = self.app.profile.bookmarks
        if len(marks) == 1:
            self.nav.resume(marks[0])
        else:
            self.nav.show_unfinished_games()
