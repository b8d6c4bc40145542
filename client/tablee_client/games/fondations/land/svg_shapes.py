"""Bits of SVG that know where they lie, so that a part of the land is rasterised from those alone that touch it."""

from collections.abc import Callable, Iterable, Sequence
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from pygame import FRect

from tablee_client.games.fondations.land.grid import Outline, Place
from tablee_client.stage import sprites

# No stroke goes farther than this from its path.
_STROKE_REACH = 8
_SIDES_A_STRETCH = 10


class Shape(NamedTuple):
    box: FRect
    # Given the part of the land that is being rasterised.
    svg: Callable[[FRect], str]


def fill(colour: str, opacity: float = 1) -> str:
    return f'fill="{colour}" fill-opacity="{opacity}" fill-rule="evenodd"'


def stroke(colour: str, width: float, opacity: float = 1, dashes: str = "none") -> str:
    return (
        f'fill="none" stroke="{colour}" stroke-width="{width}" stroke-opacity="{opacity}" stroke-dasharray="{dashes}"'
        ' stroke-linecap="round" stroke-linejoin="bevel"'
    )


class _Stretch(NamedTuple):
    box: FRect
    data: str
    # What will do for it out of sight, and is quicker to rasterise.
    shortcut: str


class Path(NamedTuple):
    stretches: list[_Stretch]

    def drawn(self, style: str, east: float = 0, south: float = 0) -> Shape:
        def svg(part: FRect) -> str:
            data = "".join([data if part.colliderect(box) else shortcut for box, data, shortcut in self.stretches])
            return f'<path d="{data}" {style}{moved}/>'

        moved = f' transform="translate({east} {south})"' if east or south else ""
        boxes = [stretch.box for stretch in self.stretches]
        return Shape(boxes[0].unionall(boxes) if boxes else FRect(), svg)


def straight(lines: Sequence[Sequence[Place]], closed: bool = False) -> Path:
    data = "".join("M" + " ".join([f"{x:.1f} {y:.1f}" for x, y in line]) + "Z" * closed for line in lines)
    return Path([_Stretch(_bounds([place for line in lines for place in line]), data, "")])


def curve(line: Sequence[Place]) -> Path:
    """From the middle of the line's first side to the middle of its last, through those of the others."""
    middles = [f"{(x + to_x) / 2:.1f} {(y + to_y) / 2:.1f}" for (x, y), (to_x, to_y) in pairwise(line)]
    bends = [f"Q{x:.1f} {y:.1f} {middle}" for (x, y), middle in zip(line, middles, strict=False)]
    stretches = [_Stretch(_bounds(line[:1]), f"M{middles[0]}", f"M{middles[0]}")]
    for start in range(1, len(bends), _SIDES_A_STRETCH):
        end = min(start + _SIDES_A_STRETCH, len(bends))
        stretches.append(
            _Stretch(_bounds(line[start - 1 : end + 1]), "".join(bends[start:end]), f"L{middles[end - 1]}")
        )
    return Path(stretches)


def rounded(outlines: Sequence[Outline]) -> Path:
    """Curves that end where they began."""
    return Path([stretch for outline in outlines for stretch in curve(outline + outline[:2]).stretches])


def standing(name: str, place: Place, scale: float = 1) -> Shape:
    """One of the land's sprites, with its origin at the place."""
    (left, top, width, height), body = _sprite(name)
    x, y = place
    box = FRect(x + left * scale, y + top * scale, width * scale, height * scale)
    return Shape(box, lambda _part: f'<g transform="translate({x:.1f} {y:.1f}) scale({scale:.2f})">{body}</g>')


def document(shapes: Iterable[Shape], part: FRect, size: tuple[int, int]) -> str:
    """The part, stretched to the size."""
    body = "".join(shape.svg(part) for shape in shapes if part.colliderect(shape.box))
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
