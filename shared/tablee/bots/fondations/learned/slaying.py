"""Whether the founder can be slain, in the model."""

from tablee.bots.fondations.learned.gathering import steps_to
from tablee.bots.fondations.learned.model import Clan
from tablee.bots.fondations.war_model import PEACE
from tablee.games.fondations.state import STEPS
from tablee.games.fondations.state_data import ARMIES, CORNER_CAPACITY, STRENGTH


def may_slay(clan: Clan, enemy: Clan, tier: int) -> bool:
    """In the clan's next turn, through the `tier` sieges that the founder's city takes."""
    armies, units, own, _, _, _ = clan
    if own.stance == PEACE:
        return False
    board, guards, victims = own.board, enemy[0], enemy[1]
    open_to_armies = tuple(
        [at for at in board.corners_of[enemy[3]] if at not in guards and victims.count(at) < CORNER_CAPACITY]
    )
    army_away, from_base = steps_to(board, open_to_armies)
    unit_away, from_city = steps_to(board, tuple([at for at in open_to_armies if at not in victims]))
    marches, walks = [*map(army_away.__getitem__, armies)], [*map(unit_away.__getitem__, units)]
    if _enough(marches, [*walks, *map(from_city.__getitem__, own.sites)], tier):
        return True
    if not own.may_muster or len(armies) >= ARMIES:
        return False
    march = min(map(from_base.__getitem__, own.bases))
    return not (march and own.house_rules.army_rests) and _enough([*marches, march], walks, tier)


def _enough(marches: list[int], walks: list[int], tier: int) -> bool:
    """Whether pieces this far away can make the sieges, with one left over."""
    marches.sort()
    walks.sort()
    for armies in range(min(len(marches), tier + 1) + 1):
        units = max(0, STRENGTH * (tier - armies) + 1)
        if units <= len(walks) and sum(marches[:armies]) + sum(walks[:units]) <= STEPS:
            return True
    return False
