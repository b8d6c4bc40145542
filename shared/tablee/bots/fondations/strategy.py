"""Where and when to build. Whoever musters first wins the race if the capitals are within a turn's march."""

from collections.abc import Sequence
from itertools import accumulate
from random import Random

from tablee.bots.fondations.schedule import Programme, cradle, programmes
from tablee.games.fondations.board import Board
from tablee.games.fondations.legal import STEPS
from tablee.games.fondations.line import Line
from tablee.games.fondations.position import CAPITAL, ROOM
from tablee.games.fondations.state import FondationsState

# For mustering first, with the capitals in reach of each other.
RACE = 300.0
# For each city, each muster ahead of the enemy, and each city in reach of the other's capital.
CITY = 60.0
TEMPO = 30.0
EXPOSED = 45.0
# For each step by which the clan that musters first is nearer.
CLOSE = 4.0
# How much the enemy's best answer counts, against the average of its quickest programmes.
WARY = 0.5
# How far a founder goes without delaying the capital.
STROLL = 2
# For building in this turn: a job that takes longer may be given up half done.
RIPE = 15.0
WHIM = 3.0


def settle(state: FondationsState, legal: Sequence[str], rng: Random) -> str:
    """Each clan will found near its first city: seat 1 away from the enemy, and seat 0 towards it."""
    board, own = state.position.board, state.position.founders[state.player]
    plots = [[plot for plot, steps in enumerate(row) if steps <= STROLL] for row in board.site_steps]
    # From each site, how near seat 0 can build to each other.
    closest: list[list[int]] = [list(map(min, *(board.gaps[plot] for plot in near))) for near in plots]

    def safety(first: int, second: int) -> float:
        return max(closest[first][plot] for plot in plots[second]) + board.gaps[first][second] / 4

    def merit(action: str) -> float:
        site = board.site[action.split()[1]]
        value = -max(safety(other, site) for other in range(len(plots))) if own is None else safety(site, own)
        return value + rng.random() / 2

    return max(legal, key=merit)


def build(state: FondationsState, rng: Random) -> Line | None:
    """The next turn of the best programme, short of `end`. None if there is none, or the enemy is in its way."""
    position, seat = state.position, state.player
    board, hostile = position.board, tuple(position.cities(1 - seat))
    rivals = list(programmes(position, 1 - seat, hostile, STEPS))
    if rivals:
        soonest = min(rival.turns for rival in rivals)
        rivals = [rival for rival in rivals if rival.turns == soonest]
        rivals = [rival for rival in rivals if len(rival.cities) == max(len(each.cities) for each in rivals)]
    own = list(programmes(position, seat, state.to_bear, state.steps))
    if not own:
        return None
    if not rivals:
        rivals = [Programme(own[0].first, max(hostile, key=position.tiers[1 - seat].__getitem__), hostile, 0)]

    def merit(programme: Programme) -> float:
        values = [_outlook(board, programme, rival) for rival in rivals]
        return (
            WARY * min(values)
            + (1 - WARY) * sum(values) / len(values)
            + WHIM * rng.random()
            + RIPE * (programme.first.turns == 1)
        )

    return _work(state, max(own, key=merit))


def _outlook(board: Board, own: Programme, rival: Programme) -> float:
    """For the clan to play, if both carry out their programmes."""
    if own.turns <= rival.turns:
        return _head_start(board, own, rival, rival.turns - own.turns + 1)
    return -_head_start(board, rival, own, own.turns - rival.turns)


def _head_start(board: Board, first: Programme, second: Programme, musters: int) -> float:
    """For the clan that musters this many times before the other does."""
    gaps, gap = board.gaps[first.capital], board.gaps[first.capital][second.capital]
    value = CITY * (len(first.cities) - len(second.cities)) + TEMPO * musters - CLOSE * min(gap, STEPS + 1)
    if gap <= STEPS or 2 * gap <= STEPS * musters:
        value += RACE
    # The tiers that fall before the other can answer, and then those that it cannot shield.
    marches = sorted(gaps[site] for site in second.cities)
    fallen = sum(steps <= STEPS * musters for steps in accumulate(marches[:musters]))
    value += CITY * fallen + EXPOSED * max(0, _exposed(board, second, first.capital) - fallen)
    return value - EXPOSED * _exposed(board, first, second.capital)


def _exposed(board: Board, programme: Programme, base: int) -> int:
    """The cities that an army from `base` takes at once, or after a halt out of their capital's reach."""
    gaps = board.gaps[base]
    reach = STEPS if gaps[programme.capital] <= 2 * STEPS else 2 * STEPS
    return sum(gaps[site] <= reach for site in programme.cities if site != programme.capital)


def _work(state: FondationsState, programme: Programme) -> Line | None:
    job, seat, line = programme.first, state.player, Line(state)
    position = line.state.position
    board, tier = position.board, position.tiers[seat][job.site]
    trips = []
    for worker, to in zip(job.workers, board.corners_of[job.site], strict=True):
        if position.crowd[to] > sum(position.troops(seat, to)) and position.crowd[to] >= ROOM - 2:
            return None
        if not worker.wait:
            start = cradle(board, worker.place, to) if worker.unborn else worker.place
            if worker.unborn and not line.attempt(f"birth {board.sites[worker.place]} {board.corners[start]}"):
                return None
            trips.append((start, to))
    for city in line.state.to_bear:
        start = cradle(board, city, board.corners_of[programme.capital][0])
        line.attempt(f"birth {board.sites[city]} {board.corners[start]}")
    line.bear_aside(())
    for start, to in trips:
        if start != to and line.state.steps:
            route = position.routes(seat, "unit", start, board.corner_steps[start][to]).get(to)
            if route is None:
                return None
            line.play(*route[: line.state.steps])
    founder = position.founders[seat]
    assert founder is not None
    # Once it has nothing more to found, the founder is safest on the capital.
    goal = programme.capital if tier else job.site
    walk = position.routes(seat, "founder", founder, len(board.sites)).get(goal, [])
    if not tier and not walk and founder != goal:
        return None
    if not tier or tier == CAPITAL - 1:
        line.play(*walk[: line.state.steps] if not tier or len(walk) <= line.state.steps else ())
    built = line.attempt(f"{'upgrade' if tier else 'found'} {board.sites[job.site]}")
    return line if built or job.turns > 1 else None
