"""A fight, shown enlarged beside the place where it happens."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from pygame import FRect

from tablee_client.stage import animations
from tablee_client.stage.boxes import around
from tablee_client.stage.canvas import Canvas, Picture
from tablee_client.stage.easing import ease_out, span, wind_up
from tablee_client.stage.palette import NIGHT, ROSE, SEATS
from tablee_client.stage.particles import Particles
from tablee_client.stage.timeline import Animation, Tween
from tablee_client.table.common_drawing import emblem

_LEAST_WIDTH, _HEIGHT = 290, 176
_PIECE = 44


class Fighter(NamedTuple):
    picture: Picture
    strength: int
    falls: bool
    size: float = 1
    topples: bool = False


class Duel:
    def __init__(
        self,
        seat: int,
        sides: Sequence[list[Fighter]],
        place: animations.Place,
        bounds: animations.Place,
        particles: Particles,
    ) -> None:
        """The attacker's side comes first."""
        self._seats = (seat, 1 - seat)
        self._sides = sides
        self._place = place
        self._bounds = bounds
        self._particles = particles

    def approach(self) -> Animation:
        yield Tween(0.6, lambda canvas, t: self._draw(canvas, span(t, 0, 0.25), span(t, 0.25, 0.9), 0, 0), "horn")
        yield Tween(0.2, lambda canvas, t: self._draw(canvas, 1, 1, wind_up(t), 0), "lunge")

    def aftermath(self, sound: str, on_board: Callable[[Canvas, float], None]) -> Animation:
        """`on_board` draws what happens meanwhile to the pieces on the board."""

        def draw(canvas: Canvas, t: float) -> None:
            self._draw(canvas, 1 - span(t, 0.85, 1), 1, 1 - ease_out(span(t, 0, 0.6)), span(t, 0, 0.8))
            on_board(canvas, span(t, 0, 0.8))

        self._particles.shake()
        self._particles.sparks(self._panel().move(0, 34).center, 70)
        yield Tween(0.05, lambda canvas, t: draw(canvas, 0), "impact")
        yield Tween(0.75, draw, sound)

    def _panel(self) -> FRect:
        place, bounds = self._place(), self._bounds()
        # No wider than its fighters need, since it hides the board.
        widest = max(sum(fighter.size for fighter in side) for side in self._sides) * _PIECE
        box = around(place.center, max(_LEAST_WIDTH, 2 * (widest + 64)), _HEIGHT)
        box.bottom = place.top - 28
        if box.top < bounds.top:
            box.top = place.bottom + 24
        return box.clamp(bounds)

    def _draw(self, canvas: Canvas, alpha: float, counted: float, reach: float, broken: float) -> None:
        panel = self._panel()
        canvas.glow(self._place(), self._place().w / 2, ROSE, True)
        canvas.shadow(panel, 20, 8, 0.25 * alpha)
        canvas.panel(panel, NIGHT, 20, ROSE, 3, 0.9 * alpha)
        canvas.sprite("fondations/attack", around((panel.centerx, panel.y + 38), 40), alpha=alpha)
        for direction, seat, fighters in zip((-1, 1), self._seats, self._sides, strict=True):
            strength = round(counted * sum(fighter.strength for fighter in fighters))
            emblem(canvas, seat, around((panel.centerx + direction * 112, panel.y + 38), 34), alpha)
            canvas.text(
                str(strength),
                around((panel.centerx + direction * 62, panel.y + 37), 60, 52),
                38,
                SEATS[seat],
                True,
                alpha=alpha,
            )
            for number, fighter in enumerate(fighters):
                width = _PIECE * fighter.size
                height = width * fighter.picture.size[1] / fighter.picture.size[0]
                gap = 50 * (1 if canvas.reduced_motion else 1 - (1 if fighter.falls and broken else reach))
                box = FRect(0, panel.bottom - 18 - height, width, height)
                box.centerx = panel.centerx + direction * (gap + width / 2 + number * _PIECE * 0.95)
                if fighter.falls and broken:
                    animations.shatter(canvas, fighter.picture, box, broken)
                elif fighter.topples and broken:
                    animations.topple(canvas, fighter.picture, box, span(broken, 0, 0.6))
                else:
                    canvas.show(fighter.picture, box, alpha)
