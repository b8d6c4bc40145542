"""How many steps it takes to bring units together, those that are yet to be born included."""

from functools import lru_cache
from itertools import permutations
from typing import NamedTuple

from tablee.bots.fondations.war_model import Corners
from tablee.games.fondations.board import UNREACHABLE, Board
from tablee.games.fondations.state_data import STRENGTH


class Gathering(NamedTuple):
    steps: int
    # The units that are not needed, and likewise the cities, by their order.
    units: Corners
    cities: list[int]


_IMPOSSIBLE = Gathering(UNREACHABLE, (), [])


@lru_cache(maxsize=8192)
def steps_to(board: Board, goals: Corners) -> tuple[list[int], list[int]]:
    """To the nearest of these corners: from each corner, and for a unit born in each site."""
    if not goals:
        return [UNREACHABLE] * len(board.corners), [UNREACHABLE] * len(board.sites)
    away = list(map(min, zip(*(board.corner_steps[goal] for goal in goals), strict=True)))
    return away, [min(away[a], away[b], away[c], away[d]) for a, b, c, d in board.corners_of]


@lru_cache(maxsize=16384)
def bring_four(board: Board, goals: Corners, units: Corners, cities: tuple[int, ...]) -> Gathering:
    """Four units to any of these corners, as for a siege or an army."""
    if len(units) + len(cities) < STRENGTH:
        return _IMPOSSIBLE
    away, from_city = steps_to(board, goals)
    costs = [*map(away.__getitem__, units), *map(from_city.__getitem__, cities)]
    chosen = sorted(range(len(costs)), key=costs.__getitem__)[:STRENGTH]
    return _gathering(sum(map(costs.__getitem__, chosen)), chosen, units, cities)


@lru_cache(maxsize=16384)
def surround(board: Board, site: int, units: Corners, cities: tuple[int, ...]) -> Gathering:
    """A unit to each corner of the site, as for a building."""
    if len(units) + len(cities) < STRENGTH:
        return _IMPOSSIBLE
    a, b, c, d = board.corners_of[site]
    starts = [*map(board.corner_steps.__getitem__, units), *map(board.steps_to_site.__getitem__, cities)]
    costs = [(away[a], away[b], away[c], away[d]) for away in starts]
    nearest = sorted(range(len(costs)), key=lambda index: sum(costs[index]))[: STRENGTH + 1]
    steps, chosen = _assign(tuple(map(costs.__getitem__, nearest)))
    return _gathering(steps, [nearest[index] for index in chosen], units, cities)


@lru_cache(maxsize=8192)
def _assign(costs: tuple[tuple[int, int, int, int], ...]) -> tuple[int, tuple[int, ...]]:
    return min(
        (costs[a][0] + costs[b][1] + costs[c][2] + costs[d][3], (a, b, c, d))
        for a, b, c, d in permutations(range(len(costs)), STRENGTH)
    )


def _gathering(steps: int, chosen: list[int], units: Corners, cities: tuple[int, ...]) -> Gathering:
    spare = tuple([at for index, at in enumerate(units) if index not in chosen])
    return Gathering(steps, spare, [city for city in range(len(cities)) if city + len(units) not in chosen])


@lru_cache(maxsize=8192)
def walk_units(board: Board, units: Corners, goals: Corners, steps: int) -> Corners:
    """The nearest units walk towards these corners, while there is room."""
    away, ends = steps_to(board, goals)[0], list(units)
    for index in sorted(range(len(units)), key=lambda index: away[units[index]]):
        while steps and away[ends[index]]:
            to = min(board.sides[ends[index]], key=away.__getitem__)
            if ends.count(to) >= STRENGTH:
                break
            ends[index], steps = to, steps - 1
    return tuple(sorted(ends))
