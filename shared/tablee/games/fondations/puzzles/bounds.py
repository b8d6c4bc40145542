"""Lower bounds on the steps that the rest of a turn needs. They never overestimate, so a search may prune by them.

Each solves an easier problem, in which no route is blocked and no piece falls in an attack.
"""

from functools import lru_cache
from itertools import compress

from tablee.games.fondations.board import UNREACHABLE, Board
from tablee.games.fondations.point_actions import BUILD_COST
from tablee.games.fondations.state import FondationsState
from tablee.games.fondations.state_data import CORNER_CAPACITY, STRENGTH


def steps_to_win(state: FondationsState) -> int:
    position, enemy = state.position, 1 - state.player
    tiers, founder = position.tiers[enemy], position.founders[enemy]
    assert founder is not None
    conquest = steps_to_besiege(state, position.cities(enemy), sum(tiers))
    return min(conquest, steps_to_besiege(state, [founder], tiers[founder], slay=True))


def steps_to_raze(state: FondationsState) -> int:
    position, enemy = state.position, 1 - state.player
    return min(steps_to_besiege(state, [site], position.tiers[enemy][site]) for site in position.cities(enemy))


def steps_to_besiege(state: FondationsState, sites: list[int], sieges: int, slay: bool = False) -> int:
    """To bring to these sites an army or four units for each siege, and one more piece to slay."""
    position, seat = state.position, state.player
    # Going to war and recruiting each take all the points, so neither can come before a fight.
    spare_points = state.points - sieges - slay
    if spare_points < 0 or not position.war[seat]:
        return UNREACHABLE
    if state.opening and position.may_muster(seat):
        # Until the first action, it is not known which pieces there will be.
        return 0
    # A corner with enemies is of use only if there is room to join them, and a point to attack them.
    board, most = position.board, CORNER_CAPACITY - 1 if spare_points else 0
    held, armed = position.units[1 - seat], position.armies[1 - seat]
    usable = tuple([at for site in sites for at in board.corners_of[site] if held[at] + armed[at] <= most])
    if not usable:
        return UNREACHABLE
    steps = _steps_to_any(board, usable)
    units = _each_piece(steps, position.units[seat])
    units += [min([steps[at] for at in board.corners_of[city]]) for city in state.to_bear]
    armies = _each_piece(steps, position.mobile_armies(seat))
    if position.resting is not None and not steps[position.resting]:
        armies.append(0)
    units.sort()
    armies.sort()
    least = UNREACHABLE
    for army_count in range(min(len(armies), sieges + slay) + 1):
        unit_count = max(0, STRENGTH * (sieges - army_count) + slay)
        if unit_count <= len(units):
            least = min(least, sum(armies[:army_count]) + sum(units[:unit_count]))
    return least


def steps_to_build(state: FondationsState) -> int:
    """Each step, and each birth, fills one empty corner at most."""
    position, seat = state.position, state.player
    board, units, founder = position.board, position.units[seat], position.founders[seat]
    if state.points < BUILD_COST or founder is None or sum(units) + len(state.to_bear) < STRENGTH:
        return UNREACHABLE
    least = UNREACHABLE
    for site, corners in enumerate(board.corners_of):
        walk = 0 if position.tiers[seat][site] else board.site_steps[founder][site]
        if walk <= state.steps and position.may_build(seat, site):
            least = min(least, walk + max(0, [units[at] for at in corners].count(0) - len(state.to_bear)))
    return least


def _each_piece(steps: list[int], counts: bytearray) -> list[int]:
    return [steps[at] for at in compress(range(len(counts)), counts) for _ in range(counts[at])]


@lru_cache(maxsize=1024)
def _steps_to_any(board: Board, corners: tuple[int, ...]) -> list[int]:
    return [min(row[corner] for corner in corners) for row in board.corner_steps]
