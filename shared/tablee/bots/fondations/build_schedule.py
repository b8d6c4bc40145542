"""How soon a clan that is left alone can have its capital, by each order of building."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import count, permutations
from typing import NamedTuple

from tablee.bots.fondations.evaluation import obstructed
from tablee.games.fondations.board import Board
from tablee.games.fondations.state import STEPS
from tablee.games.fondations.state_data import CAPITAL, CITY, STRENGTH, Position

# The farthest that the founder walks to found.
FOUNDER_RANGE = 3


class Builder(NamedTuple):
    """A unit on a corner, or one that a city will bear in so many turns."""

    wait: int
    place: int
    unborn: bool


class Construction(NamedTuple):
    """One founding or upgrade."""

    site: int
    # 1 if it can be built in this turn.
    turns: int
    # One for each corner of the site, in order.
    builders: tuple[Builder, ...]
    # The corners of the units that are left over.
    spare: tuple[int, ...]
    # Those of the builders and the founder.
    steps: int


class BuildOrder(NamedTuple):
    """Perhaps a founding, then upgrades up to a capital."""

    first: Construction
    capital: int
    cities: tuple[int, ...]
    turns: int


def build_orders(position: Position, seat: int, to_bear: tuple[int, ...], steps: int) -> Iterator[BuildOrder]:
    """`to_bear` and `steps` are what is left of the seat's turn."""
    board, tiers, founder = position.board, position.tiers[seat], position.founders[seat]
    assert founder is not None
    cities = tuple(position.cities(seat))
    units = tuple(at for at, number in enumerate(position.units[seat]) if number for _ in range(number))

    def is_open(site: int) -> bool:
        return position.may_build(seat, site) and not obstructed(position, seat, site)

    def finish(first: Construction, capital: int, tier: int, cities: tuple[int, ...]) -> BuildOrder:
        last, turns = first, first.turns
        for _ in range(CAPITAL - tier):
            last = construction(board, capital, cities, cities, last.spare, STEPS, 0)
            turns += last.turns
        return BuildOrder(first, capital, cities, turns)

    growing = [site for site in cities if is_open(site)]
    for site in growing:
        yield finish(construction(board, site, cities, to_bear, units, steps, 0), site, tiers[site] + 1, cities)
    for site, walk in enumerate(board.site_steps[founder]):
        if walk <= FOUNDER_RANGE and not tiers[site] and site != position.founders[1 - seat] and is_open(site):
            first = construction(board, site, cities, to_bear, units, steps, walk)
            for capital in (site, *growing):
                yield finish(first, capital, max(tiers[capital], CITY), tuple(sorted((*cities, site))))


@lru_cache(maxsize=8192)
def construction(
    board: Board,
    site: int,
    cities: tuple[int, ...],
    to_bear: tuple[int, ...],
    units: tuple[int, ...],
    steps: int,
    walk: int,
    wait: int = 0,
) -> Construction:
    """The quickest plan for a unit on each corner of the site, while the founder takes `walk` steps."""
    square, gaps, near = board.corners_of[site], board.gaps[site], board.steps_to_site[site]
    pool = [Builder(0, at, False) for at in units] + [Builder(0, city, True) for city in to_bear]
    for turns in count(1):
        if len(pool) >= STRENGTH and turns > wait:
            pool.sort(
                key=lambda builder: (gaps[builder.place] if builder.unborn else near[builder.place], builder.wait)
            )
            # The steps that remain from each turn on.
            steps_left = [steps + STEPS * (turns - 1) - walk, *range(STEPS * (turns - 1), 0, -STEPS)]
            if builders := _assign(board, square, pool[: STRENGTH + 1], steps_left):
                for builder in builders:
                    pool.remove(builder)
                spare = (birth_corner(board, each.place, square[0]) if each.unborn else each.place for each in pool)
                trips = (_steps_from(board, builder)[to] for builder, to in zip(builders, square, strict=True))
                return Construction(site, turns, builders, tuple(sorted(spare))[:STRENGTH], walk + sum(trips))
        pool += [Builder(turns, city, True) for city in cities]
    raise AssertionError


def birth_corner(board: Board, city: int, to: int) -> int:
    """The city's corner that is nearest to another corner."""
    return min(board.corners_of[city], key=board.corner_steps[to].__getitem__)


def _steps_from(board: Board, builder: Builder) -> list[int]:
    return (board.steps_to_site if builder.unborn else board.corner_steps)[builder.place]


def _assign(
    board: Board, square: tuple[int, ...], pool: list[Builder], steps_left: list[int]
) -> tuple[Builder, ...] | None:
    """A builder for each corner in the fewest steps, given that none walks before it is born."""
    rows = [_steps_from(board, builder) for builder in pool]
    north_west, south_west, north_east, south_east = costs = [[row[corner] for row in rows] for corner in square]
    least, best = steps_left[0] + 1, None
    if sum(map(min, costs)) >= least:
        return None
    for chosen in permutations(range(len(pool)), STRENGTH):
        a, b, c, d = chosen
        if (total := north_west[a] + south_west[b] + north_east[c] + south_east[d]) < least:
            late = [(pool[builder].wait, cost[builder]) for builder, cost in zip(chosen, costs, strict=True)]
            if all(sum(steps for wait, steps in late if wait >= turn) <= steps_left[turn] for turn, _ in late if turn):
                least, best = total, chosen
    return None if best is None else tuple(pool[builder] for builder in best)
