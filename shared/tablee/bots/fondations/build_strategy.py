"""Where and when to build. Whoever musters first wins the race if the capitals are within a turn's march."""

from collections.abc import Sequence
from itertools import accumulate
from random import Random

from tablee.bots.fondations.build_schedule import BuildOrder, Construction, birth_corner, build_orders
from tablee.games.fondations.actions import Birth, Found, Upgrade, parse_action, place_of
from tablee.games.fondations.board import Board
from tablee.games.fondations.state import STEPS, FondationsState
from tablee.games.fondations.state_data import CAPITAL, CORNER_CAPACITY
from tablee.games.fondations.turn_plan import TurnPlan

# For mustering first, with the capitals in reach of each other.
RACE = 300.0
# For each city, each muster ahead of the enemy, and each city in reach of the other's capital.
CITY_VALUE = 60.0
MUSTER_LEAD = 30.0
EXPOSED = 45.0
# For each step by which the clan that musters first is nearer.
CLOSE = 4.0
# How much the enemy's best answer counts, against the average of its quickest build orders.
CAUTION = 0.5
# How far a founder goes without delaying the capital.
FREE_WALK = 2
# For building in this turn: a construction that takes longer may be given up half done.
BUILDS_NOW = 15.0
NOISE = 3.0


def settle(state: FondationsState, legal: Sequence[str], rng: Random) -> str:
    """Each clan will found near its first city: seat 1 away from the enemy, and seat 0 towards it."""
    board, own = state.position.board, state.position.founders[state.player]
    sites_near = [[other for other, steps in enumerate(row) if steps <= FREE_WALK] for row in board.site_steps]
    # From each site, how near seat 0 can build to each other.
    closest: list[list[int]] = [list(map(min, *(board.gaps[other] for other in near))) for near in sites_near]

    def safety(first: int, second: int) -> float:
        return max(closest[first][other] for other in sites_near[second]) + board.gaps[first][second] / 4

    def worth(action: str) -> float:
        site = board.site[place_of(parse_action(action))]
        value = -max(safety(other, site) for other in range(len(sites_near))) if own is None else safety(site, own)
        return value + rng.random() / 2

    return max(legal, key=worth)


def build(state: FondationsState, rng: Random) -> TurnPlan | None:
    """The next turn of the best build order, short of `end`. None if there is none, or the enemy obstructs it."""
    position, seat = state.position, state.player
    board, enemy_cities = position.board, tuple(position.cities(1 - seat))
    rivals = list(build_orders(position, 1 - seat, enemy_cities, STEPS))
    if rivals:
        soonest = min(rival.turns for rival in rivals)
        rivals = [rival for rival in rivals if rival.turns == soonest]
        rivals = [rival for rival in rivals if len(rival.cities) == max(len(each.cities) for each in rivals)]
    own = list(build_orders(position, seat, state.to_bear, state.steps))
    if not own:
        return None
    if not rivals:
        rivals = [
            BuildOrder(own[0].first, max(enemy_cities, key=position.tiers[1 - seat].__getitem__), enemy_cities, 0)
        ]

    def worth(order: BuildOrder) -> float:
        values = [_race_value(board, order, rival) for rival in rivals]
        return (
            CAUTION * min(values)
            + (1 - CAUTION) * sum(values) / len(values)
            + NOISE * rng.random()
            + BUILDS_NOW * (order.first.turns == 1)
        )

    best = max(own, key=worth)
    return construction_turn(state, best.first, best.capital)


def _race_value(board: Board, own: BuildOrder, rival: BuildOrder) -> float:
    """For the clan to play, if both carry out their build orders."""
    if own.turns <= rival.turns:
        return _head_start(board, own, rival, rival.turns - own.turns + 1)
    return -_head_start(board, rival, own, own.turns - rival.turns)


def _head_start(board: Board, first: BuildOrder, second: BuildOrder, musters: int) -> float:
    """For the clan that musters this many times before the other does."""
    gaps, gap = board.gaps[first.capital], board.gaps[first.capital][second.capital]
    value = CITY_VALUE * (len(first.cities) - len(second.cities)) + MUSTER_LEAD * musters - CLOSE * min(gap, STEPS + 1)
    if gap <= STEPS or 2 * gap <= STEPS * musters:
        value += RACE
    # The tiers that fall before the other can answer, and then those that it cannot shield.
    marches = sorted(gaps[site] for site in second.cities)
    fallen = sum(steps <= STEPS * musters for steps in accumulate(marches[:musters]))
    value += CITY_VALUE * fallen + EXPOSED * max(0, _exposed(board, second, first.capital) - fallen)
    return value - EXPOSED * _exposed(board, first, second.capital)


def _exposed(board: Board, order: BuildOrder, base: int) -> int:
    """The cities that an army from `base` takes at once, or after a halt out of their capital's reach."""
    gaps = board.gaps[base]
    reach = STEPS if gaps[order.capital] <= 2 * STEPS else 2 * STEPS
    return sum(gaps[site] <= reach for site in order.cities if site != order.capital)


def construction_turn(state: FondationsState, construction: Construction, capital: int) -> TurnPlan | None:
    """This turn's share of the work, short of `end`. Spare units are born near the site of the future `capital`."""
    seat, plan = state.player, TurnPlan(state)
    position = plan.state.position
    board, tier = position.board, position.tiers[seat][construction.site]
    trips = []
    for builder, to in zip(construction.builders, board.corners_of[construction.site], strict=True):
        if position.occupancy[to] > sum(position.troops(seat, to)) and position.occupancy[to] >= CORNER_CAPACITY - 2:
            return None
        if not builder.wait:
            start = birth_corner(board, builder.place, to) if builder.unborn else builder.place
            if builder.unborn and not plan.try_play(Birth(board.sites[builder.place], board.corners[start]).text):
                return None
            trips.append((start, to))
    for city in plan.state.to_bear:
        start = birth_corner(board, city, board.corners_of[capital][0])
        plan.try_play(Birth(board.sites[city], board.corners[start]).text)
    plan.bear_remaining(())
    for start, to in trips:
        if start != to and plan.state.steps:
            route = position.routes(seat, "unit", start, board.corner_steps[start][to]).get(to)
            if route is None:
                return None
            plan.play(*route[: plan.state.steps])
    founder = position.founders[seat]
    assert founder is not None
    # Once it has nothing more to found, the founder is safest on the capital.
    goal = capital if tier else construction.site
    walk = position.routes(seat, "founder", founder, len(board.sites)).get(goal, [])
    if not tier and not walk and founder != goal:
        return None
    if not tier or tier == CAPITAL - 1:
        plan.play(*walk[: plan.state.steps] if not tier or len(walk) <= plan.state.steps else ())
    built = plan.try_play((Upgrade if tier else Found)(board.sites[construction.site]).text)
    return plan if built or construction.turns > 1 else None
