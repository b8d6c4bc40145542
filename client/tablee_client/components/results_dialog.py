"""The final score, part by part."""

from collections.abc import Iterator
from functools import partial
from itertools import islice
from math import ceil
from typing import NamedTuple

import pygame
from pygame import FRect

from tablee.protocol.server_messages import GameResult
from tablee_client.components.score_chart import draw_chart
from tablee_client.language import _, _n, listed
from tablee_client.network.remote_table import RemoteTable
from tablee_client.shell.screen import Navigator, Screen
from tablee_client.stage import key_labels
from tablee_client.stage.boxes import around, row, scaled
from tablee_client.stage.canvas import LEFT, Canvas
from tablee_client.stage.easing import clamp, overshoot, smooth
from tablee_client.stage.palette import GOLD, MIST, NIGHT, PAPER, ROW, mix
from tablee_client.stage.particles import Particles
from tablee_client.stage.seat_colours import seat_colour
from tablee_client.stage.ui import Press, Ui
from tablee_client.storage.seekable_record import SeekableRecord
from tablee_client.table.common_drawing import avatar, label, ranking
from tablee_client.table.controller import TableController

_COUNT_SECONDS = 3.2
# The chart's scores are worked out a few in each frame, over this long.
_CHARTING_SECONDS = 0.3
_SORT_SECONDS = 0.5
_ROW = 50
# Few seats share this height, which the chart needs.
_ROWS = 168
_CHART = 350
_NAMES = 190


class ResultsButton(NamedTuple):
    key: str
    words: str
    press: Press
    icon: str
    primary: bool = False
    why: str = ""


class ResultsDialog(Screen):
    # Of the space for `draw_band`.
    band_height = 0

    def __init__(self, nav: Navigator, controller: TableController, result: GameResult, counted: bool = False) -> None:
        super().__init__(nav)
        self.controller = controller
        self._result = result
        self._parts = controller.scene.score_parts()
        self._confetti = Particles()
        # A server's record comes a moment later, and nothing may move when it does.
        self.has_record = isinstance(controller.feed, RemoteTable) or controller.feed.finished_record is not None
        self.record: SeekableRecord | None = None
        self._scores: list[list[int]] = []
        self._scores_to_come: Iterator[list[int]] = iter(())
        # How many parts have been counted.
        self._count = float(len(self._parts)) if counted else 0.0
        self._since_counted = 9.0 if counted else 0.0

    @property
    def counting(self) -> bool:
        return self._count < len(self._parts)

    @property
    def busy(self) -> bool:
        return self.counting or self._confetti.busy

    def take_key(self, event: pygame.Event) -> bool:
        if event.key == pygame.K_SPACE and self.counting:
            self.update(100)
        return bool(event.key == pygame.K_SPACE)

    def update(self, seconds: float) -> None:
        ui, before, parts = self.app.ui, self._count, len(self._parts)
        if self.record is None and (record := self.controller.feed.finished_record):
            self.record = SeekableRecord(record, self.controller.feed.info["bots"])
            self._scores_to_come = self.record.scores()
        if self.record:
            self._scores += islice(self._scores_to_come, ceil((self.record.last + 1) * seconds / _CHARTING_SECONDS))
        self._confetti.advance(seconds)
        self._count = min(parts, before + seconds * self.app.settings.speed * parts / _COUNT_SECONDS)
        if before == parts:
            self._since_counted += seconds
        elif not self.counting:
            ui.sound.play("fanfare")
            for side in (-300, 0, 300):
                self._confetti.confetti((ui.canvas.box.centerx + side, ui.canvas.box.centery - 180))
        elif int(4 * before) != int(4 * self._count):
            ui.sound.play("tick")

    def draw(self, ui: Ui) -> None:
        canvas, names = ui.canvas, self.controller.scene.names
        usual = max(820, 470 + 124 * len(self._parts))
        line = max(_ROW, _ROWS / len(names))
        whole = self.dialog(ui, 1240 if self.has_record else usual, 346 + line * len(names) + self.band_height)
        self._draw_winners(canvas, FRect(whole.x, whole.y - 4, whole.w, 120))
        bounds = FRect(whole.x, whole.y, whole.w - (_CHART + 16) * self.has_record, whole.h)
        if self.has_record:
            box = FRect(whole.right - _CHART, bounds.y + 124, _CHART, 40 + line * len(names))
            self._draw_review_button(ui, FRect(box.x, box.bottom + 6, box.w, 44))
            canvas.panel(box, NIGHT, 12)
            if self.record and len(self._scores) > self.record.last:
                draw_chart(canvas, box, self._scores, self._count / len(self._parts))
        width = (bounds.w - _NAMES - 92) / len(self._parts)
        columns = [FRect(bounds.x + _NAMES + n * width, bounds.y + 128, width, 88) for n in range(len(self._parts))]
        for number, (part, column) in enumerate(zip(self._parts, columns, strict=True)):
            alpha = 1 if self._count > number else 0.35
            canvas.sprite(part.icon, (column.x, column.y, column.w, 42), GOLD, alpha)
            canvas.text(part.label, (column.x + 3, column.y + 44, column.w - 6, 40), 14, MIST, alpha=alpha)
        canvas.text(_("Total"), (bounds.right - 100, bounds.y + 172, 100, 40), 16, GOLD, True)
        # The rows go to their ranks once all is counted, so as not to tell the end too soon.
        moved = (
            0 if self.counting else 1 if canvas.reduced_motion else smooth(clamp(self._since_counted / _SORT_SECONDS))
        )
        for rank, seat in reversed(list(enumerate(ranking(self._result)))):
            top = bounds.y + 220 + line * (seat + (rank - seat) * moved)
            self._draw_row(canvas, FRect(bounds.x, top, bounds.w, line - 6), seat, columns)
        self.draw_band(ui, FRect(whole.x, bounds.y + 224 + line * len(names), whole.w, self.band_height - 10))
        self.draw_buttons(ui, whole)
        self._confetti.draw(canvas)

    def _draw_review_button(self, ui: Ui, box: FRect) -> None:
        seat = next(iter(self.controller.feed.info["yours"]), self.controller.seat)
        press = partial(self.nav.show_review, self.record, seat) if self.record else None
        tip, why = _("Where the game turned, and what was better"), _("The record has not arrived yet.")
        ui.button("review", box, _("Review the game"), press, "graph", tip=tip, why=why, size=17)

    def _draw_winners(self, canvas: Canvas, box: FRect) -> None:
        if self.counting:
            canvas.text(_("The final score"), box, 34, GOLD, True)
            return
        scene, winners = self.controller.scene, self._result["winners"]
        names = listed([scene.names[seat] for seat in winners])
        words = _("{name} wins!", name=names) if len(winners) == 1 else _("{names} share the win!", names=names)
        why = _("by resignation") if self._result["reason"] == "resigned" else scene.ending_text(self._result)
        width = min(box.w - 150, max(canvas.measure(words, 38, True).x, canvas.measure(why, 17).x))
        crest = FRect(box.centerx - (width + 136) / 2, box.y, 120, 120)
        with canvas.in_motion(self._since_counted < 0.4):
            crest = scaled(crest, overshoot(clamp(self._since_counted / 0.4 + 0.05)))
            canvas.sprite("common/laurel", crest)
            for seat, place in zip(
                winners, row(crest.center, len(winners), crest.w / 2, crest.w / 2, -40), strict=True
            ):
                avatar(canvas, seat, self.controller.feed.info["bots"][seat], place)
        left = box.centerx - (width + 136) / 2 + 136
        canvas.text(words, (left, box.y + 10, width, 70 if why else 100), 38, GOLD, True, LEFT, may_cut=True)
        canvas.text(why, (left, box.y + 74, width, 44), 17, MIST, align=LEFT, top=True)

    def _draw_row(self, canvas: Canvas, box: FRect, seat: int, columns: list[FRect]) -> None:
        won = not self.counting and seat in self._result["winners"]
        canvas.panel(box, mix(ROW, seat_colour(seat), 0.25 * won), 12, GOLD if won else None)
        side = min(44, box.h - 12)
        avatar(canvas, seat, self.controller.feed.info["bots"][seat], around((box.x + 8 + side / 2, box.centery), side))
        tally = self.controller.feed.info["tally"]
        name = FRect(box.x + side + 16, box.centery - 22, _NAMES - side - 16, 26 if any(tally) else 44)
        canvas.text(self.controller.scene.names[seat], name, 18, bold=True, align=LEFT, may_cut=True)
        if any(tally):
            wins = _n("{n} win", "{n} wins", tally[seat] + won)
            canvas.text(wins, (name.x, name.y + 24, name.w, 19), 14, MIST, align=LEFT)
        total = 0
        for number, (part, column) in enumerate(zip(self._parts, columns, strict=True)):
            if self._count > number:
                points = round(part.points[seat] * clamp((self._count - number) * 1.3))
                canvas.text(str(points), (column.x, box.y, column.w, box.h), 20, PAPER if points else MIST)
                total += points
        score = around((box.right - 50, box.centery), 76, 34)
        canvas.panel(score, GOLD if won else NIGHT, 10)
        canvas.text(str(total), score, 22, NIGHT if won else GOLD, True)

    def buttons(self) -> list[ResultsButton]:
        """Those after See the table."""
        export = partial(self.nav.export_record, self.record.record) if self.record else None
        return [ResultsButton("export", _("Export"), export, "save")] if self.has_record else []

    def draw_band(self, ui: Ui, box: FRect) -> None:
        """Between the scores and the buttons."""

    def news(self) -> str:
        """Of the other players, since the game ended."""
        return ""

    def draw_buttons(self, ui: Ui, bounds: FRect) -> None:
        if news := self.news():
            label(ui.canvas, news, (bounds.centerx, bounds.bottom + 26), size=18)
        buttons = [ResultsButton("see-table", _("See the table"), self.back, "eye"), *self.buttons()]
        places = row((bounds.centerx, bounds.bottom - 22), len(buttons), min(226, 1195 / len(buttons) - 13), 52, 13)
        for (key, words, press, icon, primary, why), place in zip(buttons, places, strict=True):
            key_label, rank = (key_labels.BACK, 1) if key == "see-table" else (None, None)
            why = why or _("The record has not arrived yet.")
            ui.button(key, place, words, press, icon, primary, why=why, key_label=key_label, rank=rank)
