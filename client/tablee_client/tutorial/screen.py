"""A table with a coach beside it."""

from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from tablee_client.language import _
from tablee_client.screens import ways
from tablee_client.screens.dialogs import Message
from tablee_client.screens.play import bar
from tablee_client.screens.play.results import ResultsDialog
from tablee_client.screens.play.table import TableScreen
from tablee_client.screens.start import setup
from tablee_client.screens.start.seating import bot_name
from tablee_client.stage import bindings
from tablee_client.stage.boxes import row
from tablee_client.stage.focus import Spot
from tablee_client.stage.ui import Ui
from tablee_client.table.lesson import Lesson
from tablee_client.tutorial.coach import Coach
from tablee_client.tutorial.feed import LessonFeed

if TYPE_CHECKING:
    from tablee_client.app import App


class LessonScreen(TableScreen):
    feed: LessonFeed

    def __init__(self, app: "App", game: str, lesson: Lesson) -> None:
        names = [app.profile.name, *map(bot_name, range(1, lesson.players))]
        super().__init__(app, LessonFeed(game, lesson, names))
        self.lesson = lesson
        self.coach = Coach(self.feed, lesson)
        self._guarded: set[str] = set()
        self._leaps = 0

    @property
    def busy(self) -> bool:
        return self.coach.busy or super().busy

    @property
    def coach_area(self) -> FRect:
        return self.lesson.coach_area(self._area, self.scene.view)

    def back(self) -> None:
        """A selection is never let go: the coach counts on it."""
        if self.drawer.open:
            self.drawer.toggle()
        else:
            self.open_menu()

    def open_menu(self) -> None:
        app = self.app
        again = (_("Start again"), lambda: app.go(LessonScreen(app, self.game, self.lesson)))
        words = _("Leave the guided game? You can take it again whenever you like.")
        app.open(Message(app, words, again, (_("Leave"), partial(ways.home, app)), icon="learn"))

    def pressed(self, spot: Spot) -> None:
        ui, coach = self.app.ui, self.coach
        if spot.key not in self._guarded or coach.allows(spot.key) or self.feed.finished:
            super().pressed(spot)
        elif self.director.behind or coach.wanted is None:
            self.director.timeline.hurry()
        elif spot.key != coach.wanted:
            ui.sound.play("refuse")
            coach.refuse()
            if not ui.focus.by_mouse:
                ui.focus.key = coach.wanted
        elif spot.press:
            coach.accept()
            super().pressed(spot)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        # With nothing to take back, no move waits for Done.
        self.director.holds_back = False
        self.coach.advance(seconds)
        if self._leaps != self.feed.leaps:
            self._leaps = self.feed.leaps
            self.director.playback.caption = ""
            self.app.dissolve()
            self.app.ui.sound.play("whoosh")

    def draw(self, ui: Ui) -> None:
        if self.feed.finished:
            super().draw(ui)
            return
        canvas, director = ui.canvas, self.director
        with ui.guarded(self.coach.guard):
            self.scene.present(ui)
        self._guarded = ui.declared()
        if self.feed.step is None and director.timeline.busy:
            self._draw_prompt(ui)
        self.coach.draw(ui, self.coach_area, self.scene.turn is not None)
        director.timeline.draw(canvas)
        self.scene.particles.draw(canvas)
        self.drawer.draw(ui, self._area)
        bar.draw_bar(ui, self)

    def _show_results(self) -> None:
        """The coach has the last word first."""
        if self.feed.finished and (result := self.director.result):
            self.app.open(Graduation(self.app, self.director, result, counted=self._scored))
            self._scored = True


class Graduation(ResultsDialog):
    def _draw_buttons(self, ui: Ui, bounds: FRect, charted: bool = False) -> None:
        app, game = self.app, self._director.feed.info["game"]
        see, leave, play = row((bounds.centerx, bounds.bottom - 22), 3, 240, 52, 16)
        ui.button("see-table", see, _("See the table"), self.back, "eye", binding=bindings.BACK)
        ui.button("leave", leave, _("Leave"), partial(ways.home, app), "back")
        ui.button("real-game", play, _("Play a real game"), lambda: app.go(setup.SetupScreen(app, game)), "play", True)
