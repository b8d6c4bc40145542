"""Whole turns worth a look, for a search to choose among."""

from collections.abc import Collection, Iterable, Iterator
from random import Random

from tablee.bots.fondations.evaluation import clan_value, evaluate
from tablee.bots.fondations.tactics import merged, tactics, with_spare_steps
from tablee.games.fondations import legal
from tablee.games.fondations.actions import Attack, Found, parse_action, parse_step, place_of
from tablee.games.fondations.json_types import Piece, Troop
from tablee.games.fondations.state import FondationsState
from tablee.games.fondations.state_data import Position
from tablee.games.fondations.turn_plan import TurnPlan

# How many of the tactics are completed with the steps that they leave.
COMPLETED_TACTICS = 4
# Less than any real difference: it only settles ties.
TIE_BREAK = 0.05


def candidate_turns(state: FondationsState, rng: Random) -> list[TurnPlan]:
    """Plans for the rest of the turn, short of `end`. Never empty. If one wins, it is the only one."""
    seat, tactical = state.player, []
    for plan in tactics(state):
        if plan.state.ending:
            return [plan]
        tactical.append(plan)
    tactical.sort(key=lambda plan: -evaluate(plan.state, seat))
    found = tactical[: 2 * COMPLETED_TACTICS] + [_complete(state, plan, rng) for plan in tactical[:COMPLETED_TACTICS]]
    for start in best_openings(state, rng):
        found += [_spend_points(start), _spend_points(_advance(start, rng))]
    return distinct(found)


def defensive_turns(state: FondationsState, plan: TurnPlan, rng: Random) -> list[TurnPlan]:
    """Variants for when the best plan meets a strong reply: the founder flees, or corners are guarded."""
    position, seat, founder = state.position, state.player, state.position.founders[state.player]
    assert founder is not None
    found = []
    starts = list(best_openings(state, rng))
    for walk in position.routes(seat, "founder", founder, state.steps).values():
        found.append(
            merged(state, plan, tuple(walk)) or _spend_points(_advance(starts[0].then(*walk), rng, founder_stays=True))
        )
    for site in position.cities(seat):
        found += [_spend_points(guarded) for start in _openings_near(state, site) for guarded in _garrison(start, site)]
    return distinct(found)


def distinct(plans: Iterable[TurnPlan]) -> list[TurnPlan]:
    return list({plan.state.position.key(0): plan for plan in plans}.values())


def best_openings(state: FondationsState, rng: Random) -> Iterator[TurnPlan]:
    """The best-looking muster, if there is one, and the best-looking births."""
    plan = TurnPlan(state)
    if state.opening and (musters := legal.musters(state.position, state.player)):
        yield _best(plan, musters, rng)[1]
    while plan.state.to_bear:
        plan = _best(plan, legal.births(plan.state.position, plan.state.to_bear[:1]), rng)[1]
    yield plan


def _best(plan: TurnPlan, actions: list[str], rng: Random) -> tuple[float, TurnPlan]:
    """The birth, muster or step that most raises the value of the player's clan."""
    seat = plan.state.player
    tried = (
        (clan_value(after.state.position, seat) + TIE_BREAK * rng.random(), after) for after in map(plan.then, actions)
    )
    return max(tried, key=lambda pair: pair[0])


def _advance(plan: TurnPlan, rng: Random, founder_stays: bool = False, held: Collection[str] = ()) -> TurnPlan:
    """Take the best step while one helps. No troop leaves a corner that is `held`."""

    def allowed(text: str) -> bool:
        step = parse_step(text)
        return not founder_stays if step.piece == "founder" else step.start not in held

    seat = plan.state.player
    while plan.state.steps:
        steps = legal.steps(plan.state.position, seat)
        if founder_stays or held:
            steps = list(filter(allowed, steps))
        if plan.state.position.war[seat]:
            steps = _shortlist(plan.state.position, seat, steps, rng)
        if not steps:
            break
        value, after = _best(plan, steps, rng)
        if value <= clan_value(plan.state.position, seat) + TIE_BREAK:
            break
        plan = after
    return plan


def _shortlist(position: Position, seat: int, steps: list[str], rng: Random) -> list[str]:
    """At war a step only brings a piece nearer the enemy, or not: one such step will do, beside the founder's."""
    near, corner = position.board.nearest(tuple(position.cities(1 - seat))), position.board.corner
    found: dict[Piece, list[str]] = {"founder": [], "army": [], "unit": []}
    for text in steps:
        step = parse_step(text)
        if step.piece == "founder" or near[corner[step.to]] < near[corner[step.start]]:
            found[step.piece].append(text)
    forward = found["army"] or found["unit"]
    return found["founder"] + ([rng.choice(forward)] if forward else [])


def _spend_points(plan: TurnPlan) -> TurnPlan:
    """Take the best action that costs points, while one helps."""
    seat = plan.state.player
    while not plan.state.ending and (
        actions := legal.point_actions(plan.state.position, seat, plan.state.points, not plan.state.building_wait(seat))
    ):
        after = max(map(plan.then, actions), key=lambda each: evaluate(each.state, seat))
        if evaluate(after.state, seat) <= evaluate(plan.state, seat):
            break
        plan = after
    return plan


def _complete(state: FondationsState, plan: TurnPlan, rng: Random) -> TurnPlan:
    """A tactic, with its spare steps and points put to use."""
    actions = list(map(parse_action, plan.actions))
    founds = any(isinstance(action, Found) for action in actions)
    attacked = [action.corner for action in actions if isinstance(action, Attack)]
    extra = _advance(TurnPlan(with_spare_steps(state, plan)), rng, founder_stays=founds, held=attacked)
    return _spend_points(merged(state, plan, extra.actions) or plan)


def _openings_near(state: FondationsState, site: int) -> Iterator[TurnPlan]:
    """Each muster, and the births, as near the site as can be."""
    position = state.position
    near = position.board.steps_to_site[site]
    if state.opening:
        for muster in legal.musters(position, state.player):
            if near[position.board.corner[place_of(parse_action(muster))]] == 0:
                yield TurnPlan(state).then(muster)
    plan = TurnPlan(state)
    while plan.state.to_bear:
        occupancy, births = plan.state.position.occupancy, plan.state.position.open_births(plan.state.to_bear[0])
        plan.play(births[min(births, key=lambda corner: (near[corner], -occupancy[corner]))])
    yield plan


def _garrison(start: TurnPlan, site: int) -> Iterator[TurnPlan]:
    """The plan as it is, then with the nearest pieces drawn onto the site's corner that faces the enemy."""
    yield start
    plan, seat = start.then(), start.state.player
    position = plan.state.position
    board, front = position.board, position.board.nearest(tuple(position.cities(1 - seat)))
    front_corner = min(board.corners_of[site], key=front.__getitem__)
    troops: dict[Troop, bytearray] = {"army": position.armies[seat], "unit": position.units[seat]}
    while plan.state.steps:
        routes = [
            route
            for piece, counts in troops.items()
            for at, count in enumerate(counts)
            if count and 0 < board.corner_steps[front_corner][at] <= plan.state.steps
            if (route := position.routes(seat, piece, at, plan.state.steps).get(front_corner))
        ]
        if not routes:
            break
        plan.play(*min(routes, key=len))
    yield plan
