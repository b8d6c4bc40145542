"""A table with a coach beside it."""

from functools import partial

from pygame import FRect

from tablee.protocol.server_messages import GameResult
from tablee_client.components.dialogs import Message
from tablee_client.components.results_dialog import ResultsDialog
from tablee_client.components.table_frame.frame import TableFrame
from tablee_client.language import _
from tablee_client.shell.screen import Navigator
from tablee_client.stage import key_labels
from tablee_client.stage.boxes import row
from tablee_client.stage.focus import Spot
from tablee_client.stage.ui import Ui
from tablee_client.table.bot_names import bot_name
from tablee_client.table.lesson import Lesson
from tablee_client.tutorial.coach import Coach
from tablee_client.tutorial.feed import LessonFeed


class LessonScreen(TableFrame):
    feed: LessonFeed

    def __init__(self, nav: Navigator, game: str, lesson: Lesson) -> None:
        names = [nav.app.profile.name, *map(bot_name, range(1, lesson.players))]
        super().__init__(nav, LessonFeed(game, lesson, names))
        self.lesson = lesson
        self.coach = Coach(self.feed, lesson)
        self._guarded: set[str] = set()
        self._jumps = 0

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
        again = (_("Start again"), partial(self.nav.show_lesson, self.game))
        words = _("Leave the guided game? You can take it again whenever you like.")
        self.nav.open(Message(self.nav, words, again, (_("Leave"), self.nav.show_title), icon="learn"))

    def pressed(self, spot: Spot) -> None:
        ui, coach = self.app.ui, self.coach
        if spot.key not in self._guarded or coach.allows(spot.key) or self.feed.finished:
            super().pressed(spot)
        elif self.controller.behind or coach.wanted is None:
            self.controller.timeline.hurry()
        elif spot.key != coach.wanted:
            ui.sound.play("refuse")
            coach.refuse()
            if not ui.focus.by_mouse:
                ui.focus.key = coach.wanted
        elif spot.press:
            coach.accept()
            super().pressed(spot)

    def follow_settings(self) -> None:
        """The coach asks for every move, and for no confirmation."""

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self.coach.advance(seconds)
        if self._jumps != self.feed.jumps:
            self._jumps = self.feed.jumps
            self.controller.playback.caption = ""
            self.app.presenter.cross_fade()
            self.app.ui.sound.play("whoosh")

    def draw(self, ui: Ui) -> None:
        if self.feed.finished:
            super().draw(ui)
            return
        canvas, controller = ui.canvas, self.controller
        with ui.guarded(self.coach.guard):
            self.scene.present(ui)
        self._guarded = ui.declared()
        if self.feed.step is None and controller.timeline.busy:
            self._draw_instruction(ui)
        self.coach.draw(ui, self.coach_area, self.scene.turn is not None)
        controller.timeline.draw(canvas)
        self.scene.particles.draw(canvas)
        self.drawer.draw(ui, self._area)
        self._bar.draw(ui)

    def results_dialog(self, result: GameResult, counted: bool) -> ResultsDialog | None:
        """The coach finishes first."""
        return LessonResults(self.nav, self.controller, result, counted) if self.feed.finished else None


class LessonResults(ResultsDialog):
    def draw_buttons(self, ui: Ui, bounds: FRect) -> None:
        game = self.controller.feed.info["game"]
        see, leave, play = row((bounds.centerx, bounds.bottom - 22), 3, 240, 52, 16)
        ui.button("see-table", see, _("See the table"), self.back, "eye", key_label=key_labels.BACK)
        ui.button("leave", leave, _("Leave"), self.nav.show_title, "back")
        ui.button("real-game", play, _("Play a real game"), partial(self.nav.show_setup, game), "play", True)
