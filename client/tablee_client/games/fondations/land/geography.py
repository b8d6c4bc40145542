"""Where the land, its beaches and its terrains lie. Each place depends only on the sites near it."""

from functools import lru_cache
from math import hypot
from typing import NamedTuple
from zlib import crc32

from tablee.games.fondations.board import Point, beside
from tablee_client.games.fondations.board_layout import COAST, corners_of, extent, xy
from tablee_client.games.fondations.land.grid import STEPS, Grid, Samples, chance
from tablee_client.games.fondations.land.terrain import TERRAINS, Terrain, terrains

# All lengths are in sites. The grass goes at least this far past a road, and past a corner.
_VERGE, _AROUND_CORNER = 0.1, 0.26
# Capes and beaches shrink to these shares between shores that are one site apart, and where two shores meet.
_IN_NARROWS, _IN_BAYS = 0.3, 0.6
_BAY_ROUNDING = 0.38
_CLIFF = 0.17
_ISLET_CHANCE = 0.2
_AROUND = [(x, y) for y in (-1, 0, 1) for x in (-1, 0, 1)]


class Offshore(NamedTuple):
    """The corners that are one step out to sea."""

    islets: list[Point]
    open_water: list[Point]


class Geography:
    def __init__(self, sites: tuple[str, ...]) -> None:
        self.terrains = terrains(sites)
        self.corners = set(map(xy, corners_of(sites)))
        self.seed = _seed(sites)
        box = extent(sites).inflate(2, 2)
        self.grid = Grid(
            range(round(box.left * STEPS), round(box.right * STEPS) + 1),
            range(round(box.top * STEPS), round(box.bottom * STEPS) + 1),
        )
        to_road, to_corner, openness = self._distances()
        sandy = self.noise(1, 11)
        # These two are how far inland a sample is: from the edge of the grass, and from the water's.
        self.grass = [
            max(_VERGE + max(0, (COAST - _VERGE) * room**2 + bend * room) - road, _AROUND_CORNER + bend / 12 - corner)
            for road, corner, room, bend in zip(to_road, to_corner, openness, self._bends(sandy), strict=True)
        ]
        self.cliff = [
            _CLIFF * min(1, max(0.3, 0.85 - 1.1 * sand)) * (0.5 + 0.5 * room)
            for sand, room in zip(sandy, openness, strict=True)
        ]
        self.shore = [
            # Nothing may reach the edge of the grid.
            foot + max(0, 0.035 + 0.12 * sand) * room + 0.008 - 5 * max(0, road - 0.88)
            for foot, sand, room, road in zip(self._cliff_foot(), sandy, openness, to_road, strict=True)
        ]
        self.depth_in = self._regions()

    def noise(self, kind: int, period: int) -> Samples:
        return self.grid.noise(self.seed + kind, period)

    def chance(self, kind: int, x: int, y: int) -> float:
        return chance(self.seed + 100 + kind, x, y)

    def terrain(self, index: int) -> Terrain:
        return max(TERRAINS, key=lambda terrain: self.depth_in[terrain][index])

    def _bends(self, sandy: Samples) -> Samples:
        """Capes and bays. The grass draws back where there is a beach."""
        layers = zip(self.noise(2, 8), self.noise(3, 4), self.noise(4, 2), sandy, strict=True)
        return [
            0.11 * wide + 0.125 * middle + 0.06 * fine * min(1, 0.8 - sand) - 0.09 * sand
            for wide, middle, fine, sand in layers
        ]

    def _cliff_foot(self) -> Samples:
        """The grass, and the cliffs that hang south of it."""
        width = len(self.grid.columns)
        north = self.grass[:width] * 2 + self.grass[: -2 * width]
        return [
            max(here, here + (far - here) * height * STEPS / 2)
            for here, far, height in zip(self.grass, north, self.cliff, strict=True)
        ]

    def _distances(self) -> tuple[Samples, ...]:
        """For each sample, what `_distances_in_square` says."""
        columns, rows = self.grid
        values: list[tuple[float, float, float]] = []
        for y in range(rows[0] // STEPS, rows[-1] // STEPS + 1):
            squares = [
                _distances_in_square(frozenset(step for step in _AROUND if (x + step[0], y + step[1]) in self.terrains))
                for x in range(columns[0] // STEPS, columns[-1] // STEPS + 1)
            ]
            for row in range(STEPS):
                values += [each for square in squares for each in square[row]][: len(columns)]
        return tuple(map(list, zip(*values[: len(columns) * len(rows)], strict=True)))

    def _regions(self) -> dict[Terrain, Samples]:
        """How far into each terrain a sample is. Their borders wander across the roads."""
        depths = {terrain: [-1.0] * len(self.grass) for terrain in TERRAINS}
        near: dict[Point, list[tuple[float, float, Terrain]]] = {}
        for (x, y), terrain in self.terrains.items():
            for east, south in _AROUND:
                near.setdefault((x + east, y + south), []).append((x + 0.5, y + 0.5, terrain))
        samples = zip(self.grid.samples(), self.grass, self.noise(5, 5), self.noise(6, 5), strict=True)
        for index, ((column, row), inland, east_by, south_by) in enumerate(samples):
            if inland > -0.15:
                across, down = column / STEPS + 0.2 * east_by, row / STEPS + 0.2 * south_by
                centres = near[column // STEPS, row // STEPS]
                found = sorted([(hypot(across - x, down - y), terrain) for x, y, terrain in centres])
                least, nearest = found[0]
                depths[nearest][index] = 0.5
                for distance, terrain in reversed(found):
                    if terrain != nearest:
                        depths[terrain][index] = (least - distance) / 2
                        depths[nearest][index] = (distance - least) / 2
        return depths


def _seed(sites: tuple[str, ...]) -> int:
    """Only the first site is known from the start."""
    return crc32(sites[0].encode())


@lru_cache(16)
def offshore(sites: tuple[str, ...]) -> Offshore:
    corners = set(map(xy, corners_of(sites)))
    near = sorted({(x + east, y + south) for x, y in corners for east, south in _AROUND} - corners)
    islets = [at for at in near if chance(_seed(sites), *at) < _ISLET_CHANCE]
    return Offshore(islets, [at for at in near if at not in islets])


@lru_cache(512)
def _distances_in_square(land: frozenset[Point]) -> list[list[tuple[float, float, float]]]:
    """Given the steps from a square to the sites around it, each of its samples has: the distance to a site, the
    distance to a corner, and the share of its usual width that the coast has there."""
    corners = {(x + east, y + south) for x, y in land for east in (0, 1) for south in (0, 1)}
    corners &= {(0, 0), (0, 1), (1, 0), (1, 1)}
    west, east, north, south = (step in land for step in ((-1, 0), (1, 0), (0, -1), (0, 1)))
    narrow = (west and east) or (north and south)
    # The squares beside this one that lie between two shores.
    narrows = [(x, y) for x, y in beside((0, 0)) if (x, y) not in land and {(x + y, y + x), (x - y, y - x)} <= land]

    def sample(x: float, y: float) -> tuple[float, float, float]:
        if (0, 0) in land:
            return 0, 1, 1
        to_site = min([1, *(_to_square(x, y, step) for step in land)])
        to_corner = min([1, *(hypot(x - left, y - top) for left, top in corners)])
        across, down = min(x if west else 9, 1 - x if east else 9), min(y if north else 9, 1 - y if south else 9)
        rounded = min(across, down) - max(0, _BAY_ROUNDING - abs(across - down)) ** 2 / (4 * _BAY_ROUNDING)
        to_narrows = 0 if narrow else min([1, *(_to_square(x, y, step) for step in narrows)])
        # Two shores that meet in a bay would fill its square.
        in_bay = _IN_BAYS + (1 - _IN_BAYS) * max(across, down) ** 3
        return min(to_site, rounded), to_corner, min(1, _IN_NARROWS + to_narrows, in_bay)

    return [[sample(column / STEPS, row / STEPS) for column in range(STEPS)] for row in range(STEPS)]


def _to_square(x: float, y: float, square: Point) -> float:
    left, top = square
    return hypot(max(left - x, x - left - 1, 0), max(top - y, y - top - 1, 0))
