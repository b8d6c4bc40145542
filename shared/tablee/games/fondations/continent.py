"""Compact boards: what makes one, and a new one for each seed."""

from collections.abc import Collection
from random import Random

from tablee.games.fondations.board import SITES, Point, beside, place

# A compact board fits in this box, which fills a wide window.
WIDTH, HEIGHT = 6, 4
# The most sites of a continent that stick out into the sea by themselves.
_MOST_CAPES = 3
_BOX = [(x, y) for y in range(HEIGHT) for x in range(WIDTH)]


def continent(seed: int) -> tuple[str, ...]:
    """The sites that a deal with this seed gives for the map `random`."""
    return draw_continent(Random(seed))


def draw_continent(rng: Random) -> tuple[str, ...]:
    """A compact board that touches every side of the box, with no lake. All are equally likely."""
    while True:
        land = set(rng.sample(_BOX, SITES))
        if _span(land) == (WIDTH, HEIGHT) and is_compact(land) and _has_clean_coast(land):
            return tuple(place(at) for at in _BOX if at in land)


def is_compact(sites: Collection[Point]) -> bool:
    """Whether the board fits the box and is two sites wide everywhere, but for a few capes of one site."""
    land = set(sites)
    width, height = _span(land)
    blocks = {at for at in land if land.issuperset(_block(at))}
    inland = {at for block in blocks for at in _block(block)}
    capes = land - inland
    return (
        width <= WIDTH
        and height <= HEIGHT
        and len(capes) <= _MOST_CAPES
        and all(inland.intersection(beside(cape)) for cape in capes)
        and _is_joined(blocks)
    )


def _has_clean_coast(land: set[Point]) -> bool:
    """Whether all the water is one sea. That also rules out two shores that touch at a corner."""
    return _is_joined({(x, y) for x in range(-1, WIDTH + 1) for y in range(-1, HEIGHT + 1)} - land)


def _block(north_west: Point) -> list[Point]:
    """A square of four sites."""
    x, y = north_west
    return [(x, y), (x + 1, y), (x, y + 1), (x + 1, y + 1)]


def _span(points: set[Point]) -> tuple[int, ...]:
    return tuple(max(axis) - min(axis) + 1 for axis in zip(*points, strict=True))


def _is_joined(points: set[Point]) -> bool:
    left = set(points)
    frontier = [left.pop()] if left else []
    while frontier:
        reached = left.intersection(beside(frontier.pop()))
        left -= reached
        frontier += reached
    return not left
