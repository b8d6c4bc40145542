"""What stands on the land: trees, hills, flocks. It keeps off the roads, and clear of where the pieces stand."""

from collections.abc import Iterator
from math import hypot
from typing import NamedTuple

from tablee.games.fondations.board import beside
from tablee_client.games.fondations.land.geography import Geography
from tablee_client.games.fondations.land.grid import SITE_DEPTH, SITE_WIDTH, Place, place_of
from tablee_client.games.fondations.land.svg_shapes import Shape, standing
from tablee_client.games.fondations.land.terrain import Terrain
from tablee_client.stage.boxes import around

# Nothing stands this near to a corner, or to the middle of a site.
CORNER_CLEARING, SITE_CLEARING = 25, 23


class Thing(NamedTuple):
    sprite: str
    place: Place
    scale: float


# For each terrain: a sprite, the share of the samples that have it, and its height.
_SCATTERED: dict[Terrain, tuple[tuple[str, float, float], ...]] = {
    "woods": (("oak", 0.36, 12), ("beech", 0.2, 12), ("pine", 0.36, 14), ("maple", 0.04, 12)),
    "meadow": (
        ("tuft", 0.15, 1),
        ("daisies", 0.13, 1),
        ("poppies", 0.07, 1),
        ("sheep", 0.08, 4),
        ("bush", 0.04, 4),
        ("beech", 0.035, 12),
        ("blossom", 0.025, 12),
    ),
    "fields": (("poplar", 0.035, 14), ("haystack", 0.04, 5)),
    "hills": (("boulders", 0.07, 3), ("heather", 0.12, 1), ("tuft", 0.08, 1), ("pine", 0.1, 14)),
}
# Where a site's heights stand, from its north-west corner: behind its middle, on each side, and in front.
_HEIGHTS = (
    (
        Thing("crag", (41, 34), 1),
        Thing("crag", (61, 37), 0.9),
        Thing("hill", (27, 56), 0.8),
        Thing("hill", (60, 73), 0.95),
    ),
    (
        Thing("crag", (52, 37), 1.15),
        Thing("hill", (26, 46), 0.75),
        Thing("hill", (74, 52), 0.8),
        Thing("hill", (45, 74), 0.95),
    ),
    (
        Thing("hill", (44, 27), 0.95),
        Thing("crag", (72, 48), 0.9),
        Thing("crag", (25, 54), 0.75),
        Thing("hill", (52, 74), 0.9),
    ),
)
# What may stand between a site and the sea.
_LANDMARKS: dict[Terrain, str] = {
    "meadow": "standing-stones",
    "woods": "great-oak",
    "fields": "windmill",
    "hills": "hill-a",
}
# Nothing else grows this near to a height or a landmark.
_ELBOW_ROOM = 13


def scenery(land: Geography) -> Iterator[Shape]:
    """From north to south."""
    large = [*_heights(land), *_landmarks(land), *_waterfalls(land)]
    taken = [around((x, y - 3), 2.2 * _ELBOW_ROOM * scale, 1.5 * _ELBOW_ROOM) for _sprite, (x, y), scale in large]
    small = [thing for thing in _scattered(land) if around(thing.place, 1).collidelist(taken) < 0]
    return (standing(*thing) for thing in sorted(large + small, key=lambda thing: thing.place[::-1]))


def _heights(land: Geography) -> Iterator[Thing]:
    for (x, y), terrain in land.terrains.items():
        heights = _HEIGHTS[int(land.chance(20, x, y) * len(_HEIGHTS))] if terrain == "hills" else ()
        for number, (sprite, (east, south), scale) in enumerate(heights):
            shift, size, kind = (land.chance(40 + 3 * number + lot, x, y) for lot in range(3))
            place = x * SITE_WIDTH + east + 6 * shift - 3, y * SITE_DEPTH + south
            yield Thing(f"{sprite}-{'ab'[kind < 0.5]}", place, scale * (0.9 + 0.2 * size))


def _landmarks(land: Geography) -> Iterator[Thing]:
    for (x, y), terrain in land.terrains.items():
        for side, (east, south) in enumerate(((-0.22, 0.55), (0.5, -0.11), (0.5, 1.3), (1.22, 0.55))):
            place = (x + east) * SITE_WIDTH, (y + south) * SITE_DEPTH
            by_the_sea = beside((x, y))[side] not in land.terrains
            likely = 0.55 if terrain == "hills" else 0.3
            if by_the_sea and land.chance(60 + side, x, y) < likely and land.grass[land.grid.nearest(place)] > 0.13:
                yield Thing(_LANDMARKS[terrain], place, 0.62 if terrain == "hills" else 1)


def _waterfalls(land: Geography) -> Iterator[Thing]:
    """Where a high cliff faces due south, far enough from the road."""
    for x, y in land.terrains:
        if land.chance(62, x, y) < 0.55 or any((x + east, y + 1) in land.terrains for east in (-1, 0, 1)):
            continue
        west, middle, east = (
            land.grass[land.grid.nearest(((x + share) * SITE_WIDTH, (y + 1.3) * SITE_DEPTH))]
            for share in (0.4, 0.5, 0.6)
        )
        place = (x + 0.5) * SITE_WIDTH, (y + 1.3 + middle) * SITE_DEPTH
        if middle > -0.02 and abs(west - east) < 0.09 and land.cliff[land.grid.nearest(place)] > 0.14:
            yield Thing("waterfall", place, 1.1)


def _scattered(land: Geography) -> Iterator[Thing]:
    for index, (column, row) in enumerate(land.grid.samples()):
        if land.grass[index] < 0.065:
            continue
        lot = land.chance(21, column, row)
        for sprite, share, height in _SCATTERED[land.terrain(index)]:
            if (lot := lot - share) < 0:
                place = place_of(
                    column + 0.8 * land.chance(22, column, row) - 0.4, row + 0.8 * land.chance(23, column, row) - 0.4
                )
                if _has_room(land, place, height):
                    yield Thing(sprite, place, 0.85 + 0.35 * land.chance(24, column, row))
                break


def _has_room(land: Geography, place: Place, height: float) -> bool:
    (x, east), (y, south) = divmod(place[0], SITE_WIDTH), divmod(place[1], SITE_DEPTH)
    x, y, middle = int(x), int(y), south - height / 2
    on_site = (x, y) in land.terrains
    to_roads = {
        (-1, 0): east - 2 - height / 3,
        (1, 0): SITE_WIDTH - east - 2 - height / 3,
        (0, -1): south - height,
        (0, 1): SITE_DEPTH - south,
    }
    if any(gap < 4.5 and (on_site or (x + step[0], y + step[1]) in land.terrains) for step, gap in to_roads.items()):
        return False
    right, down = round(east / SITE_WIDTH), round(south / SITE_DEPTH)
    to_corner = hypot(east - right * SITE_WIDTH, (middle - down * SITE_DEPTH) * SITE_WIDTH / SITE_DEPTH)
    if (x + right, y + down) in land.corners and to_corner < CORNER_CLEARING:
        return False
    return not on_site or height <= 1 or hypot(east - SITE_WIDTH / 2, 1.2 * (middle - SITE_DEPTH / 2)) > SITE_CLEARING
