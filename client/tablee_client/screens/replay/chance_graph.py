"""Each seat's chance to win, move by move."""

from collections.abc import Mapping, Sequence

from pygame import FRect, Surface, Vector2

from tablee_client.components.score_chart import DASHES
from tablee_client.language import _
from tablee_client.stage import seat_colours, sprites
from tablee_client.stage.canvas import RIGHT, Canvas, Picture
from tablee_client.stage.palette import DUSK, MIST, SLATE
from tablee_client.stage.seat_colours import seat_colour

_MARGIN = 6
_PEN = 'fill="none" stroke-linejoin="round" stroke-linecap="round"'


class ChanceGraph:
    def __init__(self, chances: Mapping[int, Sequence[float]], plot: FRect) -> None:
        self._chances = chances
        self._plot = plot
        self._last = max(1, *chances)

    def place(self, step: int, seat: int) -> Vector2:
        """The point of the seat's line that is nearest to the step."""
        step = min(self._chances, key=lambda each: abs(each - step))
        return self._offset(step, seat) + self._plot.topleft

    def step_at(self, x: float) -> int:
        return round((x - self._plot.x) / self._plot.w * self._last)

    def draw(self, canvas: Canvas, chosen: int, share: float) -> None:
        """The lines are drawn up to `share` of the game. That of the `chosen` seat stands out."""
        plot = self._plot
        for percent in range(0, 101, 25):
            y = plot.bottom - plot.h * percent / 100
            canvas.line([(plot.x, y), (plot.right, y)], DUSK if percent % 50 else SLATE, 1)
            if percent % 50 == 0:
                canvas.text(_("{n}%", n=percent), (plot.x - 66, y - 10, 56, 20), 14, MIST, align=RIGHT)
        whole = plot.inflate(2 * _MARGIN, 2 * _MARGIN)

        def rasterise(size: tuple[int, int]) -> Surface:
            shapes = f'<g transform="translate({_MARGIN} {_MARGIN})">{self._shapes(chosen)}</g>'
            return sprites.rasterise_text(f'<svg width="{whole.w}" height="{whole.h}">{shapes}</svg>', size)

        key = ("chances", chosen, tuple(map(tuple, self._chances.values())), seat_colours.current())
        with canvas.clipped((whole.x, whole.y, whole.w * share, whole.h)):
            canvas.show(Picture(key, whole.size, rasterise), whole)

    def _shapes(self, chosen: int) -> str:
        def points(seat: int) -> str:
            return " ".join("{:.1f},{:.1f}".format(*self._offset(step, seat)) for step in sorted(self._chances))

        width, height = self._plot.size
        area = f"0,{height} {points(chosen)} {width},{height}"
        shapes = [f'<polygon points="{area}" fill="{seat_colour(chosen)}" opacity=".2"/>']
        for seat in range(len(self._chances[max(self._chances)])):
            if seat != chosen:
                line = f'stroke="{seat_colour(seat)}" stroke-width="2" stroke-dasharray="{DASHES[seat]}" opacity=".75"'
                shapes.append(f'<polyline points="{points(seat)}" {line} {_PEN}/>')
        shapes.append(f'<polyline points="{points(chosen)}" stroke="{seat_colour(chosen)}" stroke-width="4" {_PEN}/>')
        return "".join(shapes)

    def _offset(self, step: int, seat: int) -> Vector2:
        return Vector2(step / self._last * self._plot.w, (1 - self._chances[step][seat]) * self._plot.h)
