"""A turning point on its table: what was played, what was better, and why."""

from collections.abc import Sequence
from functools import partial

from msgspec import structs
from pygame import FRect

from tablee_client.components.table_frame import top_bar
from tablee_client.components.table_frame.hints import draw_hint
from tablee_client.language import _
from tablee_client.screens.replay.record_screen import RecordScreen
from tablee_client.screens.replay.turning_points import TurningPoint
from tablee_client.shell.screen import Navigator
from tablee_client.stage.boxes import around
from tablee_client.stage.canvas import LEFT
from tablee_client.stage.palette import INK, MIST, NIGHT, PAPER, PINK
from tablee_client.stage.ui import Ui
from tablee_client.storage.seekable_record import SeekableRecord
from tablee_client.table.common_drawing import label
from tablee_client.table.scene import Hint

# How long the position after a move stays in sight.
_LOOK_SECONDS = 1.6


class TurningPointScreen(RecordScreen):
    def __init__(self, nav: Navigator, seekable: SeekableRecord, points: list[TurningPoint], number: int) -> None:
        super().__init__(nav, seekable)
        self.number = number
        # While a move is being played out: "played" or "best".
        self.showing = ""
        self._points = points
        self._looked_for = 0.0

    @property
    def point(self) -> TurningPoint:
        return self._points[self.number]

    @property
    def busy(self) -> bool:
        return bool(self.showing) or super().busy

    def opened(self) -> None:
        with self.guarded():
            self._go(self.number)

    def back(self) -> None:
        if self.showing:
            self._go(self.number)
        else:
            self.leave()

    def scroll(self, by: int) -> None:
        if self.number + by in range(len(self._points)):
            with self.guarded():
                self._go(self.number + by)

    def advance(self, seconds: float) -> None:
        self.player.advance(seconds * self.app.settings.speed)
        self._looked_for = self._looked_for + seconds if self.showing and not self.player.playing else 0
        if self._looked_for > _LOOK_SECONDS:
            self._go(self.number)

    def draw_over_table(self, ui: Ui) -> None:
        canvas, bounds = ui.canvas, self.player.areas.prompt
        if not self.showing:
            self._draw_played(ui)
            draw_hint(ui, self.better)
        better = _("Better: {words}", words=self.better.words)
        width = max(canvas.measure(self.point.reason, 16, True).x, canvas.measure(better, 15).x) + 48
        box = ui.keep_clear = around(bounds.center, min(width, max(bounds.w, 900)), 50)
        # The labels of cards in a hand stand over them, where the instruction usually is.
        marked = [place for key, _words in self.better.marks if (place := ui.place_of(key))]
        if any(box.colliderect(place.inflate(0, 60)) and place.y > box.y for place in marked):
            box.y -= 64
        box.clamp_ip(canvas.box.inflate(-8, -4))
        canvas.shadow(box, 14, 3)
        canvas.panel(box, PAPER, 14, self.point.colour)
        canvas.text(self.point.reason, (box.x + 12, box.y + 3, box.w - 24, 23), 16, INK, True, may_cut=True)
        canvas.text(better, (box.x + 12, box.y + 25, box.w - 24, 22), 15, INK, may_cut=True)

    def _draw_played(self, ui: Ui) -> None:
        canvas = ui.canvas
        # What both moves have in common is marked once, as the better one's.
        for key, words in (mark for mark in self.played.marks if mark not in self._better_marks):
            if box := ui.place_of(key):
                canvas.glow(box, min(14, box.w / 2), MIST, True)
                # Inside the thing, since the better move's labels stand over it.
                text = (
                    _("You kept") if words == _("Keep") else _("You: {words}", words=words) if words.isdigit() else ""
                )
                label(canvas, text or _("You played"), (box.centerx, box.bottom - min(26, box.h * 0.1)), NIGHT, PAPER)

    def draw_bar(self, ui: Ui) -> None:
        canvas, point, count = ui.canvas, self.point, len(self._points)
        for key, x, icon, by, tip in (
            ("previous", 74, "up", -1, _("The turning point before")),
            ("next", 186, "down", 1, _("The next turning point")),
        ):
            press = partial(self._go, self.number + by) if self.number + by in range(count) else None
            ui.button(key, (x, 5, 46, 42), "", press, icon, tip=tip)
        canvas.text(f"{self.number + 1} / {count}", (120, 0, 66, top_bar.HEIGHT), 18, PAPER, True)
        again = FRect(canvas.box.right - 198, 5, 190, 42)
        title = canvas.text(f"{point.kind}  {point.cost}", (252, 0, 220, top_bar.HEIGHT), 20, point.colour, True, LEFT)
        canvas.text(point.when, (title.right + 16, 0, 150, top_bar.HEIGHT), 17, MIST, align=LEFT)
        for key, place, words, actions in (
            ("played", again.move(-404, 0), _("The move played"), point.move.played),
            ("best", again.move(-208, 0), _("The better move"), point.move.best),
        ):
            press = partial(self._play_out, key, actions)
            ui.button(key, place, words, press, "play", chosen=self.showing == key, tip=_("Play it out"), size=16)
        canvas.panel((again.x - 188, 44, 150, 3), PINK, 1)
        tip = _("Start a new table from this position")
        ui.button("again", again, _("Try again"), self._try_again, "history", True, tip=tip, size=17)

    def _go(self, number: int) -> None:
        self.number, self.showing = number, ""
        move = self.point.move
        self.app.presenter.cross_fade()
        self.player = self.playback(self.seekable, move.seat, move.step)
        turn = self.player.show_decision()
        scene = self.player.controller.scene
        self.played = scene.hint(turn, move.played[0]) if len(move.best) == 1 else scene.plan_hint(turn, move.played)
        better = scene.plan_hint(turn, move.best)
        self._better_marks = better.marks
        self.better = Hint([(key, words or _("Better")) for key, words in better.marks], *better[1:])

    def _play_out(self, which: str, actions: Sequence[str]) -> None:
        move = self.point.move
        before = self.seekable.cut_at(move.step)
        line = structs.replace(before, actions=[*before.actions, *((move.seat, action) for action in actions)])
        self.player = self.playback(SeekableRecord(line), move.seat, move.step)
        self.player.playing, self.showing = True, which

    def _try_again(self) -> None:
        self.nav.resume_record(self.seekable.cut_at(self.point.move.step), self.point.move.seat, self.seekable.bots)
