"""A map's drawing, and where each province's pieces go on it."""

from collections.abc import Sequence
from math import ceil, sqrt

from pygame import FRect, Vector2
from pygame.typing import Point

from tablee_client.games.lotus.map_art import MapArt
from tablee_client.games.lotus.own_map.placing import SIZE
from tablee_client.language import _, named
from tablee_client.stage.background_rasteriser import RASTERISER
from tablee_client.stage.boxes import around
from tablee_client.stage.canvas import Canvas, Picture, SvgSource
from tablee_client.stage.palette import NIGHT, mix
from tablee_client.stage.seat_colours import seat_colour


class MapGeometry:
    def __init__(self, art: MapArt) -> None:
        self.art = art
        self.key, self._names, self._shapes = art.key, art.names, art.shapes
        self._bounds = {id: _bounds(shape.outline) for id, shape in self._shapes.items()}
        self._piece_scale = _piece_scale(len(self._shapes))
        self._box = FRect()
        self.box = FRect((0, 0), SIZE)

    @property
    def box(self) -> FRect:
        return self._box

    @box.setter
    def box(self, box: FRect) -> None:
        if box == self._box:
            return
        self._box, unit = FRect(box), box.w / SIZE[0]
        self.unit = unit
        # The scale of names and pieces: fewer provinces leave them more space.
        self.piece = unit * self._piece_scale
        self._centres = {id: box.topleft + Vector2(shape.centre) * unit for id, shape in self._shapes.items()}
        self._places = {
            id: FRect(box.topleft + Vector2(each.topleft) * unit, Vector2(each.size) * unit)
            for id, each in self._bounds.items()
        }

    def name(self, id: str) -> str:
        return named(self._names.get(id), "") or _("No. {n}", n=list(self._shapes).index(id) + 1)

    def centre(self, id: str) -> Vector2:
        return self._centres[id].copy()

    def bounds(self, id: str) -> FRect:
        return self._places[id].copy()

    def contains(self, id: str, point: Point) -> bool:
        x, y = (Vector2(point) - self.box.topleft) / self.unit
        outline = self._shapes[id].outline
        sides = zip(outline, (*outline[1:], outline[0]), strict=True)
        return (
            sum((ay > y) != (by > y) and x < ax + (y - ay) * (bx - ax) / (by - ay) for (ax, ay), (bx, by) in sides) % 2
            == 1
        )

    def tile(self, id: str) -> FRect:
        return around(self.centre(id) + Vector2(-7, 9) * self.piece, 33 * self.piece)

    def marker(self, id: str, index: int, count: int) -> FRect:
        """Beside the tile, in one column or two."""
        rows = min(count, 2) if count <= 4 else 3
        column, row = divmod(index, rows)
        size = 23 if count == 1 else 19
        offset = Vector2(11 + size / 2 + 15 * column, 9 + (row - (rows - 1) / 2) * (54 / 3 if rows < 3 else 13))
        return around(self.centre(id) + offset * self.piece, size * self.piece)

    def overlay(self, id: str, fill: str, opacity: float, stroke: str, width: float) -> Picture:
        """The province's shape, to be shown in its `bounds`."""
        x, y, w, h = self._bounds[id]

        def svg() -> str:
            points = " ".join(f"{px - x:.1f},{py - y:.1f}" for px, py in self._shapes[id].outline)
            paint = f'fill="{fill}" fill-opacity="{opacity}" stroke="{stroke}" stroke-width="{width}"'
            frame = f'xmlns="http://www.w3.org/2000/svg" width="{w}" height="{h}" viewBox="0 0 {w} {h}"'
            return f'<svg {frame}><polygon points="{points}" {paint} stroke-linejoin="round"/></svg>'

        return Picture(
            (self.key, id, fill, opacity, stroke, width),
            (w, h),
            lambda size: RASTERISER.overlay(svg(), size),
            SvgSource(svg),
        )

    def tint(self, id: str, seat: int) -> Picture:
        return self.overlay(id, seat_colour(seat), 0.55, mix(seat_colour(seat), NIGHT, 0.55), 1.6)

    def draw_roads(self, canvas: Canvas) -> None:
        if self.art.roads:
            canvas.show(self.art.roads, self.box)

    def picture(self) -> Picture:
        return self.art.picture


def _piece_scale(provinces: int) -> float:
    """Up to 48 provinces leave room for pieces of the usual size."""
    return sqrt(48 / provinces) if provinces > 48 else min(1.35, max(1, sqrt(36 / max(1, provinces))))


def _bounds(outline: Sequence[tuple[float, float]]) -> FRect:
    xs, ys = zip(*outline, strict=True)
    return FRect(int(min(xs)) - 4, int(min(ys)) - 4, ceil(max(xs) - min(xs)) + 9, ceil(max(ys) - min(ys)) + 9)
