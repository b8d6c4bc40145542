"""Finds room on the land for a button or a card, beside what it concerns and clear of the pieces."""

from collections.abc import Iterable

from pygame import FRect, Vector2

from tablee_client.stage.boxes import around

# From the best side to the worst.
_SIDES = ((0, 1), (1, 0), (-1, 0), (0, -1), (1, 1), (-1, 1), (1, -1), (-1, -1))
_GAPS = (2, 26, 60, 110)
# Covering one square unit of something weighs as much as standing this much farther away.
_COVERING = 0.25


class FreeSpace:
    def __init__(self, bounds: FRect, taken: Iterable[FRect]) -> None:
        self._bounds = bounds
        self._taken = list(taken)

    def take(self, size: tuple[float, float], beside: FRect) -> FRect:
        """The best box of this size, which later ones keep clear of."""
        reach = (Vector2(beside.size) + size) / 2
        boxes = [
            around(beside.center + Vector2(side).elementwise() * (reach + Vector2(gap)), *size).clamp(self._bounds)
            for gap in _GAPS
            for side in _SIDES
        ]
        taken = [*self._taken, beside]

        def cost(box: FRect) -> float:
            covered = sum((part := box.clip(taken[index])).w * part.h for index in box.collidelistall(taken))
            return _COVERING * covered + round(Vector2(box.center).distance_to(beside.center))

        best = min(boxes, key=cost)
        # Thrice, since a covered button is worse than a covered piece.
        self._taken += [best.inflate(6, 6)] * 3
        return best
