"""How good a position looks, with no search. A unit is worth `UNIT`."""

from itertools import compress

from tablee.games.fondations.board import UNREACHABLE
from tablee.games.fondations.ending import OUTRIGHT_REASONS
from tablee.games.fondations.state import STEPS, FondationsState
from tablee.games.fondations.state_data import CITADEL, CORNER_CAPACITY, Position

WIN = 100_000.0
# Below a win on the board, above any position.
BLOCKED_WIN = 5_000.0

UNIT = 6.0
ARMY = 36.0
WAR = 150.0
# What each city adds, from the first on. Two cities raise a capital as soon as one does, so the second comes first.
CITIES = (0.0, 170.0, 55.0, 45.0, 40.0, 40.0, 0.0)
# What the tallest stack is worth by its height, and each other tier above a city.
TALLEST = (0.0, 0.0, 110.0, 170.0)
SPARE_TIER = 45.0
# For each step still to take before the next building.
BUILD_STEP = 2.0
# How much a clan with one city prefers founding to upgrading.
EXPANSION = 25.0
# For each tier of a stack that cannot grow, because one of its corners is full.
OBSTRUCTED = 70.0
# A corner that waits for a birth counts as this many steps.
BIRTH_STEPS = 6
# For each step between a piece and the nearest enemy city.
ARMY_MARCH = 1.5
UNIT_MARCH = 0.3
# For each step that a citadel lies from the enemy's cities, up to a little more than a turn's steps.
SHELTER = 2.0
# What the founder risks by the height of the stack under it, once the enemy is at war.
EXPOSURE = (30.0, 12.0, 4.0, 0.0)


def evaluate(state: FondationsState, seat: int) -> float:
    """Positive when the seat stands better. The enemy's figure is its opposite."""
    if ending := state.ending:
        if len(ending.winners) > 1:
            return 0.0
        size = WIN if ending.reason in OUTRIGHT_REASONS else BLOCKED_WIN
        return size if seat in ending.winners else -size
    return clan_value(state.position, seat) - clan_value(state.position, 1 - seat)


def lead(state: FondationsState) -> int:
    """1 if a blocked game would go to the player, -1 if to the enemy. Armies come and go, so they are not counted."""
    position = state.position
    own, other = ((position.score(seat), sum(position.units[seat])) for seat in (state.player, 1 - state.player))
    return (own > other) - (own < other)


def clan_value(position: Position, seat: int) -> float:
    """What one clan's cities and pieces are worth."""
    tiers, cities, enemy_cities = position.tiers[seat], position.cities(seat), position.cities(1 - seat)
    tallest = max(tiers)
    total = sum(CITIES[: len(cities)]) + TALLEST[tallest] + SPARE_TIER * (sum(tiers) - len(cities) - tallest + 1)
    total += UNIT * sum(position.units[seat]) + ARMY * sum(position.armies[seat])
    total += _citadel_placement(position, seat, [site for site in cities if tiers[site] >= CITADEL], enemy_cities)
    if position.war[seat]:
        total += WAR - _distance_penalty(position, seat, enemy_cities)
    else:
        total += _building_progress(position, seat, cities, enemy_cities)
    return total - exposure(position, seat, cities)


def _citadel_placement(position: Position, seat: int, sites: list[int], enemy_cities: list[int]) -> float:
    """The worth of where these citadels stand. Seat 0 musters first, so it alone gains by being in reach."""
    if not sites:
        return 0.0
    gap = min(position.board.gaps[site][other] for site in sites for other in enemy_cities)
    return SHELTER * (STEPS + 4 if seat == 0 and gap <= STEPS else min(gap, STEPS + 2))


def _distance_penalty(position: Position, seat: int, enemy_cities: list[int]) -> float:
    near = position.board.nearest(tuple(enemy_cities))
    units, armies = position.units[seat], position.armies[seat]
    # Counted from a middle distance, so that having a piece never lowers the value.
    total = UNIT_MARCH * (sum(map(int.__mul__, units, near)) - STEPS * sum(units))
    return total + ARMY_MARCH * (sum(map(int.__mul__, armies, near)) - STEPS * sum(armies))


def exposure(position: Position, seat: int, cities: list[int]) -> float:
    founder, tiers = position.founders[seat], position.tiers[seat]
    if founder is None or not (position.war[1 - seat] or CITADEL in position.tiers[1 - seat]):
        return 0.0
    steps = position.board.site_steps[founder]
    risk = EXPOSURE[tiers[founder]] + steps[max(cities, key=tiers.__getitem__)]
    return risk if position.war[1 - seat] else risk / 4


def _building_progress(position: Position, seat: int, cities: list[int], enemy_cities: list[int]) -> float:
    """How near the next building is: a second city, and then the tallest stack that can still grow."""
    board, tiers, founder = position.board, position.tiers[seat], position.founders[seat]
    assert founder is not None
    units = position.units[seat]
    standing_units = [corner for corner in compress(range(len(units)), units) for _ in range(units[corner])]
    open_cities = [site for site in cities if not obstructed(position, seat, site)]
    height, best = max((tiers[site] for site in open_cities), default=0), -BUILD_STEP * 8 * BIRTH_STEPS
    if not open_cities:
        sites = list(range(len(tiers)))
    elif sum(tiers) == 1:
        sites = cities + board.neighbours[cities[0]]
    else:
        sites = [site for site in open_cities if tiers[site] == height]
    for site in sites:
        if (
            not position.may_build(seat, site)
            or site == position.founders[1 - seat]
            or obstructed(position, seat, site)
        ):
            continue
        value = _citadel_placement(position, seat, [site], enemy_cities) / 2
        if not tiers[site]:
            value += EXPANSION - BUILD_STEP * board.site_steps[founder][site] / 2
        if value > best:
            best = max(best, value - BUILD_STEP * _steps_to_surround(position, site, standing_units, cities))
    return best - OBSTRUCTED * (max(tiers) - height)


def obstructed(position: Position, seat: int, site: int) -> bool:
    """Whether a corner is full, with no unit of the seat on it."""
    occupancy, units = position.occupancy, position.units[seat]
    return any(occupancy[corner] == CORNER_CAPACITY and not units[corner] for corner in position.board.corners_of[site])


def _steps_to_surround(position: Position, site: int, units: list[int], cities: list[int]) -> float:
    """About how many steps it takes to have a unit on each corner."""
    board, spare, missing = position.board, units[:], []
    for corner in board.corners_of[site]:
        if corner in spare:
            spare.remove(corner)
        else:
            missing.append(corner)
    total, from_home = 0.0, board.nearest(tuple(cities))
    for corner in missing:
        away = board.corner_steps[corner]
        nearest = min(spare, key=away.__getitem__) if spare else None
        steps = UNREACHABLE if nearest is None else away[nearest]
        if nearest is not None and steps < BIRTH_STEPS + from_home[corner]:
            spare.remove(nearest)
        # Enemies on a corner may fill it before the unit comes.
        total += min(steps, BIRTH_STEPS + from_home[corner]) + position.occupancy[corner] / 2
    return total
