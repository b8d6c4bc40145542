"""How soon a clan that is left alone can have its capital, by each order of building."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import count, permutations
from typing import NamedTuple

from tablee.bots.fondations.evaluation import barred
from tablee.games.fondations.board import Board
from tablee.games.fondations.legal import STEPS
from tablee.games.fondations.position import CAPITAL, CITY, STRENGTH, Position

# The farthest that the founder walks to found.
WALK = 3


class Worker(NamedTuple):
    """A unit on a corner, or one that a city will bear in so many turns."""

    wait: int
    place: int
    unborn: bool


class Job(NamedTuple):
    site: int
    # 1 if it can be built in this turn.
    turns: int
    # One for each corner of the site, in order.
    workers: tuple[Worker, ...]
    # The corners of the units that are left over.
    spare: tuple[int, ...]


class Programme(NamedTuple):
    """Perhaps a founding, then upgrades up to a capital."""

    first: Job
    capital: int
    cities: tuple[int, ...]
    turns: int


def programmes(position: Position, seat: int, to_bear: tuple[int, ...], steps: int) -> Iterator[Programme]:
    """`to_bear` and `steps` are what is left of the seat's turn."""
    board, tiers, founder = position.board, position.tiers[seat], position.founders[seat]
    assert founder is not None
    cities = tuple(position.cities(seat))
    units = tuple(at for at, number in enumerate(position.units[seat]) if number for _ in range(number))

    def is_open(site: int) -> bool:
        return position.may_build(seat, site) and not barred(position, seat, site)

    def finish(first: Job, capital: int, tier: int, cities: tuple[int, ...]) -> Programme:
        last, turns = first, first.turns
        for _ in range(CAPITAL - tier):
            last = job(board, capital, cities, cities, last.spare, STEPS, 0)
            turns += last.turns
        return Programme(first, capital, cities, turns)

    seats = [site for site in cities if is_open(site)]
    for site in seats:
        yield finish(job(board, site, cities, to_bear, units, steps, 0), site, tiers[site] + 1, cities)
    for site, walk in enumerate(board.site_steps[founder]):
        if walk <= WALK and not tiers[site] and site != position.founders[1 - seat] and is_open(site):
            first = job(board, site, cities, to_bear, units, steps, walk)
            for capital in (site, *seats):
                yield finish(first, capital, max(tiers[capital], CITY), tuple(sorted((*cities, site))))


@lru_cache(maxsize=8192)
def job(
    board: Board,
    site: int,
    cities: tuple[int, ...],
    to_bear: tuple[int, ...],
    units: tuple[int, ...],
    steps: int,
    walk: int,
) -> Job:
    """The quickest way to a unit on each corner of the site, while the founder takes `walk` steps."""
    square, gaps, near = board.corners_of[site], board.gaps[site], board.approach[site]
    pool = [Worker(0, at, False) for at in units] + [Worker(0, city, True) for city in to_bear]
    for turns in count(1):
        if len(pool) >= STRENGTH:
            pool.sort(key=lambda worker: (gaps[worker.place] if worker.unborn else near[worker.place], worker.wait))
            # The steps that remain from each turn on.
            room = [steps + STEPS * (turns - 1) - walk, *range(STEPS * (turns - 1), 0, -STEPS)]
            if workers := _assign(board, square, pool[: STRENGTH + 1], room):
                for worker in workers:
                    pool.remove(worker)
                spare = (cradle(board, each.place, square[0]) if each.unborn else each.place for each in pool)
                return Job(site, turns, workers, tuple(sorted(spare))[:STRENGTH])
        pool += [Worker(turns, city, True) for city in cities]
    raise AssertionError


def cradle(board: Board, city: int, to: int) -> int:
    """The city's corner that is nearest to another corner."""
    return min(board.corners_of[city], key=board.corner_steps[to].__getitem__)


def _assign(board: Board, square: tuple[int, ...], pool: list[Worker], room: list[int]) -> tuple[Worker, ...] | None:
    """A worker for each corner in the fewest steps, given that none walks before it is born."""
    rows = [(board.approach if worker.unborn else board.corner_steps)[worker.place] for worker in pool]
    north_west, south_west, north_east, south_east = costs = [[row[corner] for row in rows] for corner in square]
    least, best = room[0] + 1, None
    if sum(map(min, costs)) >= least:
        return None
    for order in permutations(range(len(pool)), STRENGTH):
        a, b, c, d = order
        if (total := north_west[a] + south_west[b] + north_east[c] + south_east[d]) < least:
            late = [(pool[worker].wait, cost[worker]) for worker, cost in zip(order, costs, strict=True)]
            if all(sum(steps for wait, steps in late if wait >= turn) <= room[turn] for turn, _ in late if turn):
                least, best = total, order
    return None if best is None else tuple(pool[worker] for worker in best)
