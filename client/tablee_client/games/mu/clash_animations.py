"""Clashes, as combats between the cities' champions."""

from functools import partial

from pygame import FRect

from tablee.games.mu.json_types import ClashEvent
from tablee_client.games.mu import pictures, texts
from tablee_client.games.mu.display_state import BaseScene, MuDisplayState
from tablee_client.games.mu.sky_drawing import SkyDrawing
from tablee_client.language import _
from tablee_client.stage import animations
from tablee_client.stage.boxes import around, row
from tablee_client.stage.canvas import Canvas, Picture, mirrored, sprite
from tablee_client.stage.easing import ease_out, span, there_and_back, wind_up
from tablee_client.stage.palette import GOLD, NIGHT, PAPER, ROSE
from tablee_client.stage.seat_colours import seat_colour
from tablee_client.stage.timeline import Animation, Tween
from tablee_client.table.common_drawing import emblem

_DIM = 0.86


class ClashAnimation:
    def __init__(self, scene: BaseScene, model: MuDisplayState, sky: SkyDrawing, event: ClashEvent) -> None:
        self._sky = sky
        self._scene = scene
        self._model = model
        self._event = event
        self._seats = range(len(event["forces"]))

    def animation(self) -> Animation:
        model, event, particles = self._model, self._event, self._scene.particles
        yield Tween(0.25, self._light_the_line, "horn")
        yield Tween(0.45, self._count, "tick")
        yield Tween(0.22, self._lunge, "lunge")
        particles.shake()
        particles.sparks(self._impact_box().center, 110)
        for seat in event["losers"]:
            particles.rubble(self._champion(seat).center, 90, seat_colour(seat))
        yield Tween(0.06, partial(self._show_outcome, held=0), "impact")
        yield Tween(0.55, self._show_outcome, "shatter" if event["losers"] else None)
        yield Tween(0.25, self._award, "victory")
        for seat in event["losers"]:
            particles.puff(model.island(seat).marker(event["line"]).center)

    def _champion(self, seat: int) -> FRect:
        area = self._model.layout.area
        count = len(self._seats)
        return row((area.centerx, area.centery + 14), count, 150, 180, min(190, 840 / count - 150))[seat]

    def _picture(self, seat: int) -> Picture:
        champion = sprite("mu/champion", seat_colour(seat))
        return mirrored(champion) if 2 * seat >= len(self._seats) else champion

    def _impact_box(self) -> FRect:
        """Where the winners strike."""
        return self._champion((self._event["losers"] or [0])[0]).union(
            self._champion((self._event["losers"] or [-1])[-1])
        )

    def _light_the_line(self, canvas: Canvas, t: float) -> None:
        for seat in self._seats:
            line = self._model.island(seat).line(self._event["line"])
            canvas.panel(line, GOLD, 10, alpha=0.5 * there_and_back(min(1, t * 0.8)))
            canvas.glow(line, 10, strong=True)

    def _draw_arena(self, canvas: Canvas, alpha: float, counted: float, decided: bool = False) -> None:
        """The arena, the names and the strengths."""
        area, event = self._model.layout.area, self._event
        self._sky.dim_table(canvas, _DIM * alpha)
        with canvas.in_motion(False):
            canvas.sprite("mu/arena", around((area.centerx, area.centery + 122), 1000, 160), alpha=alpha)
            canvas.show(pictures.clash(event["line"]), around((area.centerx, area.centery - 268), 63, 90), alpha)
            title = _("Clash over {line}", line=texts.line(event["line"]))
            canvas.text(title, around((area.centerx, area.centery - 196), 900, 44), 30, GOLD, True, alpha=alpha)
            for seat in self._seats:
                box = self._champion(seat)
                colour = (
                    GOLD
                    if decided and seat in event["winners"]
                    else ROSE
                    if decided and seat in event["losers"]
                    else PAPER
                )
                badge = around((box.centerx, box.y - 44), 104, 56)
                canvas.panel(badge, NIGHT, 18, colour, 3, alpha)
                canvas.sprite("mu/token-force", (badge.x + 9, badge.y + 10, 36, 36), alpha=alpha)
                force = str(round(event["forces"][seat] * counted))
                canvas.text(force, (badge.x + 46, badge.y, 52, 54), 36, colour, True, alpha=alpha)
                emblem(canvas, seat, around((box.centerx, box.bottom + 112), 34), alpha)
                name = around((box.centerx, box.bottom + 144), 164, 26)
                canvas.text(self._scene.names[seat], name, 18, bold=True, alpha=alpha, may_cut=True)

    def _count(self, canvas: Canvas, t: float) -> None:
        self._draw_arena(canvas, span(t, 0, 0.25), span(t, 0.2, 0.9))
        for seat in self._seats:
            animations.pop(canvas, self._picture(seat), self._champion(seat), span(t, 0, 0.4))

    def _lunged(self, canvas: Canvas, seat: int, reach: float) -> FRect:
        start = self._champion(seat)
        if canvas.reduced_motion:
            return start
        direction = self._impact_box().centerx - start.centerx
        if seat in self._event["winners"]:
            direction -= min(abs(direction), 80) * (1 if direction > 0 else -1)
            return start.move(direction * reach, -34 * there_and_back(max(0, reach)))
        return start.move(direction * reach * 0.1, 0)

    def _lunge(self, canvas: Canvas, t: float) -> None:
        self._draw_arena(canvas, 1, 1)
        for seat in sorted(self._seats, key=lambda seat: seat in self._event["winners"]):
            canvas.show(self._picture(seat), self._lunged(canvas, seat, wind_up(t)))

    def _show_outcome(self, canvas: Canvas, t: float, held: float | None = None) -> None:
        t = t if held is None else held
        self._draw_arena(canvas, 1, 1, decided=True)
        for seat in self._seats:
            if seat in self._event["losers"]:
                animations.shatter(canvas, self._picture(seat), self._champion(seat), span(t, 0, 0.8))
            else:
                canvas.show(self._picture(seat), self._lunged(canvas, seat, 1 - ease_out(span(t, 0, 0.5))))
            if prize := self._prize(seat):
                animations.pop(canvas, prize, around(self._champion(seat).center, 80), span(t, 0.4, 0.75))

    def _award(self, canvas: Canvas, t: float) -> None:
        model = self._model
        self._draw_arena(canvas, 1 - t, 1, decided=True)
        for seat in self._seats:
            if seat not in self._event["losers"]:
                canvas.show(self._picture(seat), self._champion(seat), 1 - t)
            if prize := self._prize(seat):
                won = seat in self._event["winners"]
                end = model.victory_counter(seat) if won else model.island(seat).marker(self._event["line"])
                animations.fly(canvas, prize, around(self._champion(seat).center, 80), end, t)

    def _prize(self, seat: int) -> Picture | None:
        if seat in self._event["winners"]:
            return sprite("mu/victory")
        return sprite("mu/damage") if seat in self._event["losers"] else None
