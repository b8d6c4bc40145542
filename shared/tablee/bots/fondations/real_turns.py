"""The real turns that a search chooses among: those of the model that can be played, and those that it lacks."""

from collections.abc import Iterator
from itertools import compress
from random import Random

from tablee.bots.fondations.build_schedule import FOUNDER_RANGE, Construction, construction
from tablee.bots.fondations.build_strategy import construction_turn
from tablee.bots.fondations.evaluation import obstructed
from tablee.bots.fondations.model_turns import ATTACK, UNMUSTERED, ArmyOrder, army_turns
from tablee.bots.fondations.tactics import gather, merged, tactics, with_spare_steps
from tablee.bots.fondations.war_model import corners, front, territory_of, war_position
from tablee.games.fondations import legal
from tablee.games.fondations.actions import Attack, Recruit, Siege, Step, parse_action
from tablee.games.fondations.state import POINTS, FondationsState
from tablee.games.fondations.state_data import CORNER_CAPACITY, STRENGTH, Position
from tablee.games.fondations.turn_plan import Trip, TurnPlan

# What a site to found on loses for each turn and each step of work, and how many of the best placed are timed.
TURN_COST, STEP_COST = 10.0, 0.4
SITES_TIMED = 6


def real_turns(state: FondationsState, rng: Random) -> list[TurnPlan]:
    """Plans for the rest of the turn, short of `end`. Never empty. If one wins, it is the only one."""
    found = []
    for plan in tactics(state):
        if plan.state.ending:
            return [plan]
        found.append(plan)
    position, seat = state.position, state.player
    if not position.war[seat] and state.points == POINTS:
        found += _building_turns(state, rng)
    if not found or any(position.war) or position.has_army(seat):
        births = TurnPlan(state)
        _bear_at_rally(births)
        found += _army_turns(births)
    if state.opening and legal.musters(position, seat):
        found += _army_turns(TurnPlan(state), muster=True)
    found += [*recruiting_turns(state), *(more for plan in found for more in with_army_sieges(state, plan))]
    return [plan for plan in found if plan.state.ending][:1] or found


def with_spare_steps_used(state: FondationsState, plan: TurnPlan, rng: Random) -> Iterator[TurnPlan]:
    """The same plan, with the steps that it leaves given to the founder, the armies or the units."""
    rest, seat = with_spare_steps(state, plan), state.player
    if not rest.steps or (rest.points == POINTS and not any(rest.position.war) and not rest.position.has_army(seat)):
        return
    position, actions = rest.position, list(map(parse_action, plan.actions))
    rest.points = 0
    uses = []
    if position.war[1 - seat] or position.war[seat]:
        uses.append(_founder_to_shelter(rest))
    if (
        not position.war[seat]
        and (aims := _foundings(rest, rng))
        and (work := construction_turn(rest, aims[0], aims[0].site))
    ):
        uses.append(work.actions)
    lines = front(territory_of(position, seat), territory_of(position, 1 - seat))
    uses += [_units_toward(rest, position.board.corner_steps[lines.rally]), _units_toward(rest, lines.enemy.near)]
    marched = any(isinstance(action, Step) and action.piece == "army" for action in actions)
    if not marched or any(isinstance(action, Recruit) for action in actions):
        uses += [march.actions for march in _army_turns(TurnPlan(rest), thorough=False)]
    for steps in uses:
        if steps and (whole := merged(state, plan, steps)):
            yield whole


def _founder_to_shelter(state: FondationsState) -> tuple[str, ...]:
    """The walk to the tallest stack within reach, if that is taller than the founder's own."""
    position, seat = state.position, state.player
    tiers, founder = position.tiers[seat], position.founders[seat]
    assert founder is not None
    walks = {founder: [], **position.routes(seat, "founder", founder, state.steps)}
    return tuple(walks[max(walks, key=tiers.__getitem__)])


def _units_toward(state: FondationsState, away: list[int]) -> tuple[str, ...]:
    """Steps that bring the nearest units to where `away` is 0."""
    plan = TurnPlan(state)
    position, actions = plan.state.position, state.position.board.step_actions["unit"]
    while plan.state.steps:
        steps = [
            (away[at], -position.occupancy[to], action)
            for at in compress(range(len(away)), position.units[state.player])
            for to, action in actions[at]
            if away[to] < away[at] and position.occupancy[to] < CORNER_CAPACITY
        ]
        if not steps:
            break
        plan.play(min(steps)[-1])
    return plan.actions


def _bear_at_rally(plan: TurnPlan) -> None:
    position, seat = plan.state.position, plan.state.player
    away = position.board.corner_steps[front(territory_of(position, seat), territory_of(position, 1 - seat)).rally]
    while plan.state.to_bear:
        births = position.open_births(plan.state.to_bear[0])
        plan.play(births[min(births, key=away.__getitem__)])


def construction_on(state: FondationsState, site: int) -> Construction:
    position, seat = state.position, state.player
    founder = position.founders[seat]
    assert founder is not None
    walk = 0 if position.tiers[seat][site] else position.board.site_steps[founder][site]
    cities, units = tuple(position.cities(seat)), corners(position.units[seat])
    return construction(
        position.board, site, cities, state.to_bear, units, state.steps, walk, state.building_wait(seat)
    )


def is_open(position: Position, seat: int, site: int) -> bool:
    return (
        position.may_build(seat, site) and site != position.founders[1 - seat] and not obstructed(position, seat, site)
    )


def _foundings(state: FondationsState, rng: Random) -> list[Construction]:
    """The likeliest first."""
    position, seat = state.position, state.player
    board, founder, cities = position.board, position.founders[seat], position.cities(seat)
    assert founder is not None
    taken = {*cities, *position.cities(1 - seat)}

    def worth(site: int) -> float:
        apart = sum(board.site_steps[site][city] for city in cities) / len(cities)
        room = len(set(board.neighbours[site]) - taken)
        return room - apart + rng.random()

    walks = enumerate(board.site_steps[founder])
    sites = {
        site: worth(site)
        for site, walk in walks
        if walk <= FOUNDER_RANGE and site not in taken and is_open(position, seat, site)
    }
    found = [construction_on(state, site) for site in sorted(sites, key=sites.__getitem__)[-SITES_TIMED:]]
    return sorted(found, key=lambda each: TURN_COST * each.turns + STEP_COST * each.steps - sites[each.site])


def _building_turns(state: FondationsState, rng: Random) -> Iterator[TurnPlan]:
    """Every building that can be finished now, and work on the likeliest founding and upgrade."""
    position, seat = state.position, state.player
    own, enemy = territory_of(position, seat), territory_of(position, 1 - seat)
    upgrades = [construction_on(state, site) for site in own.sites if is_open(position, seat, site)]
    upgrades.sort(key=lambda each: (-position.tiers[seat][each.site], each.turns))
    foundings = _foundings(state, rng)
    # An upgrade is worth preparing once the clan has enough cities, or the enemy has begun its own.
    begun = foundings[:1] + upgrades[: bool(enemy.bases) or len(own.sites) > 2]
    for each in foundings + upgrades:
        if each.turns == 1 or each in begun:
            then = front(own.built(each.site, enemy), enemy).buildings
            if plan := construction_turn(state, each, then[0][0] if then else each.site):
                yield plan


def _army_turns(start: TurnPlan, muster: bool = False, thorough: bool = True) -> Iterator[TurnPlan]:
    """The model's turns that can really be played."""
    state = start.state
    points = state.points if state.position.war[state.player] else 0
    for orders in army_turns(
        war_position(state.position, state.player), state.steps, points, muster, thorough
    ).values():
        if plan := _carry_out(start.then(), orders):
            yield plan


def _carry_out(plan: TurnPlan, orders: tuple[ArmyOrder, ...]) -> TurnPlan | None:
    position, seat = plan.state.position, plan.state.player
    board, trips = position.board, []
    for start, to, _ in orders:
        city = None
        if start == UNMUSTERED:
            bases = position.muster_sites(seat)
            start_corners = [(at, site) for site in bases for at in position.open_births(site)]
            start, city = min(start_corners, key=lambda each: board.corner_steps[to][each[0]])
        trips.append(Trip(board.corner_steps[start][to], "army", start, to, city))
    if not plan.bear(trips):
        return None
    plan.bear_remaining(trips)
    if not plan.travel(trips):
        return None
    for _, to, target in orders:
        if target is not None:
            # One attack settles a corner, however many trade there, and it clears any units before a siege.
            plan.try_play(Attack(board.corners[to]).text)
            if target != ATTACK and not plan.try_play(Siege(board.sites[target], "army", (board.corners[to],)).text):
                return None
    return plan


def recruiting_turns(state: FondationsState) -> Iterator[TurnPlan]:
    """Turns that gather four units on a corner, and make an army of them."""
    position, seat = state.position, state.player
    units = position.units[seat]
    if state.points < POINTS or not position.army_stock(seat) or sum(units) + len(state.to_bear) < STRENGTH:
        return
    fullest = sorted(compress(range(len(units)), units), key=lambda at: -units[at])[:3]
    rally = front(territory_of(position, seat), territory_of(position, 1 - seat)).rally
    for corner in dict.fromkeys((*fullest, rally)):
        plan = gather(state, "unit", [corner] * (STRENGTH - units[corner]))
        if plan and plan.try_play(Recruit(position.board.corners[corner]).text):
            yield plan


def with_army_sieges(state: FondationsState, plan: TurnPlan) -> Iterator[TurnPlan]:
    """A siege by units, joined by what the armies can do with the steps and points that it leaves."""
    if any(isinstance(action, Siege) and action.piece == "unit" for action in map(parse_action, plan.actions)):
        for more in _army_turns(TurnPlan(with_spare_steps(state, plan)), thorough=False):
            if more.actions and (whole := merged(state, plan, more.actions)):
                yield whole
