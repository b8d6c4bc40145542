"""Values sampled all over the land and the water near it, with noise to vary them and contours to outline them.

Places are in the units of the land's SVG, from the north-west corner of site 0,0.
"""

from collections.abc import Iterator
from itertools import compress, count
from operator import ne
from typing import NamedTuple

from tablee_client.stage.easing import smooth

SITE_WIDTH, SITE_DEPTH = 100, 84
# Samples along a site's side.
STEPS = 10

Place = tuple[float, float]
# One value for each sample, row by row.
Samples = list[float]
Outline = list[Place]


def chance(seed: int, x: int, y: int) -> float:
    """From 0 to 1, and always the same for the same numbers."""
    mixed = (seed * 0x9E3779B1 + x * 0x85EBCA6B + y * 0xC2B2AE35) & 0xFFFFFFFF
    mixed = (mixed ^ mixed >> 15) * 0x2C1B3C6D & 0xFFFFFFFF
    return ((mixed ^ mixed >> 13) * 0x297A2D39 & 0xFFFFFFFF) / 0x100000000


class Grid(NamedTuple):
    """Its columns and rows are numbered from site 0,0, so a sample keeps its numbers as the land grows."""

    columns: range
    rows: range

    def samples(self) -> Iterator[tuple[int, int]]:
        return ((column, row) for row in self.rows for column in self.columns)

    def nearest(self, place: Place) -> int:
        """The index of the nearest sample."""
        column = round(place[0] * STEPS / SITE_WIDTH) - self.columns.start
        row = round(place[1] * STEPS / SITE_DEPTH) - self.rows.start
        width = len(self.columns)
        return min(max(row, 0), len(self.rows) - 1) * width + min(max(column, 0), width - 1)

    def noise(self, seed: int, period: int) -> Samples:
        """From -1 to 1, with a new value every `period` samples."""
        across = [(column // period, smooth(column % period / period)) for column in self.columns]
        lines = {}
        for y in range(self.rows[0] // period, self.rows[-1] // period + 2):
            knots = {x: 2 * chance(seed, x, y) - 1 for x in range(across[0][0], across[-1][0] + 2)}
            lines[y] = [knots[x] + (knots[x + 1] - knots[x]) * t for x, t in across]
        values: Samples = []
        for row in self.rows:
            y, t = row // period, smooth(row % period / period)
            values += [above + (below - above) * t for above, below in zip(lines[y], lines[y + 1], strict=True)]
        return values

    def contours(self, values: Samples, level: float = 0) -> list[Outline]:
        """Clockwise around all that is above the level, by marching squares. The grid's edge must be below it."""
        width, inside = len(self.columns), [value > level for value in values]
        # A crossing is a pair of neighbouring samples: the one inside, then the one outside.
        crossings = {
            (index, index + step) if inside[index] else (index + step, index)
            for step in (1, width)
            for index in compress(count(), map(ne, inside, inside[step:]))
        }
        clockwise = {-width: 1, 1: width, width: -1, -1: -width}
        outlines = []
        for within, without in sorted(crossings):
            outline = []
            while (within, without) in crossings:
                crossings.remove((within, without))
                share = (values[within] - level) / (values[within] - values[without])
                outline.append(self._between(within, without, share))
                ahead = clockwise[without - within]
                if not inside[within + ahead]:
                    without = within + ahead
                elif inside[without + ahead]:
                    within = without + ahead
                else:
                    within, without = within + ahead, without + ahead
            if outline:
                outlines.append(outline)
        return outlines

    def _between(self, start: int, end: int, share: float) -> Place:
        (row, column), (to_row, to_column) = divmod(start, len(self.columns)), divmod(end, len(self.columns))
        return place_of(self.columns[column] + (to_column - column) * share, self.rows[row] + (to_row - row) * share)


def place_of(column: float, row: float) -> Place:
    return column * SITE_WIDTH / STEPS, row * SITE_DEPTH / STEPS
