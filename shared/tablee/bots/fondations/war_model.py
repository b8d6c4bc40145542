"""A simplified model of the war: only armies and tiers, so that a whole turn costs microseconds.

Units are only counted, and founders and full corners are left out.
`war_search` puts them back for the turn that is played and its reply.
"""

from collections.abc import Iterator
from functools import lru_cache

from tablee.games.fondations.board import Board
from tablee.games.fondations.state import POINTS, STEPS
from tablee.games.fondations.state_data import ARMIES, CITADEL, Position

# Armies come back, one a turn, and tiers never do. So a tier is worth more than the army that takes it.
UNIT = 3.0
ARMY = 36.0
STACKS = (0.0, 80.0, 150.0, 240.0)
# For having somewhere to muster.
MUSTER_SITE = 200.0
# For the higher score, or else more units: armies that trade for ever block the game, and then those decide.
LEAD = 15.0
# For each step between an army and the nearest enemy city.
MARCH = 2.5
# For each army within a turn of a siege, and for the clan to play if it has one.
THREAT = 5.0
INITIATIVE = 25.0
# Stands for the corner of an army that is yet to be mustered.
UNMUSTERED = -1
# An attack that costs each clan an army.
TRADE = -1

# The corner of each army, sorted.
Armies = tuple[int, ...]
# Each city's site and tier.
Stacks = tuple[tuple[int, int], ...]
# Where an army starts, where it goes, and what it does there: the site that it besieges, TRADE or nothing.
ArmyOrder = tuple[int, int, int | None]


class Territory:
    """A clan's cities, and the distances that follow from them."""

    def __init__(self, board: Board, stacks: Stacks) -> None:
        self.board, self.stacks = board, stacks
        bases = tuple(site for site, tier in stacks if tier >= CITADEL)
        self.worth = sum(STACKS[tier] for _, tier in stacks) + MUSTER_SITE * bool(bases)
        self.score = sum(tier for _, tier in stacks)
        self.muster_corners = [corner for site in bases for corner in board.corners_of[site]]
        if stacks:
            self.near = board.nearest(tuple(site for site, _ in stacks))
            self.near_base = board.nearest(bases) if bases else self.near
            # What an enemy army is worth on each corner.
            self.threat = [ARMY + MARCH * (STEPS - min(steps, 10)) + THREAT * (steps <= STEPS) for steps in self.near]
            self.toward_city = self._next_corners(self.near, self.near_base)
            self.toward_base = self._next_corners(self.near_base, self.near)

    def besieged(self, site: int) -> "Territory":
        lowered = ((at, tier - (at == site)) for at, tier in self.stacks)
        return territory(self.board, tuple(stack for stack in lowered if stack[1]))

    def _next_corners(self, first: list[int], second: list[int]) -> list[int]:
        """For each corner, the next one on a shortest route by `first`. `second` settles ties."""
        ranks = list(zip(first, second, strict=True))
        return [min((at, *ends), key=ranks.__getitem__) for at, ends in enumerate(self.board.sides)]


territory = lru_cache(maxsize=2048)(Territory)

# The armies and the territory of the clan to play, then the other's, and how many more units the first has.
WarPosition = tuple[Armies, Territory, Armies, Territory, int]


def war_position(position: Position, seat: int) -> WarPosition:
    def side(seat: int) -> tuple[Armies, Territory]:
        armies = tuple(at for at, count in enumerate(position.armies[seat]) if count for _ in range(count))
        stacks = tuple((site, position.tiers[seat][site]) for site in position.cities(seat))
        return armies, territory(position.board, stacks)

    return *side(seat), *side(1 - seat), sum(position.units[seat]) - sum(position.units[1 - seat])


def evaluate_war(node: WarPosition) -> float:
    """For the clan to play. Both clans must have a city."""
    armies, own, enemy_armies, enemy, surplus = node
    value = own.worth - enemy.worth + UNIT * surplus
    if lead := own.score - enemy.score or surplus:
        value += LEAD if lead > 0 else -LEAD
    value += sum(map(enemy.threat.__getitem__, armies)) - sum(map(own.threat.__getitem__, enemy_armies))
    near = enemy.near
    for at in (*armies, *own.muster_corners):
        if near[at] <= STEPS:
            return value + INITIATIVE
    return value


def blocked_winner(node: WarPosition) -> int:
    """1 if the clan to play would win a blocked game, -1 if it would lose."""
    armies, own, enemy_armies, enemy, surplus = node
    lead = own.score - enemy.score or surplus + len(armies) - len(enemy_armies)
    return (lead > 0) - (lead < 0)


def war_turns(node: WarPosition, steps: int = STEPS, opening: bool = True) -> dict[WarPosition, tuple[ArmyOrder, ...]]:
    """The positions that the clan to play can reach, with their orders. At the `opening` it musters or bears."""
    armies, own, enemy_armies, enemy, surplus = node
    between, corners_of = own.board.corner_steps, own.board.corners_of
    found: dict[WarPosition, tuple[ArmyOrder, ...]] = {}

    def nearest_armies(left: Armies, muster: bool, goals: list[int], steps: int) -> Iterator[tuple[int, int, int]]:
        """The nearest army to any of these corners, and the one to muster: steps, start and goal."""
        if left and (trip := min([(between[to][at], at, to) for to in goals for at in left]))[0] <= steps:
            yield trip
        if muster and (trip := min([(own.near_base[to], UNMUSTERED, to) for to in goals]))[0] <= steps:
            yield trip

    def add_turns(
        left: Armies,
        muster: bool,
        defenders: Armies,
        cities: Territory,
        steps: int,
        orders: tuple[ArmyOrder, ...],
        last: int,
    ) -> None:
        """Trades come before sieges, each in order of place from `last` on, so that no set is tried twice.

        `left` are the armies with no order yet, and `defenders` and `cities` are what the enemy still has.
        """
        if not cities.stacks:
            found[defenders, cities, left, own, -surplus] = orders
            return
        starts = (*left, min(own.muster_corners, key=cities.near.__getitem__)) if muster else left
        for ends in _marches(starts, own, cities, steps, thorough=not orders and (muster or not can_muster)):
            after = (defenders, cities, tuple(sorted(ends)), own, -surplus - born)
            if after not in found:
                found[after] = orders + tuple(zip((*left, UNMUSTERED), ends, (None,) * len(ends), strict=False))
        if len(orders) == POINTS or not starts:
            return
        for corner in dict.fromkeys(defenders):
            if corner >= last:
                for cost, at, to in nearest_armies(left, muster, [corner], steps):
                    rest, more = _without(left, at), (*orders, (at, to, TRADE))
                    add_turns(
                        rest, muster and at != UNMUSTERED, _without(defenders, to), cities, steps - cost, more, corner
                    )
        for site, _ in cities.stacks:
            place = len(between) + site
            if place >= last and (free := [corner for corner in corners_of[site] if corner not in defenders]):
                for cost, at, to in nearest_armies(left, muster, free, steps):
                    rest, more = _without(left, at), (*orders, (at, to, site))
                    add_turns(
                        rest, muster and at != UNMUSTERED, defenders, cities.besieged(site), steps - cost, more, place
                    )

    can_muster = opening and bool(own.muster_corners) and len(armies) < ARMIES
    for musters in (True, False) if can_muster else (False,):
        born = len(own.stacks) if opening and not musters else 0
        add_turns(armies, musters, enemy_armies, enemy, steps, (), 0)
    return found


def _without(armies: Armies, corner: int) -> Armies:
    if corner == UNMUSTERED:
        return armies
    index = armies.index(corner)
    return armies[:index] + armies[index + 1 :]


def _marches(starts: Armies, own: Territory, cities: Territory, steps: int, thorough: bool) -> Iterator[list[int]]:
    """Where the armies may end: still, the leader ahead, the rear brought up, or as many as can be within reach."""
    yield list(starts)
    if not steps or not starts:
        return
    near, toward_city = cities.near, cities.toward_city
    ranked = sorted(range(len(starts)), key=lambda army: near[starts[army]])
    leader, ends = ranked[0], list(starts)
    for step in range(1, steps + 1):
        ends[leader] = cities.toward_base[ends[leader]]
        if thorough or step == steps:
            yield ends[:]
    if len(starts) > 1:
        ends = list(starts)
        for _ in range(steps):
            rear = ends.index(max(ends, key=near.__getitem__))
            ends[rear] = toward_city[ends[rear]]
        yield ends
    for reach in (STEPS, STEPS // 2) if thorough else (STEPS,):
        ends, left = list(starts), steps
        for army in ranked:
            while left and near[ends[army]] > reach:
                ends[army], left = toward_city[ends[army]], left - 1
        yield ends
    if thorough:
        ends = list(starts)
        for _ in range(steps):
            ends[leader] = own.toward_city[ends[leader]]
        yield ends
