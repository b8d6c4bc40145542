"""Bits of SVG that know where they lie, so that a part of the land is rasterised from those alone that touch it."""

from collections.abc import Iterable, Sequence
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from pygame import FRect

from tablee_client.games.fondations.land.grid import Outline, Place
from tablee_client.stage import sprites

# No stroke goes farther than this from its path.
_STROKE_REACH = 8


class Shape(NamedTuple):
    box: FRect
    svg: str


def fill(colour: str, opacity: float = 1) -> str:
    return f'fill="{colour}" fill-opacity="{opacity}" fill-rule="evenodd"'


def stroke(colour: str, width: float, opacity: float = 1, dashes: str = "none") -> str:
    return (
        f'fill="none" stroke="{colour}" stroke-width="{width}" stroke-opacity="{opacity}" stroke-dasharray="{dashes}"'
        ' stroke-linecap="round" stroke-linejoin="bevel"'
    )


class Path(NamedTuple):
    box: FRect
    data: str

    def drawn(self, style: str, east: float = 0, south: float = 0) -> Shape:
        moved = f' transform="translate({east} {south})"' if east or south else ""
        return Shape(self.box, f'<path d="{self.data}" {style}{moved}/>')


def straight(lines: Sequence[Sequence[Place]], closed: bool = False) -> Path:
    data = "".join("M" + " ".join(f"{x:.1f} {y:.1f}" for x, y in line) + "Z" * closed for line in lines)
    return Path(_bounds(place for line in lines for place in line), data)


def curve(line: Sequence[Place]) -> Path:
    """From the middle of the line's first side to the middle of its last, through those of the others."""
    parts = [f"{x:.1f} {y:.1f} {(x + to_x) / 2:.1f} {(y + to_y) / 2:.1f}" for (x, y), (to_x, to_y) in pairwise(line)]
    return Path(_bounds(line), f"M{parts[0].split(maxsplit=2)[2]}Q{' '.join(parts[1:])}")


def rounded(outlines: Sequence[Outline]) -> Path:
    """Closed curves."""
    curves = [curve(outline + outline[:2]) for outline in outlines]
    box = curves[0].box.unionall([each.box for each in curves]) if curves else FRect()
    return Path(box, "".join(f"{each.data}Z" for each in curves))


def standing(name: str, place: Place, scale: float = 1) -> Shape:
    """One of the land's sprites, with its origin at the place."""
    (left, top, width, height), body = _sprite(name)
    x, y = place
    box = FRect(x + left * scale, y + top * scale, width * scale, height * scale)
    return Shape(box, f'<g transform="translate({x:.1f} {y:.1f}) scale({scale:.2f})">{body}</g>')


def document(shapes: Iterable[Shape], part: FRect, size: tuple[int, int]) -> str:
    """The part, stretched to the size."""
    body = "".join(shape.svg for shape in shapes if part.colliderect(shape.box))
    view = f"scale({size[0] / part.w} {size[1] / part.h}) translate({-part.x} {-part.y})"
    return f'<svg width="{size[0]}" height="{size[1]}"><g transform="{view}">{body}</g></svg>'


def _bounds(places: Iterable[Place]) -> FRect:
    xs, ys = zip(*places, strict=True)
    return FRect(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)).inflate(2 * _STROKE_REACH, 2 * _STROKE_REACH)


@cache
def _sprite(name: str) -> tuple[FRect, str]:
    head, _, rest = sprites.source(f"fondations/land/{name}").partition(">")
    left, top, width, height = map(float, head.partition('viewBox="')[2].partition('"')[0].split())
    return FRect(left, top, width, height), rest.rpartition("</svg>")[0]
