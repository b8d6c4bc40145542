"""The shapes that lie flat on the land: grass, terrains, fields, roads and waystones."""

from collections.abc import Iterator

from pygame import Vector2

from tablee.games.fondations.board import Point
from tablee_client.games.fondations.land.geography import Geography
from tablee_client.games.fondations.land.grid import SITE_DEPTH, SITE_WIDTH, Outline, Place, Samples
from tablee_client.games.fondations.land.svg_shapes import Shape, curve, fill, rounded, standing, straight, stroke
from tablee_client.games.fondations.land.terrain import Terrain

_GRASS = "#7eab54"
_GROUNDS: dict[Terrain, str] = {"fields": "#8ba04f", "hills": "#979462", "woods": "#4c8049"}
# A crop and its furrows.
_CROPS = (
    ("#bfb571", "#aea463"),
    ("#a2b35a", "#90a550"),
    ("#9d8a60", "#8c7955"),
    ("#b9b96a", "#a3a558"),
    ("#7fa351", "#6f954a"),
    ("#b3a56e", "#a19362"),
    ("#98909c", "#888096"),
)
# A field's two sides.
_LENGTH, _BREADTH = Vector2(29, -7.5), Vector2(8.5, 18)


def grass(land: Geography, outlines: list[Outline]) -> Iterator[Shape]:
    def patches(values: Samples, level: float, style: str) -> Shape:
        on_land = [min(value - level, inland - 0.015) for value, inland in zip(values, land.grass, strict=True)]
        return rounded(land.grid.contours(on_land)).drawn(style)

    edge = rounded(outlines)
    yield edge.drawn(fill("#476b3d"), 0.4, 2)
    yield edge.drawn(fill("#b2cc78"), -0.3, -0.5)
    yield edge.drawn(fill(_GRASS), 0.3, 0.4)
    for terrain, colour in _GROUNDS.items():
        for level, opacity in ((-0.1, 0.35), (-0.02, 0.5), (0.07, 0.7)):
            yield patches(land.depth_in[terrain], level, fill(colour, opacity))
    swell = [0.2 * wide + 0.09 * fine for wide, fine in zip(land.noise(11, 5), land.noise(12, 2), strict=True)]
    yield patches(swell, 0.07, fill("#f1f0a0", 0.13))
    yield patches([-height for height in swell], 0.08, fill("#1e5238", 0.09))


def fields(land: Geography) -> Iterator[Shape]:
    """A patchwork that runs on from site to site."""

    def corner(along: int, down: int) -> Vector2:
        shift = Vector2(land.chance(4, along, down) - 0.5, land.chance(5, along, down) - 0.5)
        return _LENGTH * along + _BREADTH * down + 7 * shift

    near: set[Point] = set()
    for (x, y), terrain in land.terrains.items():
        if terrain == "fields":
            middle, area = Vector2((x + 0.5) * SITE_WIDTH, (y + 0.5) * SITE_DEPTH), _LENGTH.cross(_BREADTH)
            along, down = round(middle.cross(_BREADTH) / area), round(_LENGTH.cross(middle) / area)
            near |= {(along + east, down + south) for east in range(-4, 4) for south in range(-6, 6)}
    for along, down in sorted(near):
        corners = [corner(along + east, down + south) for east, south in ((0, 0), (1, 0), (1, 1), (0, 1))]
        middle = sum(corners, Vector2()) / 4
        if land.depth_in["fields"][land.grid.nearest((middle.x, middle.y))] > 0.03 and all(
            land.grass[land.grid.nearest((each.x, each.y))] > 0.06 for each in corners
        ):
            inner = [each.move_towards(middle, 1.5) for each in corners]
            yield from _field(inner, land.chance(6, along, down), (along + down) % 2 == 0)


def roads(land: Geography) -> Iterator[Shape]:
    sides = {
        side for x, y in land.terrains for side in ((x, y, 1, 0), (x, y + 1, 1, 0), (x, y, 0, 1), (x + 1, y, 0, 1))
    }
    paths = [curve(_road(land, *side)) for side in sorted(sides)]
    yield from (path.drawn(stroke("#4a4f30", 8.8, 0.5), 0.2, 0.4) for path in paths)
    yield from (path.drawn(stroke("#c9b384", 6.4)) for path in paths)
    yield from (path.drawn(stroke("#dcc99c", 4), -0.3, -0.3) for path in paths)
    yield from (path.drawn(stroke("#a8926a", 1, 0.7, ".3 9 .8 14 .1 5"), 1.3, 1.1) for path in paths)
    yield from (path.drawn(stroke("#a8926a", 0.8, 0.6, ".1 17 .6 4 .2 11"), -1.2, -1.2) for path in paths)
    yield from (standing("waystone", (x * SITE_WIDTH, y * SITE_DEPTH)) for x, y in sorted(land.corners))


def _road(land: Geography, x: int, y: int, east: int, south: int) -> list[Place]:
    """It winds a little between its corners."""
    bends = [0, 0, *(7 * (land.chance(7 + 3 * east + number, x, y) - 0.5) for number in range(3)), 0, 0]
    return [
        ((x + east * share) * SITE_WIDTH + south * bend, (y + south * share) * SITE_DEPTH + east * bend)
        for share, bend in zip((0, 0.1, 0.3, 0.5, 0.7, 0.9, 1), bends, strict=True)
    ]


def _field(corners: list[Vector2], lot: float, lengthwise: bool) -> Iterator[Shape]:
    crop, furrow = _CROPS[int(lot * len(_CROPS))]
    plot = straight([[(each.x, each.y) for each in corners]], True)
    yield plot.drawn(fill("#4f6b38", 0.5), 0.5, 1)
    yield plot.drawn(fill(crop))
    first, second, third, fourth = corners if lengthwise else corners[1:] + corners[:1]
    count = 5 if lengthwise else 7
    ends = [(first.lerp(fourth, (n + 0.5) / count), second.lerp(third, (n + 0.5) / count)) for n in range(count)]
    lines = [(start.lerp(end, 0.06), start.lerp(end, 0.94)) for start, end in ends]
    yield straight([[(start.x, start.y), (end.x, end.y)] for start, end in lines]).drawn(stroke(furrow, 1.3))
