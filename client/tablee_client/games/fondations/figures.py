"""One miniature as it is drawn: standing, hopping or falling, with its shadow and its marks."""

from collections.abc import Callable, Iterable
from math import copysign, pi, sin
from typing import NamedTuple

from pygame import FRect, Vector2

from tablee.games.fondations.json_types import Piece, TierName
from tablee_client.games.fondations.pictures import TIERS, picture
from tablee_client.stage.boxes import around, between
from tablee_client.stage.canvas import Canvas, mirrored, sprite
from tablee_client.stage.easing import ease_out, smooth, span, there_and_back

# The top of each tier's flagpole, as a share of its picture's height.
_FLAGPOLE_TOPS = {"city": 0.3, "citadel": 0.225, "capital": 0.02}


class Figure(NamedTuple):
    seat: int
    kind: Piece | TierName
    # Where it would stand on the ground.
    box: FRect
    # Above the ground.
    height: float = 0
    faces_left: bool = False
    # In degrees, clockwise.
    tilt: float = 0
    alpha: float = 1
    at_war: bool = False
    resting: bool = False

    def shifted(self, x: float, y: float = 0) -> "Figure":
        return self._replace(box=self.box.move(x, y))


def draw_figure(canvas: Canvas, figure: Figure) -> None:
    ground, alpha = figure.box, figure.alpha
    shadow = around((ground.centerx + ground.w * 0.08, ground.bottom - ground.w * 0.17), ground.w * 1.3, ground.w * 0.6)
    canvas.show(sprite("fondations/shadow"), shadow, alpha)
    box = tilted(ground, figure.tilt).move(0, -figure.height)
    shown = picture(figure.kind, figure.seat)
    canvas.show(mirrored(shown) if figure.faces_left else shown, box, alpha, -figure.tilt)
    if figure.at_war and figure.kind in TIERS:
        top = box.y + box.h * _FLAGPOLE_TOPS[figure.kind]
        canvas.show(sprite("fondations/pennant"), (box.x + box.w * 0.19, top, box.w * 0.32, box.w * 0.16), alpha)
    if figure.resting:
        mark = around((box.x + box.w * 0.2, box.y + box.h * 0.3), box.w * 0.6)
        canvas.show(sprite("fondations/resting"), mark, alpha)


def draw_figures(canvas: Canvas, figures: Iterable[Figure]) -> None:
    """Nearer ones hide farther ones."""
    for figure in sorted(figures, key=lambda figure: figure.box.bottom):
        draw_figure(canvas, figure)


def draw_among(canvas: Canvas, figures: list[Figure], box: FRect, draw: Callable[[], None]) -> None:
    """Draw something else that stands in the box, in front of some of the figures and behind the others."""
    draw_figures(canvas, (figure for figure in figures if figure.box.bottom < box.bottom))
    draw()
    draw_figures(canvas, (figure for figure in figures if figure.box.bottom >= box.bottom))


def tilted(box: FRect, tilt: float) -> FRect:
    """Where a picture must be turned for it to lean on its foot, and to lie on the ground at 90 degrees."""
    if not tilt:
        return box
    pivot = Vector2(box.centerx, box.bottom - box.w / 2)
    return around(pivot + (box.center - pivot).rotate(tilt), *box.size)


def moving(canvas: Canvas, figure: Figure, end: FRect, t: float, hops: int = 0) -> list[Figure]:
    """The figure on its way to a box. With reduced motion, it fades out of one place and into the other."""
    start = figure.box
    if t <= 0 or start == end:
        return [figure]
    if canvas.reduced_motion:
        return [figure._replace(alpha=figure.alpha * (1 - t)), figure._replace(box=end, alpha=figure.alpha * t)]
    height = end.w * 0.7 / hops * abs(sin(pi * hops * t)) if hops else 0
    turned = end.centerx < start.centerx - end.w / 2 if hops else figure.faces_left
    return [figure._replace(box=between(start, end, smooth(t)), height=height, faces_left=turned)]


def falling(canvas: Canvas, figure: Figure, t: float) -> Figure:
    """Thrown backwards, it lies still and then fades."""
    if canvas.reduced_motion:
        return figure._replace(alpha=1 - t)
    back, thrown = 1 if figure.faces_left else -1, span(t, 0, 0.55)
    return figure.shifted(back * figure.box.w * 0.8 * ease_out(thrown))._replace(
        height=figure.box.w * 0.7 * there_and_back(thrown), tilt=back * 90 * smooth(thrown), alpha=1 - span(t, 0.7, 1)
    )


def hopping(canvas: Canvas, figure: Figure, t: float, hops: int) -> Figure:
    """On the spot."""
    return figure if canvas.reduced_motion else figure._replace(height=figure.box.w * 0.25 * abs(sin(pi * hops * t)))


def beside(box: FRect, figure: Figure) -> Figure:
    """The figure once it has come up to what stands in the box, from its own side, and faces it."""
    away = Vector2(figure.box.midbottom) - box.midbottom
    place = figure.box.copy()
    # Those from one corner keep apart, since they stay in the order in which they stood.
    place.midbottom = box.midbottom + Vector2(copysign(box.w * 0.1, away.x) + away.x * 0.65, away.y * 0.42)
    return figure._replace(box=place, faces_left=away.x > 0)
