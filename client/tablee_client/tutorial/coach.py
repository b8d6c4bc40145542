"""The coach's card, its marks on the table, and the one press that it waits for."""

from dataclasses import replace

from pygame import FRect

from tablee_client.components.table_frame import top_bar
from tablee_client.language import _
from tablee_client.stage.boxes import around
from tablee_client.stage.canvas import LEFT, Canvas
from tablee_client.stage.easing import clamp
from tablee_client.stage.focus import Spot
from tablee_client.stage.palette import INK, NIGHT, PAPER, PINK, RED, ROSE, mix
from tablee_client.stage.ui import Press, Ui
from tablee_client.table.common_drawing import pointer
from tablee_client.table.lesson import Do, Lesson, Say, kind_of
from tablee_client.tutorial.feed import LessonFeed

NEXT = "next"
_FADE_SECONDS = 0.2
_REFUSAL_SECONDS = 6
_ABOVE_ALL = 9
_ARROW = 46
_SPOKEN_OF = "#8fe6ff"


class Coach:
    def __init__(self, feed: LessonFeed, lesson: Lesson) -> None:
        self._lesson = lesson
        self._feed = feed
        # The latest step stays on the card, faded, while its outcome is shown.
        self._shown: Say | Do | None = None
        self._presses: list[str] = []
        self._age = 0.0
        self._refusing = 0.0

    @property
    def busy(self) -> bool:
        return self._age < _FADE_SECONDS or self._refusing > 0

    @property
    def wanted(self) -> str | None:
        """The key of the spot to press now."""
        if self._feed.step is None:
            return None
        return NEXT if isinstance(self._feed.step, Say) else next(iter(self._presses), None)

    @property
    def words(self) -> str:
        step = self._shown
        if step is None:
            return ""
        names = dict(zip(("rival", "other"), self._feed.names[1:], strict=False))
        return _(step.why if isinstance(step, Do) and self._refusing else step.words, **names)

    def advance(self, seconds: float) -> None:
        step = self._feed.step
        self._age += seconds
        self._refusing = max(0, self._refusing - seconds)
        if step and step is not self._shown:
            self._shown, self._age, self._refusing = step, 0.0, 0.0
            self._presses = step.presses.split() if isinstance(step, Do) else []

    def accept(self) -> None:
        self._presses, self._refusing = self._presses[1:], 0.0

    def refuse(self) -> None:
        self._refusing = _REFUSAL_SECONDS

    def guard(self, spot: Spot) -> Spot:
        """A spot of the table: only the wanted one can be pressed, and the focus goes to it."""
        if spot.key == self.wanted:
            # Its tip would lie on the arrow.
            return replace(spot, rank=_ABOVE_ALL, tip="", grab=spot.grab and self._grabber(spot))
        return spot if self.allows(spot.key) else replace(spot, press=None, grab=None)

    def allows(self, key: str) -> bool:
        return kind_of(key) in self._lesson.always_allowed

    def draw(self, ui: Ui, box: FRect, ready: bool) -> None:
        """`ready` is whether the table takes a move now."""
        if self._shown is None:
            return
        for group in self._feed.step.look.split() if self._feed.step else ():
            if places := [place for key in group.split("+") if (place := self._place_of(ui, key))]:
                _frame(ui.canvas, places[0].unionall(places[1:]), _SPOKEN_OF)
        self._draw_card(ui, box)
        if ready and self.wanted and (place := self._place_of(ui, self.wanted)):
            _frame(ui.canvas, place, PINK)
            below = kind_of(self.wanted) in self._lesson.pointed_from_below or place.y < top_bar.HEIGHT + _ARROW
            pointer(ui.canvas, place, _ARROW, _ARROW / 2 + 8, below)

    def _place_of(self, ui: Ui, key: str) -> FRect | None:
        place = ui.place_of(key)
        return place.inflate(42, 42) if place and kind_of(key) in self._lesson.framed_widely else place

    def _grabber(self, spot: Spot) -> Press:
        def grab() -> None:
            """Picking a thing up counts as pressing it."""
            if spot.press:
                self.accept()
                spot.press()

        return grab

    def _draw_card(self, ui: Ui, box: FRect) -> None:
        canvas, feed = ui.canvas, self._feed
        ui.cover(box)
        ui.keep_clear = box
        canvas.shadow(box, 16, 6)
        canvas.panel(box, PAPER, 16, ROSE if self._refusing else PINK, 4)
        bounds = box.inflate(-26, -22)
        if box.w > 3 * box.h:
            head = FRect(bounds.x, bounds.y, 170, bounds.h)
            foot = around((bounds.right - 75, bounds.centery), 150, 50)
            text = FRect(head.right + 14, bounds.y, foot.x - head.right - 26, bounds.h)
        else:
            head = FRect(bounds.x, bounds.y, bounds.w, 44)
            foot = FRect(bounds.x, bounds.bottom - 44, bounds.w, 44)
            text = FRect(bounds.x + 2, head.bottom + 4, bounds.w - 4, foot.y - head.bottom - 8)
        self._draw_head(canvas, around(head.center, head.w, 44))
        alpha = clamp(self._age / _FADE_SECONDS + 0.2) if feed.step else 0.45
        canvas.text(self.words, text, 22, INK, align=LEFT, alpha=alpha)
        if isinstance(feed.step, Say):
            ui.button(NEXT, foot, _("Next"), feed.go_on, "next", True, size=20)
            ui.spot(Spot(NEXT, foot, feed.go_on, rank=_ABOVE_ALL, sound="click"))
            if self._refusing:
                _frame(canvas, foot, PINK)
        elif feed.step:
            words, colour = (_("Not that one!"), RED) if self._refusing else (_("Follow the arrow"), PINK)
            canvas.text(words, foot, 17, mix(colour, INK, 0.2 if self._refusing else 0.55), True)

    def _draw_head(self, canvas: Canvas, box: FRect) -> None:
        feed = self._feed
        badge = around((box.x + 22, box.centery), 44)
        canvas.disc(badge.center, badge.w, NIGHT)
        canvas.sprite(feed.chapter.icon, badge.inflate(-12, -12), PAPER)
        title = FRect(badge.right + 8, box.y, box.right - badge.right - 8, 30)
        canvas.text(_(feed.chapter.title), title, 18, INK, True, LEFT)
        track = FRect(title.x, title.bottom + 2, title.w, 7)
        canvas.panel(track, mix(PAPER, INK, 0.18), 4)
        canvas.panel((*track.topleft, max(7, track.w * feed.begun / feed.length), 7), mix(PINK, INK, 0.35), 4)


def _frame(canvas: Canvas, box: FRect, colour: str) -> None:
    """Dark under bright, so that it shows on grass, silk and sea alike."""
    radius = min(14, box.w / 2)
    canvas.panel(box.inflate(14, 14), None, radius + 7, NIGHT, 9)
    canvas.panel(box.inflate(10, 10), None, radius + 5, colour, 5)
