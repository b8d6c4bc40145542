"""All the puzzles, with those that are solved and the next one."""

from functools import partial

from pygame import FRect

from tablee.games.fondations.puzzles.puzzle import puzzles
from tablee_client.language import _
from tablee_client.screens.puzzles.progress import Progress
from tablee_client.screens.puzzles.table_screen import PuzzleScreen
from tablee_client.screens.puzzles.texts import GOALS
from tablee_client.screens.puzzles.thumbnail import draw_preview, draw_thumbnail
from tablee_client.shell.screen import Navigator, Screen, card
from tablee_client.stage.boxes import around, row
from tablee_client.stage.canvas import LEFT, Canvas
from tablee_client.stage.focus import Spot
from tablee_client.stage.palette import DUSK, GOLD, GREEN, MIST, NIGHT, PAPER, SLATE, mix
from tablee_client.stage.ui import Ui

_COLUMNS = 6
_TILE, _GAP = (136, 110), 10
_SIDE = 314


class PuzzleListScreen(Screen):
    opaque = True

    def __init__(self, nav: Navigator) -> None:
        super().__init__(nav)
        self.progress = Progress(self.app)

    def draw(self, ui: Ui) -> None:
        page, following = self.page(ui, _("Fondations puzzles")), self.progress.next_unsolved()
        self._draw_side(ui, card(ui, FRect(page.topleft, (_SIDE, page.h))), following)
        left = page.right - _COLUMNS * (_TILE[0] + _GAP) + _GAP
        for index in range(len(puzzles())):
            line, column = divmod(index, _COLUMNS)
            box = FRect((left + column * (_TILE[0] + _GAP), page.y + line * (_TILE[1] + _GAP)), _TILE)
            self._draw_tile(ui, box, index, index == following)

    def _draw_side(self, ui: Ui, bounds: FRect, following: int | None) -> None:
        canvas, picture = ui.canvas, FRect(bounds.x, bounds.y + 44, bounds.w, 232)
        title, words = FRect(bounds.x, bounds.y, bounds.w, 34), FRect(bounds.x, picture.bottom + 10, bounds.w, 76)
        if following is None:
            canvas.text(_("All solved!"), title, 24, GOLD, True)
            canvas.sprite("common/laurel", picture.inflate(-30, -30), GOLD)
            canvas.sprite("common/star", around(picture.center, 76), GOLD)
            canvas.text(_("A puzzle that you solve with no help earns a star."), words, 18)
        else:
            canvas.text(_("Next: puzzle {n}", n=following + 1), title, 24, GOLD, True)
            draw_preview(canvas, following, picture)
            canvas.panel(picture.inflate(6, 6), None, 10, GOLD, 4)
            canvas.text(_(GOALS[puzzles()[following].goal].sentence), words, 19, PAPER, True)
            place = FRect(bounds.x, words.bottom + 8, bounds.w, 56)
            ui.button("next", place, _("Play"), partial(self._play, following), "play", True, size=22)
        self._draw_totals(canvas, FRect(bounds.x, bounds.bottom - 104, bounds.w, 104))

    def _draw_totals(self, canvas: Canvas, box: FRect) -> None:
        total, progress = len(puzzles()), self.progress
        for index, pip in enumerate(row((box.centerx, box.y + 10), total, box.w / total - 2, 16, 2)):
            colour = GOLD if progress.has_star(index) else GREEN if progress.is_solved(index) else SLATE
            canvas.panel(pip, colour, 3)
        lines = (
            (False, _("Solved: {n} of {total}", n=progress.count, total=total), PAPER),
            (True, _("With no help: {n}", n=sum(map(progress.has_star, range(total)))), MIST),
        )
        for number, (star, words, colour) in enumerate(lines):
            top = box.y + 32 + 36 * number
            _badge(canvas, around((box.x + 15, top + 15), 28), star)
            canvas.text(words, (box.x + 38, top, box.w - 38, 30), 18, colour, True, LEFT)

    def _draw_tile(self, ui: Ui, box: FRect, index: int, is_next: bool) -> None:
        canvas, goal, solved = ui.canvas, GOALS[puzzles()[index].goal], self.progress.is_solved(index)
        pointed = ui.spot(Spot(f"puzzle:{index + 1}", box, partial(self._play, index), _(goal.sentence), sound="click"))
        fill = GOLD if is_next else SLATE if pointed else mix(DUSK, GREEN, 0.22) if solved else DUSK
        canvas.shadow(box, 10, 3)
        canvas.panel(box, fill, 10)
        picture = FRect(box.x + 3, box.y + 3, box.w - 6, box.h - 30)
        draw_thumbnail(canvas, index, picture)
        # It rounds the picture's corners.
        canvas.panel(picture.inflate(6, 6), None, 10, fill, 4)
        if pointed:
            canvas.panel(box.inflate(4, 4), None, 12, PAPER, 2.5)
        number = around((box.x + 17, box.y + 17), 30)
        canvas.disc(number.center, 27, NIGHT, GOLD if is_next else None)
        canvas.text(str(index + 1), number, 15, GOLD if is_next else PAPER, True)
        canvas.disc((box.x + 17, box.bottom - 14), 23, NIGHT)
        canvas.sprite(goal.icon, around((box.x + 17, box.bottom - 14), 18))
        name = (box.x + 32, box.bottom - 26, box.w - 35, 24)
        canvas.text(_(goal.name), name, 15, NIGHT if is_next else PAPER, True, LEFT)
        if solved:
            _badge(canvas, around((box.right - 17, box.y + 17), 30), self.progress.has_star(index))

    def _play(self, index: int) -> None:
        self.app.presenter.cross_fade()
        self.nav.open(PuzzleScreen(self.nav, self.progress, index))


def _badge(canvas: Canvas, box: FRect, star: bool) -> None:
    canvas.disc(box.center, box.w, GOLD if star else GREEN, NIGHT)
    canvas.sprite("common/star" if star else "common/check", box.inflate(-11, -11), NIGHT)
