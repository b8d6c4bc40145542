"""The title screen."""

from functools import partial
from math import sin

from pygame import FRect

from tablee_client.games import EDITIONS
from tablee_client.language import _
from tablee_client.net.routes import HOST
from tablee_client.screens import hosting, setup, ways
from tablee_client.screens.continuing import ContinueScreen
from tablee_client.screens.cover import draw_cover
from tablee_client.screens.join import JoinScreen
from tablee_client.screens.preferences import SettingsDialog
from tablee_client.screens.screen import Screen
from tablee_client.stage.canvas import DESIGN
from tablee_client.stage.focus import Spot
from tablee_client.stage.palette import MIST
from tablee_client.stage.tween import around, row
from tablee_client.stage.ui import Ui


class TitleScreen(Screen):
    def draw(self, ui: Ui) -> None:
        app, canvas = self.app, ui.canvas
        canvas.backdrop("common/backdrop")
        page = around(canvas.box.center, *DESIGN)
        canvas.sprite("common/logo", around((page.centerx, page.y + 82), 390, 130))
        canvas.text(_("Board games for the couch and the LAN"), around((page.centerx, page.y + 160), 700, 30), 19, MIST)
        for number, (game, box) in enumerate(
            zip(EDITIONS, row((page.centerx, page.y + 380), len(EDITIONS), 264, 352, 44), strict=True)
        ):
            pointed = ui.spot(Spot(f"cover:{game}", box, partial(self._play, game), _(EDITIONS[game].blurb)))
            box = box.move(0, -8 if pointed else 4 * sin(canvas.time + 2 * number))
            if pointed:
                canvas.glow(box, 18, strong=True)
            draw_cover(canvas, game, box)
        play, resume, host, join = row((page.centerx, page.y + 630), 4, 220, 62, 18)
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
