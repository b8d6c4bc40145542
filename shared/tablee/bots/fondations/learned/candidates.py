"""The real turns that the learned search chooses among: those of `hard`, and more."""

from collections.abc import Iterator
from random import Random

from tablee.bots.fondations.build_strategy import construction_turn
from tablee.bots.fondations.learned.model import layout
from tablee.bots.fondations.real_turns import (
    construction_on,
    is_open,
    real_turns,
    recruiting_turns,
    with_spare_steps_used,
)
from tablee.bots.fondations.tactics import merged, with_spare_steps
from tablee.bots.fondations.war_model import territory_of
from tablee.games.fondations import legal
from tablee.games.fondations.actions import Birth, Found, Muster, Upgrade, new_troop, parse_action
from tablee.games.fondations.state import POINTS, FondationsState
from tablee.games.fondations.state_data import STRENGTH
from tablee.games.fondations.turn_plan import TurnPlan


def first_plans(state: FondationsState, rng: Random) -> list[TurnPlan]:
    """Plans for the rest of the turn, short of `end`. Never empty. If one wins, it is the only one."""
    plans = real_turns(state, rng)
    if plans[0].state.ending:
        return plans
    if not state.position.war[state.player] and state.points == POINTS:
        plans += _constructions(state)
    elif state.opening:
        plans += _musters_with_recruits(state)
    return plans


def variations(state: FondationsState, plan: TurnPlan, rng: Random) -> Iterator[TurnPlan]:
    """Turns that differ a little: in their spare steps, or in where a piece is born."""
    yield from with_spare_steps_used(state, plan, rng)
    if any(state.position.war):
        yield from founder_walks(state, plan)
        yield from _other_births(state, plan)
    else:
        yield from _preparations(state, plan)


def founder_walks(state: FondationsState, plan: TurnPlan) -> Iterator[TurnPlan]:
    """The plan, with its spare steps taking the founder to each of its cities."""
    rest, seat = with_spare_steps(state, plan), state.player
    founder = rest.position.founders[seat]
    assert founder is not None
    for site, walk in rest.position.routes(seat, "founder", founder, rest.steps).items():
        if rest.position.tiers[seat][site] and (whole := merged(state, plan, tuple(walk))):
            yield whole


def _building_sites(state: FondationsState, seat: int) -> list[int]:
    position = state.position
    buildings = layout(territory_of(position, seat), territory_of(position, 1 - seat)).buildings
    return [site for site, _ in buildings if is_open(position, seat, site)]


def _constructions(state: FondationsState) -> Iterator[TurnPlan]:
    """This turn's work on each building that the model considers."""
    for site in _building_sites(state, state.player):
        if plan := construction_turn(state, construction_on(state, site), site):
            yield plan


def _preparations(state: FondationsState, plan: TurnPlan) -> Iterator[TurnPlan]:
    """The plan's building, with the spare births and steps given to each building that could follow it."""
    last = parse_action(plan.actions[-1]) if plan.actions else None
    if not isinstance(last, Found | Upgrade) or plan.state.position.war[state.player]:
        return
    work = construction_on(state, state.position.board.site[last.site])
    for site in _building_sites(plan.state, state.player):
        if building := construction_turn(state, work, site):
            yield building
            rest = with_spare_steps(state, building)
            rest.points = 0
            more = construction_turn(rest, construction_on(rest, site), site) if rest.steps else None
            if more and more.actions and (whole := merged(state, building, more.actions)):
                yield whole


def _musters_with_recruits(state: FondationsState) -> Iterator[TurnPlan]:
    """Two armies in one turn."""
    position, seat = state.position, state.player
    if sum(position.units[seat]) < STRENGTH or not (musters := legal.musters(position, seat)):
        return
    for muster in (musters[0], musters[-1]):
        for plan in recruiting_turns(TurnPlan(state).then(muster).state):
            yield TurnPlan(plan.state, (muster, *plan.actions))


def _other_births(state: FondationsState, plan: TurnPlan) -> Iterator[TurnPlan]:
    position, board = state.position, state.position.board
    for index, action in enumerate(map(parse_action, plan.actions)):
        if not isinstance(action, Birth | Muster):
            return
        sites = [board.site[action.site]] if isinstance(action, Birth) else position.muster_sites(state.player)
        site_of = {corner: site for site in sites for corner in board.corners_of[site]}
        for corner, site in site_of.items():
            if board.corners[corner] != action.corner:
                other, whole = new_troop(action.piece, board.sites[site], board.corners[corner]).text, TurnPlan(state)
                if all(map(whole.try_play, (*plan.actions[:index], other, *plan.actions[index + 1 :]))):
                    yield whole
