"""What stands on the land: trees, hills, flocks. It keeps off the roads, and clear of where the pieces stand."""

from collections.abc import Iterator
from math import hypot
from typing import NamedTuple

from tablee_client.games.fondations.land.geography import Geography
from tablee_client.games.fondations.land.grid import SITE_DEPTH, SITE_WIDTH, Place, place_of
from tablee_client.games.fondations.land.svg_shapes import Shape, standing
from tablee_client.games.fondations.land.terrain import Terrain

# Nothing stands this near to a corner, or to the middle of a site.
CORNER_CLEARING, SITE_CLEARING = 23, 21


class Thing(NamedTuple):
    sprite: str
    place: Place
    scale: float


# For each terrain: a sprite, the share of the samples that have it, and its height.
_SCATTERED: dict[Terrain, tuple[tuple[str, float, float], ...]] = {
    "woods": (("oak", 0.36, 12), ("beech", 0.2, 12), ("pine", 0.36, 14), ("maple", 0.05, 12)),
    "meadow": (
        ("tuft", 0.15, 1),
        ("daisies", 0.13, 1),
        ("poppies", 0.07, 1),
        ("sheep", 0.08, 4),
        ("bush", 0.04, 4),
        ("beech", 0.035, 12),
        ("blossom", 0.025, 12),
    ),
    "fields": (("poplar", 0.035, 14), ("haystack", 0.03, 5), ("bush", 0.04, 4)),
    "hills": (("boulders", 0.07, 3), ("heather", 0.12, 1), ("tuft", 0.08, 1), ("pine", 0.06, 14)),
}
# The hills of a site, from its north-west corner: behind its middle, on each side, and in front.
_RANGES = (
    (
        ("crag", 43, 33, 1.0),
        ("crag", 62, 36, 0.74),
        ("hill", 23, 50, 0.8),
        ("hill", 78, 54, 0.8),
        ("hill", 52, 76, 0.85),
    ),
    (
        ("crag", 57, 33, 1.05),
        ("hill", 35, 35, 0.8),
        ("crag", 20, 53, 0.66),
        ("hill", 79, 51, 0.76),
        ("hill", 46, 76, 0.8),
    ),
    (
        ("crag", 39, 31, 0.8),
        ("crag", 56, 35, 1.0),
        ("hill", 22, 54, 0.78),
        ("crag", 80, 55, 0.68),
        ("hill", 54, 76, 0.8),
    ),
)


def scenery(land: Geography) -> Iterator[Shape]:
    """From north to south."""
    things = sorted([*_hills(land), *_scattered(land)], key=lambda thing: thing.place[::-1])
    return (standing(*thing) for thing in things)


def _hills(land: Geography) -> Iterator[Thing]:
    for (x, y), terrain in land.terrains.items():
        if terrain == "hills":
            for sprite, east, south, scale in _RANGES[int(land.chance(20, x, y) * len(_RANGES))]:
                yield Thing(sprite, (x * SITE_WIDTH + east, y * SITE_DEPTH + south), scale)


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
        (-1, 0): east - 2 - height / 4,
        (1, 0): SITE_WIDTH - east - 2 - height / 4,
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
