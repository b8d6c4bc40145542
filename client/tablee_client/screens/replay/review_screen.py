"""A game's review: each player's chance to win, and one player's turning points."""

from functools import partial

from pygame import FRect

from tablee.review.review import Review
from tablee.system.background_job import BackgroundJob
from tablee_client.components.dialogs import Message, spinner
from tablee_client.components.progress_bar import draw_progress
from tablee_client.components.table_picture import table_picture
from tablee_client.language import _
from tablee_client.screens.replay.chance_graph import ChanceGraph
from tablee_client.screens.replay.feed import player_names
from tablee_client.screens.replay.record_screen import colours_of
from tablee_client.screens.replay.screen import ReplayScreen
from tablee_client.screens.replay.turning_point_screen import TurningPointScreen
from tablee_client.screens.replay.turning_points import TurningPoint, turning_points
from tablee_client.shell.screen import Navigator, Screen
from tablee_client.stage.boxes import around, row
from tablee_client.stage.canvas import LEFT, RIGHT, Canvas, Picture
from tablee_client.stage.easing import clamp, smooth
from tablee_client.stage.focus import Spot
from tablee_client.stage.palette import DUSK, GOLD, MIST, NIGHT, PAPER, ROW, SLATE
from tablee_client.stage.seat_colours import seat_colour
from tablee_client.stage.ui import Ui
from tablee_client.storage.seekable_record import SeekableRecord
from tablee_client.table.common_drawing import emblem

_DRAW_SECONDS = 0.9
_GRAPH = 268
_SEATS = 210


class ReviewScreen(Screen):
    opaque = True

    def __init__(self, nav: Navigator, seekable: SeekableRecord, seat: int | None) -> None:
        super().__init__(nav)
        self.seekable = seekable
        self.seat = seekable.seat_of(self.app.profile.name) if seat is None else seat
        self.review: Review | None = None
        self.points: list[TurningPoint] = []
        self._names = player_names(seekable.record)
        self._job: BackgroundJob[Review] | None = None
        self._pictures: list[Picture] = []
        self._shown_for = 0.0

    @property
    def busy(self) -> bool:
        return self._shown_for < _DRAW_SECONDS or len(self._pictures) < len(self.points)

    @property
    def colours(self) -> list[int]:
        return colours_of(self.app.profile, self.seekable.record)

    def opened(self) -> None:
        self.app.presenter.cross_fade()
        self.review = self.app.reviews.kept(self.seekable.record)
        try:
            self._job = None if self.review else self.app.reviews.start(self.seekable.record)
        except OSError:
            self._fail()
        self._choose(self.seat)

    def back(self) -> None:
        self.app.presenter.cross_fade()
        super().back()

    def update(self, seconds: float) -> None:
        if self.review:
            self._shown_for += seconds
        elif self._job and self._job.result:
            self.review = self._job.result
            self.app.call_attention(_("Review"))
            self._choose(self.seat)
        elif self._job and self._job.failed:
            self._fail()
        # One in each frame, since each paints a whole table.
        for point in self.points[len(self._pictures) :][:1]:
            key = ("turning point", self.seekable, point.move.step, _("Review"))
            self._pictures.append(table_picture(key, point.view, self._names, self.colours))

    def draw(self, ui: Ui) -> None:
        page = self.page(ui, _("Review"))
        if not self.review:
            self._draw_progress(ui.canvas, page)
            return
        watch = (page.right - 220, page.y - 74, 220, 48)
        ui.button("watch", watch, _("Watch the replay"), partial(self._watch, None), "play", size=16)
        self._draw_graph(ui, self.review, FRect(page.x, page.y - 8, page.w, _GRAPH))
        cards = FRect(page.x, page.y + _GRAPH + 8, page.w, page.h - _GRAPH)
        if not self.points:
            if self.seekable.result and self.seat in self.seekable.result.winners:
                ui.canvas.sprite("common/laurel", around((cards.centerx, cards.centery - 50), 130))
            emblem(ui.canvas, self.seat, around((cards.centerx, cards.centery - 50), 64))
            words = _("No move by {name} gave up much.", name=self._names[self.seat])
            ui.canvas.text(words, around((cards.centerx, cards.centery + 60), 900, 50), 24, GOLD, True, may_cut=True)
            return
        width = min(300, (cards.w + 12) / len(self.points) - 12)
        for number, box in enumerate(row(cards.center, len(self.points), width, cards.h, 12)):
            self._draw_card(ui, number, box)

    def _draw_progress(self, canvas: Canvas, page: FRect) -> None:
        box = around((page.centerx, page.centery - 30), 640, 290)
        canvas.shadow(box, 20, 8)
        canvas.panel(box, DUSK, 20, SLATE)
        spinner(canvas, FRect(box.x, box.y + 28, box.w, 70), self.age)
        canvas.text(_("Going over every move…"), (box.x, box.y + 112, box.w, 40), 24, GOLD, True)
        draw_progress(canvas, around((box.centerx, box.y + 182), 520, 16), self._job.share if self._job else 0)
        words = _("Each move is judged on what its player knew. You can leave: the review goes on, and is kept.")
        canvas.text(words, (box.x + 50, box.y + 208, box.w - 100, 60), 16, MIST)

    def _draw_graph(self, ui: Ui, review: Review, box: FRect) -> None:
        canvas = ui.canvas
        canvas.shadow(box, 16)
        canvas.panel(box, NIGHT, 16, SLATE, 1)
        plot = FRect(box.x + 72, box.y + 52, box.w - _SEATS - 116, box.h - 76)
        canvas.text(_("Chance to win"), (plot.x, box.y + 8, plot.w, 28), 18, GOLD, True, LEFT)
        graph = ChanceGraph(review.chances, plot)
        share = 1 if canvas.reduced_motion else smooth(clamp(self._shown_for / _DRAW_SECONDS))
        graph.draw(canvas, self.seat, share)
        if ui.focus.by_mouse:
            x = ui.focus.pointer.x
            if ui.spot(Spot("graph", plot, lambda: self._watch(graph.step_at(ui.focus.pointer.x)), sound="click")):
                canvas.line([(x, plot.y), (x, plot.bottom)], MIST, 1)
                canvas.text(_("Click to watch from here"), (plot.x, box.y + 8, plot.w, 28), 15, MIST, align=RIGHT)
        for number, point in enumerate(self.points):
            place = graph.place(point.move.step, self.seat)
            if place.x <= plot.x + plot.w * share:
                marked = ui.focus.key in (f"point:{number}", f"mark:{number}")
                _draw_number(canvas, around(place, 36 if marked else 28), number, point)
                if ui.focus.by_mouse:
                    ui.spot(Spot(f"mark:{number}", around(place, 30), partial(self._show, number), sound="click"))
        line = min(52, (box.h - 20) / len(self._names))
        for seat, name in enumerate(self._names):
            top = box.centery + line * (seat - len(self._names) / 2)
            self._draw_seat(ui, FRect(box.right - _SEATS - 14, top + 2, _SEATS, line - 4), seat, name)

    def _draw_seat(self, ui: Ui, box: FRect, seat: int, name: str) -> None:
        canvas, chosen, result = ui.canvas, seat == self.seat, self.seekable.result
        tip = _("The turning points of {name}", name=name)
        pointed = ui.spot(Spot(f"seat:{seat}", box, partial(self._choose, seat), tip, sound="click"))
        canvas.panel(box, SLATE if chosen or pointed else DUSK, 12, seat_colour(seat) if chosen else None)
        emblem(canvas, seat, around((box.x + 22, box.centery), 30))
        canvas.text(name, (box.x + 44, box.y, box.w - 80, box.h), 17, PAPER, True, LEFT, may_cut=True)
        if result and seat in result.winners:
            canvas.sprite("common/crown", around((box.right - 20, box.centery), 24), GOLD)

    def _draw_card(self, ui: Ui, number: int, box: FRect) -> None:
        canvas, point = ui.canvas, self.points[number]
        pointed = ui.spot(Spot(f"point:{number}", box, partial(self._show, number), rank=3, sound="click"))
        pointed = pointed or ui.focus.key == f"mark:{number}"
        canvas.shadow(box, 16)
        canvas.panel(box, ROW if pointed else DUSK, 16, point.colour if pointed else SLATE, 2 if pointed else 1)
        inner = box.inflate(-24, -20)
        _draw_number(canvas, FRect(inner.x, inner.y, 30, 30), number, point)
        cost = canvas.text(point.cost, (inner.x, inner.y, inner.w, 30), 20, point.colour, True, RIGHT)
        canvas.text(point.kind, (inner.x + 38, inner.y, inner.w - 42 - cost.w, 30), 18, PAPER, True, LEFT)
        picture = FRect(inner.x, inner.y + 38, inner.w, inner.w * 668 / 1280)
        canvas.panel(picture, NIGHT, 4)
        if number < len(self._pictures):
            canvas.show(self._pictures[number], picture)
        canvas.text(point.when, (inner.x, picture.bottom + 6, inner.w, 22), 15, MIST, True, LEFT)
        words = FRect(inner.x, picture.bottom + 30, inner.w, inner.bottom - picture.bottom - 28)
        canvas.text(point.reason, words, 16, align=LEFT, top=True, may_cut=True)

    def _choose(self, seat: int) -> None:
        self.seat, self._pictures = seat, []
        self.points = turning_points(self.review, self.seekable, seat, self._names) if self.review else []

    def _show(self, number: int) -> None:
        self.nav.open(TurningPointScreen(self.nav, self.seekable, self.points, number))

    def _watch(self, step: int | None) -> None:
        self.nav.open(ReplayScreen(self.nav, self.seekable, self.seat, step))

    def _fail(self) -> None:
        self.nav.close(self)
        self.nav.open(Message(self.nav, _("The review stopped before its end. Open it again to try once more.")))


def _draw_number(canvas: Canvas, box: FRect, number: int, point: TurningPoint) -> None:
    canvas.disc(box.center, box.w, point.colour, NIGHT)
    canvas.text(str(number + 1), box, 16, NIGHT, True)
