"""Where on the picture each province goes."""

from collections import deque
from collections.abc import Mapping, Sequence
from itertools import combinations
from math import sqrt

from pygame import FRect, Vector2

SIZE = (840, 620)
# Where the middle of a province may lie.
FIELD = FRect(70, 66, 700, 488)
# A map may be stretched by this much one way, to fill the picture.
_STRETCH = 1.3
_ROUNDS = 25

Places = dict[str, Vector2]
Borders = Mapping[str, Sequence[str]]


def fitted(places: Places) -> Places:
    """As large as fits, with room around each province for its pieces."""
    xs, ys = [each.x for each in places.values()], [each.y for each in places.values()]
    middle = Vector2(max(xs) + min(xs), max(ys) + min(ys)) / 2
    # Few provinces are large, and reach far beyond their middles.
    room = FIELD.inflate(*[-300 / len(places) ** 0.8] * 2)
    across, down = room.w / max(max(xs) - min(xs), 1e-9), room.h / max(max(ys) - min(ys), 1e-9)
    scale = Vector2(min(across, down * _STRETCH), min(down, across * _STRETCH))
    return _apart({id: (each - middle).elementwise() * scale + FIELD.center for id, each in places.items()})


def from_borders(borders: Borders) -> Places:
    """For a record that gives no places: distances follow the number of borders to cross."""
    steps = {id: _steps_from(id, borders) for id in borders}
    first = next(iter(borders))
    west = max(borders, key=steps[first].__getitem__)
    east = max(borders, key=steps[west].__getitem__)
    north = max(borders, key=lambda id: min(steps[west][id], steps[east][id]))
    south = max(borders, key=lambda id: steps[north][id] - abs(steps[west][id] - steps[east][id]))
    places = {
        id: Vector2(steps[west][id] - steps[east][id], steps[north][id] - steps[south][id]) / 2 + _nudge(number) / 9
        for number, id in enumerate(borders)
    }
    for _round in range(_ROUNDS):
        for id, here in places.items():
            pull, weights = Vector2(), 0.0
            for other, far in steps[id].items():
                if far and (away := here - places[other]):
                    pull += (places[other] + away.normalize() * far) / far**2
                    weights += 1 / far**2
            places[id] = pull / weights if weights else here
    return places


def _steps_from(start: str, borders: Borders) -> dict[str, int]:
    steps, queue = {start: 0}, deque([start])
    while queue:
        for other in borders[id := queue.popleft()]:
            if other not in steps:
                steps[other] = steps[id] + 1
                queue.append(other)
    return steps


def _apart(places: Places) -> Places:
    least = min(74, 0.85 * sqrt(FIELD.w * FIELD.h / len(places)))
    for _round in range(_ROUNDS):
        crowded = False
        for number, (one, other) in enumerate(combinations(places.values(), 2)):
            if (distance := one.distance_to(other)) < least - 1:
                push = ((one - other) / distance if distance > 0.01 else _nudge(number)) * (least - distance) / 2
                one.update(within_field(one + push))
                other.update(within_field(other - push))
                crowded = True
        if not crowded:
            break
    return places


def within_field(place: Vector2) -> Vector2:
    return Vector2(min(max(place.x, FIELD.left), FIELD.right), min(max(place.y, FIELD.top), FIELD.bottom))


def _nudge(number: int) -> Vector2:
    """A different direction for each number."""
    return Vector2(1, 0).rotate(137.5 * number)
