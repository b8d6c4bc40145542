"""Turns that end by spending points: a building, an army, a fight, a siege or a slaying."""

from collections.abc import Iterator
from itertools import compress

from tablee.games.fondations import legal
from tablee.games.fondations.actions import Attack, Birth, Found, Muster, Step, Upgrade, parse_action
from tablee.games.fondations.json_types import Troop
from tablee.games.fondations.siege_search import plan_sieges, plan_slaying
from tablee.games.fondations.state import POINTS, FondationsState
from tablee.games.fondations.state_data import CORNER_CAPACITY, STRENGTH, fight
from tablee.games.fondations.turn_plan import Trip, TurnPlan


def tactics(state: FondationsState) -> Iterator[TurnPlan]:
    """Each uses only the steps that it needs, and does not end the turn. A slaying comes first."""
    if state.position.war[state.player]:
        yield from siege_turns(state)
        yield from _attacks(state)
    elif state.points == POINTS:
        yield from _buildings(state)


def siege_turns(state: FondationsState) -> Iterator[TurnPlan]:
    """The tactics that slay or besiege."""
    if plan := plan_slaying(state):
        yield plan
    position, enemy = state.position, 1 - state.player
    for site in position.cities(enemy):
        for sieges in range(1, position.tiers[enemy][site] + 1):
            if not (plan := plan_sieges(state, site, sieges)):
                break
            yield plan
        else:
            if plan and (more := _second_city(state, plan)):
                yield more


def _second_city(state: FondationsState, razing: TurnPlan) -> TurnPlan | None:
    """After razing one city, the siege of another with the steps and points that are left."""
    position, enemy = razing.state.position, 1 - state.player
    if razing.state.ending:
        return None
    rest = with_spare_steps(state, razing)
    for site in position.cities(enemy):
        more = plan_sieges(rest, site, position.tiers[enemy][site])
        if more and (plan := merged(state, razing, more.actions)):
            return plan
    return None


def with_spare_steps(state: FondationsState, plan: TurnPlan) -> FondationsState:
    """The state after a plan's actions, as if its unused steps could still be taken."""
    rest = plan.state.copy()
    rest.steps = state.steps - sum(isinstance(action, Step) for action in map(parse_action, plan.actions))
    rest.phase = "movement"
    return rest


def merged(state: FondationsState, plan: TurnPlan, more: tuple[str, ...]) -> TurnPlan | None:
    """The plan with more actions, reordered so that points are spent last; None if that is not legal."""
    whole = TurnPlan(state)
    actions = sorted(plan.actions + more, key=lambda text: not isinstance(parse_action(text), (Birth, Muster, Step)))
    return whole if all(map(whole.try_play, actions)) else None


def _attacks(state: FondationsState) -> Iterator[TurnPlan]:
    """Attacks on each corner that the enemy holds, by the nearest armies or else the nearest units."""
    position, seat = state.position, state.player
    for corner in compress(range(len(position.occupancy)), position.occupancy):
        units, armies = defenders = position.troops(1 - seat, corner)
        if not units and not armies:
            continue
        own_units, own_armies = position.troops(seat, corner)
        groups: list[tuple[Troop, int]] = [("army", armies + 1 - own_armies)]
        groups.append(("army", armies - own_armies) if armies else ("unit", units - own_units))
        for piece, count in groups:
            count = max(count, 0)
            after = (own_units + count, own_armies) if piece == "unit" else (own_units, own_armies + count)
            if position.occupancy[corner] + count > CORNER_CAPACITY or fight(after, defenders)[1] == defenders:
                continue
            plan = gather(state, piece, [corner] * count)
            if plan and plan.try_play(Attack(position.board.corners[corner]).text):
                yield plan


def _buildings(state: FondationsState) -> Iterator[TurnPlan]:
    position, seat = state.position, state.player
    board, units, founder = position.board, position.units[seat], position.founders[seat]
    if founder is None or sum(units) + len(state.to_bear) < STRENGTH:
        return
    walks = position.routes(seat, "founder", founder, state.steps)
    walks[founder] = []
    for site, name in enumerate(board.sites):
        city = position.tiers[seat][site]
        if (city or site in walks) and position.may_build(seat, site):
            square, walk = board.corners_of[site], [] if city else walks[site]
            plan = gather(state, "unit", [corner for corner in square if not units[corner]], square, len(walk))
            if plan and all(map(plan.try_play, [*walk, (Upgrade if city else Found)(name).text])):
                yield plan


def gather(
    state: FondationsState, piece: Troop, corners: list[int], held: tuple[int, ...] = (), spare_steps: int = 0
) -> TurnPlan | None:
    """Bring a piece to each of `corners`, leaving one on each that is `held`, and `spare_steps` steps unused."""
    position, seat, budget = state.position, state.player, state.steps - spare_steps
    board, counts = position.board, position.units[seat] if piece == "unit" else position.mobile_armies(seat)
    # For each piece: the city that bears it, if any, and each corner that it may start from.
    pieces: list[list[tuple[int | None, int]]] = [
        [(None, start)]
        for start in compress(range(len(counts)), counts)
        if start not in corners
        for _ in range(counts[start] - (start in held))
    ]

    def start_corners(cities: list[int]) -> list[tuple[int | None, int]]:
        return [
            (city, start)
            for city in cities
            for start in board.corners_of[city]
            if position.occupancy[start] < CORNER_CAPACITY
        ]

    if piece == "unit":
        pieces += [start_corners([city]) for city in state.to_bear]
    elif state.opening and legal.musters(position, seat):
        musters = start_corners(position.muster_sites(seat))
        if position.house_rules.army_rests:
            musters = [(city, start) for city, start in musters if start in corners]
        pieces += [musters] if musters else []
    candidates = []
    for to in corners:
        away = board.corner_steps[to]
        nearest = (min(starts, key=lambda start: away[start[1]]) for starts in pieces)
        trips = [(Trip(away[start], piece, start, to, city), number) for number, (city, start) in enumerate(nearest)]
        # Each other corner takes one piece at most, so the nearest few are enough.
        candidates.append(
            sorted(trips, key=lambda candidate: (candidate[0].steps, candidate[0].city is None))[: len(corners)]
        )
    chosen = _cheapest(candidates, budget, ())
    if chosen is None:
        return None
    plan = TurnPlan(state)
    if not plan.bear(chosen):
        return None
    if plan.state.opening and (actions := legal.musters(position, seat)):
        plan.play(actions[0])
    plan.bear_remaining(chosen)
    return plan if plan.travel(chosen) else None


def _cheapest(candidates: list[list[tuple[Trip, int]]], budget: int, taken: tuple[int, ...]) -> list[Trip] | None:
    """One trip from each list, by different pieces, in the fewest steps."""
    if not candidates:
        return []
    best = None
    for trip, number in candidates[0]:
        if number not in taken and trip.steps <= budget:
            rest = _cheapest(candidates[1:], budget - trip.steps, (*taken, number))
            if rest is not None:
                best = [trip, *rest]
                budget = sum(each.steps for each in best) - 1
    return best
