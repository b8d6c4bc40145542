"""A puzzle on Fondations' table, under a card with its goal."""

from functools import partial

import pygame
from pygame import FRect

from tablee.games.fondations.puzzles.puzzle import puzzles
from tablee.protocol.server_messages import GameResult
from tablee_client.components.dialogs import Message
from tablee_client.components.table_frame import top_bar
from tablee_client.components.table_frame.frame import TableFrame
from tablee_client.language import _
from tablee_client.screens.puzzles import texts
from tablee_client.screens.puzzles.feed import OVER, PuzzleFeed, Status
from tablee_client.screens.puzzles.hints import PuzzleHints
from tablee_client.screens.puzzles.progress import Progress
from tablee_client.shell.screen import Navigator
from tablee_client.stage import key_labels
from tablee_client.stage.boxes import around
from tablee_client.stage.canvas import LEFT, Canvas
from tablee_client.stage.palette import GOLD, GREEN, INK, NIGHT, PAPER, PINK, RED, mix
from tablee_client.stage.ui import Ui
from tablee_client.table.common_drawing import emblem

_CARD_HEIGHT = 80
_BUTTON_WIDTH = 138
_AGAIN_KEY = key_labels.KeyLabel("T", "")
# Above any spot of the table, so that the keys go there when a try is over.
_FIRST = 9


class PuzzleScreen(TableFrame):
    feed: PuzzleFeed
    opaque = True

    def __init__(self, nav: Navigator, progress: Progress, index: int, shows_solution: bool = False) -> None:
        puzzle, names = puzzles()[index], [_("Enemy")]
        names.insert(puzzle.view["player"], nav.app.profile.name)
        super().__init__(nav, PuzzleFeed(puzzle, names, shows_solution))
        self.index = index
        self.puzzle_hints = PuzzleHints(self.feed, self.scene)
        # The feed's, once the table has shown what led to it.
        self.status = self.feed.status
        self._progress = progress
        self._saved = False

    @property
    def busy(self) -> bool:
        waits = self.status is not self.feed.status or self.status not in (Status.PLAYING, *OVER)
        return waits or self.puzzle_hints.busy or super().busy

    @property
    def words(self) -> str:
        """The card's second line."""
        match self.status:
            case Status.PLAYING if self.feed.in_second_turn:
                return self.puzzle_hints.words or _("No reply could stop you. Now win.")
            case Status.PLAYING:
                return self.puzzle_hints.words or _(texts.GOALS[self.feed.puzzle.goal].rule)
            case Status.JUDGING:
                return _("Checking your turn…")
            case Status.REPLYING:
                return _("The enemy replies.")
            case Status.FAILED:
                return texts.failure(self.feed)
            case Status.SOLVED if self.index in self._progress.aided:
                return _("Solved, with help.")
            case Status.SOLVED:
                return _("Solved with no help: a star!")
            case Status.SHOWING_SOLUTION:
                return _("Watch a solution.")
            case Status.SOLUTION_SHOWN:
                return _("That is one solution. Play it yourself to solve the puzzle.")

    def closed(self) -> None:
        self.puzzle_hints.forget()
        super().closed()

    def back(self) -> None:
        """It asks only if a try would be lost."""
        if self.drawer.open or (self.feed.line and self.status is Status.PLAYING):
            super().back()
        elif not self.scene.back():
            self.nav.close(self)

    def open_menu(self) -> None:
        leave = (_("Leave"), partial(self.nav.close, self))
        self.nav.open(Message(self.nav, _("Leave this puzzle, and go back to the list?"), leave, icon="back"))

    def results_dialog(self, result: GameResult, counted: bool) -> None:
        """The card tells how a puzzle ends."""

    def follow_settings(self) -> None:
        """Every move is the player's own, and can be undone."""

    def take_key(self, event: pygame.Event) -> bool:
        if key := {pygame.K_h: "hint", pygame.K_t: "try-again"}.get(event.key):
            self._press_spot(key)
            return True
        return super().take_key(event)

    def update(self, seconds: float) -> None:
        feed = self.feed
        if not self.controller.timeline.busy and not feed.inbox:
            feed.advance(seconds * self.app.settings.speed)
        super().update(seconds)
        self.puzzle_hints.update()
        if feed.status is Status.SOLVED and not self._saved:
            self._saved = True
            self._progress.solve(self.index)
        if self.status is not feed.status and not (feed.status in OVER and self.controller.timeline.busy):
            self.status = feed.status
            self._announce()

    def draw(self, ui: Ui) -> None:
        super().draw(ui)
        if not self.drawer.open:
            self.puzzle_hints.draw(ui)
        self._draw_card(ui, FRect(8, top_bar.HEIGHT + 6, ui.canvas.box.w - 16, _CARD_HEIGHT - 8))

    def table_area(self) -> FRect:
        area = super().table_area()
        return FRect(area.x, area.y + _CARD_HEIGHT, area.w, area.h - _CARD_HEIGHT)

    def _draw_instruction(self, ui: Ui) -> None:
        if self.scene.turn or self.controller.timeline.busy:
            super()._draw_instruction(ui)

    def _announce(self) -> None:
        if self.status is Status.FAILED:
            self.app.ui.sound.play("refuse")
        elif self.status is Status.SOLVED and not self.feed.state.ending:
            # A win has had its own fanfare.
            self.app.ui.sound.play("complete")
            self.scene.particles.confetti(self._area.center)

    def _draw_card(self, ui: Ui, box: FRect) -> None:
        canvas = ui.canvas
        tints = {Status.SOLVED: GREEN, Status.FAILED: RED, Status.PLAYING: PINK if self.puzzle_hints.words else None}
        tint = tints.get(self.status)
        # It takes the presses that would reach a zoomed board under it.
        ui.explain("goal", box, "")
        canvas.shadow(box, 14, 4)
        canvas.panel(box, mix(PAPER, tint, 0.2) if tint and tint != PINK else PAPER, 14, tint or GOLD, 3)
        self._draw_medal(canvas, around((box.x + 40, box.centery), 56))
        text = FRect(box.x + 78, box.y + 4, box.w - 78 - 3 * (_BUTTON_WIDTH + 8) - 14, 27)
        emblem(canvas, self.feed.seat, (text.x, text.y + 2, 24, 24))
        goal = _(texts.GOALS[self.feed.puzzle.goal].sentence)
        canvas.text(goal, (text.x + 30, text.y, text.w - 30, text.h), 21, INK, True, LEFT)
        below = FRect(text.x, text.bottom - 2, text.w, box.bottom - text.bottom)
        canvas.text(self.words, below, 16, mix(INK, tint or PAPER, 0.22), bool(tint), LEFT)
        self._draw_buttons(ui, FRect(box.right - _BUTTON_WIDTH - 12, box.centery - 24, _BUTTON_WIDTH, 48))

    def _draw_medal(self, canvas: Canvas, box: FRect) -> None:
        canvas.disc(box.center, box.w, NIGHT, GOLD)
        if self.status is Status.SOLVED:
            icon, colour = ("check", GREEN) if self.index in self._progress.aided else ("star", GOLD)
            canvas.sprite(f"common/{icon}", box.inflate(-22, -22), colour)
        else:
            canvas.text(str(self.index + 1), box, 24, GOLD, True)

    def _draw_buttons(self, ui: Ui, last: FRect) -> None:
        status, button = self.status, partial(ui.button, size=16)
        first, second = (last.move(-places * (_BUTTON_WIDTH + 8), 0) for places in (2, 1))
        if status in (Status.SOLVED, Status.SOLUTION_SHOWN):
            following = self._progress.next_unsolved(self.index)
            press = partial(self.nav.close, self) if following is None else partial(self._go_to, following)
            words = _("Puzzles") if following is None else _("Next")
            button("next", last, words, press, "next", status is Status.SOLVED, rank=_FIRST)
            button("solution", first, _("Solution"), self._show_solution, "eye")
        else:
            hint = self._ask_for_hint if status is Status.PLAYING else None
            button("hint", first, _("Hint"), hint, "bulb", why=self.words, key_label=key_labels.HINT)
            give_up = None if status is Status.SHOWING_SOLUTION else self._give_up
            button("solution", last, _("Solution"), give_up, "eye", why=self.words)
        again, main = partial(self._go_to, self.index), status in (Status.FAILED, Status.SOLUTION_SHOWN)
        button("try-again", second, _("Try again"), again, "rewind", main, rank=_FIRST * main, key_label=_AGAIN_KEY)

    def _ask_for_hint(self) -> None:
        self._progress.aided.add(self.index)
        self.puzzle_hints.ask()

    def _give_up(self) -> None:
        answer = (_("Show it"), self._show_solution)
        self.nav.open(Message(self.nav, _("Give up, and watch a solution?"), answer, icon="eye"))

    def _show_solution(self) -> None:
        self._progress.aided.add(self.index)
        self._go_to(self.index, shows_solution=True)

    def _go_to(self, index: int, shows_solution: bool = False) -> None:
        self.app.presenter.cross_fade()
        self.nav.close(self)
        self.nav.open(PuzzleScreen(self.nav, self._progress, index, shows_solution))
