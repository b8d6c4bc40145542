"""The turns of the simplified model."""

from collections.abc import Iterator

from tablee.bots.fondations.war_model import PEACE, Corners, Territory, WarPosition, front
from tablee.games.fondations.state import POINTS, STEPS
from tablee.games.fondations.state_data import ARMIES, CORNER_CAPACITY, STRENGTH, UNITS

# Stands for the corner of an army that is yet to be mustered.
UNMUSTERED = -1
# An attack, which costs each clan an army, or else costs the enemy its units on the corner.
ATTACK = -1

# Where an army starts, where it goes, and what it does there: the site that it besieges, ATTACK or nothing.
ArmyOrder = tuple[int, int, int | None]
# The positions that can be reached, with the armies' orders.
ArmyTurns = dict[WarPosition, tuple[ArmyOrder, ...]]


def model_turns(node: WarPosition) -> list[WarPosition]:
    """The positions that the clan to play can reach in a whole turn."""
    armies, units, own, enemy_armies, enemy_units, enemy = node
    lines, found = front(own, enemy), ArmyTurns()
    born = tuple(sorted(units + lines.births[: UNITS - len(units)]))
    musters = own.may_muster and len(armies) < ARMIES
    points = 0 if own.stance == PEACE else POINTS
    if musters:
        found |= army_turns(node, STEPS, points, muster=True, thorough=True)
    found |= army_turns((armies, born, own, enemy_armies, enemy_units, enemy), STEPS, points, False, not musters)
    if len(born) < STRENGTH:
        return list(found)

    if points:
        for muster, troops in (
            ((True, units), (False, born)) if musters and len(units) >= STRENGTH else ((False, born),)
        ):
            for site in enemy.sites:
                if spent := _spend_four(troops, own.board.steps_to_site[site]):
                    after = armies, spent[1], own, enemy_armies, enemy_units, enemy.besieged[site]
                    found |= army_turns(after, spent[0], points - 1, muster)
    else:
        for site, built in lines.buildings:
            if spent := _spend_four(born, own.board.steps_to_site[site]):
                # Spreading over the four corners takes about two more steps.
                ends = _advanced(armies, enemy, spent[0] - 2)
                found[enemy_armies, enemy_units, enemy, ends, spent[1], built] = ()
    if len(armies) < ARMIES:
        corner = max(born, key=born.count)
        if spent := _spend_four(born, own.board.corner_steps[corner]):
            ends = tuple(sorted((*_advanced(armies, enemy, spent[0]), corner)))
            found[enemy_armies, enemy_units, enemy, ends, spent[1], own.after_turn] = ()
    return list(found)


def _spend_four(units: Corners, away: list[int]) -> tuple[int, Corners] | None:
    """The steps and the units that are left once the nearest four have come, or None if they are too far."""
    a, b, c, d, *rest = sorted(units, key=away.__getitem__)
    steps = STEPS - away[a] - away[b] - away[c] - away[d]
    return (steps, tuple(sorted(rest))) if steps >= 0 else None


def army_turns(node: WarPosition, steps: int, points: int, muster: bool, thorough: bool = False) -> ArmyTurns:
    """What the armies of the clan to play can do, with one more that it must `muster`."""
    armies, units, own, enemy_armies, enemy_units, enemy = node
    between, corners_of, after_turn = own.board.corner_steps, own.board.corners_of, own.after_turn
    rests, found = own.house_rules.army_rests, ArmyTurns()
    muster_corners = front(own, enemy).muster_corners if muster and enemy.stacks else []

    def nearest_armies(left: Corners, muster: bool, goals: list[int], steps: int) -> Iterator[tuple[int, int, int]]:
        """The nearest army to any of these corners, and the one to muster: steps, start and goal."""
        if left and (trip := min([(between[to][at], at, to) for to in goals for at in left]))[0] <= steps:
            yield trip
        if muster and (trip := min([(own.near_base[to], UNMUSTERED, to) for to in goals]))[0] <= (
            0 if rests else steps
        ):
            yield trip

    def stands(left: Corners, muster: bool, cities: Territory, steps: int, thorough: bool) -> Iterator[list[int]]:
        """Where the armies with no order may end, the mustered one last."""
        if not muster:
            return _marches(left, own, cities, steps, thorough)
        if not rests:
            return _marches((*left, min(muster_corners, key=cities.near.__getitem__)), own, cities, steps, thorough)
        # An army that rests may be safer at the back.
        corners = (muster_corners[0], muster_corners[-1]) if thorough else muster_corners[:1]
        return ([*ends, at] for ends in _marches(left, own, cities, steps, False) for at in corners)

    def add_turns(
        left: Corners,
        muster: bool,
        defenders: Corners,
        victims: Corners,
        cities: Territory,
        steps: int,
        orders: tuple[ArmyOrder, ...],
        last: int,
    ) -> None:
        """Trades come before sieges, each in order of place from `last` on, so that no set is tried twice.

        `left` are the armies with no order yet. `defenders`, `victims` and `cities` are what the enemy still has.
        """
        if not cities.stacks:
            found[defenders, victims, cities, left, units, after_turn] = orders
            return
        for ends in stands(left, muster, cities, steps, thorough and not orders):
            after = (defenders, victims, cities, tuple(sorted(ends)), units, after_turn)
            if after not in found:
                found[after] = orders + tuple(zip((*left, UNMUSTERED), ends, (None,) * len(ends), strict=False))
        if len(orders) >= points or not (left or muster):
            return
        for corner in dict.fromkeys(defenders):
            if corner >= last:
                for cost, at, to in nearest_armies(left, muster, [corner], steps):
                    rest, more, others = _without(left, at), (*orders, (at, to, ATTACK)), _without(defenders, to)
                    add_turns(rest, muster and at != UNMUSTERED, others, victims, cities, steps - cost, more, corner)
        for site in cities.sites:
            place = len(between) + site
            if place >= last and (free := [corner for corner in corners_of[site] if corner not in defenders]):
                for cost, at, to in nearest_armies(left, muster, free, steps):
                    rest, more, lower = _without(left, at), (*orders, (at, to, site)), cities.besieged[site]
                    spared = _cleared(victims, to)
                    add_turns(rest, muster and at != UNMUSTERED, defenders, spared, lower, steps - cost, more, place)

    add_turns(armies, muster, enemy_armies, enemy_units, enemy, steps, (), 0)
    if points and enemy_units and enemy.stacks:
        # A raid on the enemy's largest group of units.
        corner = max(enemy_units, key=enemy_units.count)
        if 1 < enemy_units.count(corner) < CORNER_CAPACITY and corner not in enemy_armies:
            for _, at, to in nearest_armies(armies, muster, [corner], steps):
                others = (*_without(armies, at), *muster_corners[: at != UNMUSTERED])
                after = enemy_armies, _cleared(enemy_units, to), enemy, tuple(sorted((*others, to))), units, after_turn
                new = [(UNMUSTERED, corner, None) for corner in muster_corners[: at != UNMUSTERED]]
                found[after] = ((at, to, ATTACK), *new)
    return found


def _without(armies: Corners, corner: int) -> Corners:
    if corner == UNMUSTERED:
        return armies
    index = armies.index(corner)
    return armies[:index] + armies[index + 1 :]


def _cleared(units: Corners, corner: int) -> Corners:
    return tuple(at for at in units if at != corner) if corner in units else units


def _advanced(armies: Corners, cities: Territory, steps: int) -> Corners:
    """Each step brings up the army that is farthest from the enemy."""
    ends = list(armies)
    for _ in range(steps if armies else 0):
        rear = ends.index(max(ends, key=cities.near.__getitem__))
        ends[rear] = cities.toward_city[ends[rear]]
    return tuple(sorted(ends))


def _marches(starts: Corners, own: Territory, cities: Territory, steps: int, thorough: bool) -> Iterator[list[int]]:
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
