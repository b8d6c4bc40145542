"""Each province's land: all that is nearest to it, up to a coast. Only neighbours share a border.

Cutting convex shapes along straight lines is all that this takes. A geometry library would bring numpy into the bundle.
"""

from math import ceil, sin
from statistics import median
from typing import NamedTuple

from pygame import FRect, Vector2

from tablee_client.games.lotus.own_map.placing import SIZE, Borders, Places

# The water between two provinces that are not neighbours.
_STRAIT = 15
# A shorter border could be overlooked, so it gets a road too.
_SHORTEST_BORDER = 22
_COAST = FRect((0, 0), SIZE).inflate(-52, -52)
_CORNERS = 20
_STEP = 6

Polygon = list[Vector2]


class Land(NamedTuple):
    outlines: dict[str, Polygon]
    middles: Places
    # The pairs of neighbours that share no border to speak of.
    roads: list[tuple[str, str]]


def land(places: Places, borders: Borders) -> Land:
    cells = _cells(places, borders)
    roads = [
        (id, other)
        for id, others in borders.items()
        for other in others
        if id < other and _border(cells[id], places[id], places[other]) < _SHORTEST_BORDER
    ]
    middles = {id: places[id].lerp(_centroid(cell, places[id]), 0.6) for id, cell in cells.items()}
    return Land({id: _winding(cell) for id, cell in cells.items()}, middles, roads)


def touching(places: Places, id: str) -> list[str]:
    """Those that would share a border with it, if all were neighbours."""
    cell = _cells(places, {id: list(places)}, only=id)[id]
    return [other for other in places if other != id and _border(cell, places[id], places[other]) >= _SHORTEST_BORDER]


def _cells(places: Places, borders: Borders, only: str | None = None) -> dict[str, Polygon]:
    nearest = [
        min((here.distance_to(there) for there in places.values() if there is not here), default=110)
        for here in places.values()
    ]
    reach = min(max(0.95 * median(nearest or [0]), 62), 170)
    cells = {}
    for id in [only] if only else places:
        here = places[id]
        cell = [here + Vector2(reach, 0).rotate(360 * corner / _CORNERS) for corner in range(_CORNERS)]
        for corner, outwards in ((_COAST.topleft, -1), (_COAST.bottomright, 1)):
            cell = _cut(_cut(cell, Vector2(corner), Vector2(outwards, 0)), Vector2(corner), Vector2(0, outwards))
        for other, there in places.items():
            if 0 < (distance := here.distance_to(there)) < 2 * reach + _STRAIT:
                gap = 0 if other in borders[id] else min(_STRAIT / 2, distance / 4)
                towards = (there - here) / distance
                cell = _cut(cell, here + towards * (distance / 2 - gap), towards)
        cells[id] = cell
    return cells


def _sides(polygon: Polygon) -> list[tuple[Vector2, Vector2]]:
    return list(zip(polygon, polygon[1:] + polygon[:1], strict=True))


def _cut(polygon: Polygon, point: Vector2, outwards: Vector2) -> Polygon:
    """What lies behind the line through the point."""
    kept = []
    for start, end in _sides(polygon):
        before, after = (start - point).dot(outwards), (end - point).dot(outwards)
        if before <= 0:
            kept.append(start)
        if before * after < 0:
            kept.append(start.lerp(end, before / (before - after)))
    return kept


def _border(cell: Polygon, here: Vector2, there: Vector2) -> float:
    """The length of the cell's side that lies halfway between the two."""
    halfway = [abs(corner.distance_to(here) - corner.distance_to(there)) < 0.01 for corner in cell]
    sides = enumerate(_sides(cell))
    return sum(start.distance_to(end) for n, (start, end) in sides if halfway[n] and halfway[(n + 1) % len(cell)])


def _centroid(cell: Polygon, inside: Vector2) -> Vector2:
    triangles = [((start - inside).cross(end - inside), (start + end + inside) / 3) for start, end in _sides(cell)]
    area = sum(each for each, _middle in triangles)
    return sum((middle * each for each, middle in triangles), Vector2()) / area if area else inside


def _winding(cell: Polygon) -> Polygon:
    """Each point moves by an amount that depends on its place alone, so two provinces still meet."""
    points = []
    for start, end in _sides(cell):
        count = max(1, ceil(start.distance_to(end) / _STEP))
        points += [start.lerp(end, step / count) for step in range(count)]
    return [point + Vector2(_wave(point.x, point.y), _wave(point.y + 311, point.x + 97)) for point in points]


def _wave(x: float, y: float) -> float:
    broad = 6 * sin(y / 31 + 1.7 * sin(x / 57)) + 3 * sin(y / 12.3 + x / 29 + 2 * sin(y / 41))
    return broad + 1.3 * sin(y / 4.7 - x / 9.1 + 2 * sin(x / 17))
