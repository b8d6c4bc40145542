"""The war in outline: only armies and tiers, so that a whole turn costs microseconds.

Units are only counted, and founders and full corners are left out.
`campaign` puts them back for the turn that is played and its reply.
"""

from collections.abc import Iterator
from functools import lru_cache

from tablee.games.fondations.board import Board
from tablee.games.fondations.legal import POINTS, STEPS
from tablee.games.fondations.position import ARMIES, CITADEL, Position

# Armies come back, one a turn, and tiers never do. So a tier is worth more than the army that takes it.
UNIT = 3.0
ARMY = 36.0
STACKS = (0.0, 80.0, 150.0, 240.0)
# For having somewhere to muster.
BASE = 200.0
# For the higher score, or else more units: armies that trade for ever block the game, and then those decide.
LEAD = 15.0
# For each step between an army and the nearest enemy city.
MARCH = 2.5
# For each army within a turn of a siege, and for the clan to play if it has one.
THREAT = 5.0
INITIATIVE = 25.0
# Stands for the corner of an army that is yet to be mustered.
FRESH = -1
# An attack that costs each clan an army.
TRADE = -1

# The corner of each army, sorted.
Armies = tuple[int, ...]
# Each city's site and tier.
Stacks = tuple[tuple[int, int], ...]
# Where an army starts, where it goes, and its deed there: the site that it besieges, TRADE or none.
Order = tuple[int, int, int | None]


class Realm:
    """A clan's cities, and the distances that follow from them."""

    def __init__(self, board: Board, stacks: Stacks) -> None:
        self.board, self.stacks = board, stacks
        bases = tuple(site for site, tier in stacks if tier >= CITADEL)
        self.worth = sum(STACKS[tier] for _, tier in stacks) + BASE * bool(bases)
        self.score = sum(tier for _, tier in stacks)
        self.cradles = [corner for site in bases for corner in board.corners_of[site]]
        if stacks:
            self.near = board.nearest(tuple(site for site, _ in stacks))
            self.near_base = board.nearest(bases) if bases else self.near
            # What an enemy army is worth on each corner.
            self.menace = [ARMY + MARCH * (STEPS - min(steps, 10)) + THREAT * (steps <= STEPS) for steps in self.near]
            self.inward = self._downhill(self.near, self.near_base)
            self.baseward = self._downhill(self.near_base, self.near)

    def besieged(self, site: int) -> "Realm":
        lowered = ((at, tier - (at == site)) for at, tier in self.stacks)
        return realm(self.board, tuple(stack for stack in lowered if stack[1]))

    def _downhill(self, first: list[int], second: list[int]) -> list[int]:
        """For each corner, the next on the way."""
        ranks = list(zip(first, second, strict=True))
        return [min((at, *ends), key=ranks.__getitem__) for at, ends in enumerate(self.board.sides)]


realm = lru_cache(maxsize=2048)(Realm)

# The armies and the realm of the clan to play, then the other's, and how many more units the first has.
Sketch = tuple[Armies, Realm, Armies, Realm, int]


def sketch(position: Position, seat: int) -> Sketch:
    def side(seat: int) -> tuple[Armies, Realm]:
        armies = tuple(at for at, count in enumerate(position.armies[seat]) if count for _ in range(count))
        return armies, realm(
            position.board, tuple((site, position.tiers[seat][site]) for site in position.cities(seat))
        )

    return *side(seat), *side(1 - seat), sum(position.units[seat]) - sum(position.units[1 - seat])


def appraise(node: Sketch) -> float:
    """For the clan to play. Both clans must have a city."""
    armies, home, hostile, abroad, surplus = node
    value = home.worth - abroad.worth + UNIT * surplus
    if lead := home.score - abroad.score or surplus:
        value += LEAD if lead > 0 else -LEAD
    value += sum(map(abroad.menace.__getitem__, armies)) - sum(map(home.menace.__getitem__, hostile))
    near = abroad.near
    for at in (*armies, *home.cradles):
        if near[at] <= STEPS:
            return value + INITIATIVE
    return value


def settled(node: Sketch) -> int:
    """1 if the clan to play would win a blocked game, -1 if it would lose."""
    armies, home, hostile, abroad, surplus = node
    lead = home.score - abroad.score or surplus + len(armies) - len(hostile)
    return (lead > 0) - (lead < 0)


def turns(node: Sketch, steps: int = STEPS, opening: bool = True) -> dict[Sketch, tuple[Order, ...]]:
    """What the clan to play can make of it, with the orders. At the `opening` of a turn it musters or bears."""
    armies, home, hostile, abroad, surplus = node
    between, corners_of = home.board.corner_steps, home.board.corners_of
    found: dict[Sketch, tuple[Order, ...]] = {}

    def strikers(left: Armies, fresh: bool, goals: list[int], steps: int) -> Iterator[tuple[int, int, int]]:
        """The nearest army to any of these corners, and the one to muster: steps, start and goal."""
        if left and (trip := min([(between[to][at], at, to) for to in goals for at in left]))[0] <= steps:
            yield trip
        if fresh and (trip := min([(home.near_base[to], FRESH, to) for to in goals]))[0] <= steps:
            yield trip

    def strike(
        left: Armies, fresh: bool, foes: Armies, land: Realm, steps: int, orders: tuple[Order, ...], last: int
    ) -> None:
        """Trades come before sieges, each in order of place from `last` on, so that no set is tried twice."""
        if not land.stacks:
            found[foes, land, left, home, -surplus] = orders
            return
        starts = (*left, min(home.cradles, key=land.near.__getitem__)) if fresh else left
        for ends in _marches(starts, home, land, steps, thorough=not orders and (fresh or not can_muster)):
            after = (foes, land, tuple(sorted(ends)), home, -surplus - born)
            if after not in found:
                found[after] = orders + tuple(zip((*left, FRESH), ends, (None,) * len(ends), strict=False))
        if len(orders) == POINTS or not starts:
            return
        for corner in dict.fromkeys(foes):
            if corner >= last:
                for cost, at, to in strikers(left, fresh, [corner], steps):
                    rest, more = _without(left, at), (*orders, (at, to, TRADE))
                    strike(rest, fresh and at != FRESH, _without(foes, to), land, steps - cost, more, corner)
        for site, _ in land.stacks:
            place = len(between) + site
            if place >= last and (free := [corner for corner in corners_of[site] if corner not in foes]):
                for cost, at, to in strikers(left, fresh, free, steps):
                    rest, more = _without(left, at), (*orders, (at, to, site))
                    strike(rest, fresh and at != FRESH, foes, land.besieged(site), steps - cost, more, place)

    can_muster = opening and bool(home.cradles) and len(armies) < ARMIES
    for musters in (True, False) if can_muster else (False,):
        born = len(home.stacks) if opening and not musters else 0
        strike(armies, musters, hostile, abroad, steps, (), 0)
    return found


def _without(armies: Armies, corner: int) -> Armies:
    if corner == FRESH:
        return armies
    index = armies.index(corner)
    return armies[:index] + armies[index + 1 :]


def _marches(starts: Armies, home: Realm, land: Realm, steps: int, thorough: bool) -> Iterator[list[int]]:
    """Where the armies may end: still, the leader ahead, the rear brought up, or as many as can be within reach."""
    yield list(starts)
    if not steps or not starts:
        return
    near, inward = land.near, land.inward
    ranked = sorted(range(len(starts)), key=lambda army: near[starts[army]])
    leader, ends = ranked[0], list(starts)
    for step in range(1, steps + 1):
        ends[leader] = land.baseward[ends[leader]]
        if thorough or step == steps:
            yield ends[:]
    if len(starts) > 1:
        ends = list(starts)
        for _ in range(steps):
            rear = ends.index(max(ends, key=near.__getitem__))
            ends[rear] = inward[ends[rear]]
        yield ends
    for reach in (STEPS, STEPS // 2) if thorough else (STEPS,):
        ends, left = list(starts), steps
        for army in ranked:
            while left and near[ends[army]] > reach:
                ends[army], left = inward[ends[army]], left - 1
        yield ends
    if thorough:
        ends = list(starts)
        for _ in range(steps):
            ends[leader] = home.inward[ends[leader]]
        yield ends
