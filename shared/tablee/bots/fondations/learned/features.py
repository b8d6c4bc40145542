"""What the network is told of a position: small whole numbers, in groups that are each worked out once and cached."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from tablee.bots.fondations.learned.gathering import bring_four
from tablee.bots.fondations.learned.model import Node, blocked_winner
from tablee.bots.fondations.learned.slaying import may_slay
from tablee.bots.fondations.war_model import BARRED, PEACE, Corners, Territory
from tablee.games.fondations.board import Board
from tablee.games.fondations.ending import QUIET_TURNS, TURNS
from tablee.games.fondations.state import STEPS, FondationsState
from tablee.games.fondations.state_data import ARMIES, CAPITAL, CITADEL, CITY, CORNER_CAPACITY, STRENGTH

Group = Sequence[int]
# Beyond this many steps, nothing is worse for being further.
_FAR = 10


def _cities(own: Territory) -> dict[str, int]:
    """A base is a citadel or the capital."""
    board, cities, bases, peace = own.board, len(own.sites), len(own.bases), own.stance == PEACE
    sharing = [sum(not board.steps_to_site[site][at] for site in own.sites) for at in own.gathering_steps]
    # How many cities there are at each corner that four sites share.
    inland = [count for at, count in zip(own.gathering_steps, sharing, strict=True) if _sites_at(board)[at] == 4]
    room = {site for city in own.sites for site in board.neighbours[city]}.difference(own.sites)
    return {
        **{f"cities_{least}": cities >= least for least in range(2, 7)},
        **{f"bases_{least}": bases >= least for least in range(1, 4)},
        "capital": own.tallest == CAPITAL,
        "last_tier": own.score == 1,
        "peace": peace,
        "barred": own.stance == BARRED,
        "musters": not peace and bases > 0,
        "cities_at_peace": cities * peace,
        "bases_at_peace": bases * peace,
        "cities_without_base": cities * (not peace and not bases),
        "spread": min(_FAR, *own.gathering_steps.values()),
        "cities_on_one_corner": max(sharing),
        "square_begun": max(inland, default=0) * peace,
        "squares": min(4, len(inland)) * (peace and cities < 3),
        "room": min(4, len(room)) * peace,
    }


@lru_cache(maxsize=32)
def _sites_at(board: Board) -> list[int]:
    return [sum(corner in square for square in board.corners_of) for corner in range(len(board.corners))]


@lru_cache(maxsize=4096)
def _site_gaps(land: Territory) -> tuple[list[int], list[int], bytes]:
    """From each site to the nearest city and to the nearest base, and the group of the cities."""
    gaps, far = land.board.gaps, [_FAR] * len(land.board.sites)
    to_city = list(map(min, far, *(gaps[site] for site in land.sites)))
    to_base = list(map(min, far, *(gaps[site] for site in land.bases))) if land.bases else far
    return to_city, to_base, bytes(_cities(land).values())


class _Reach(NamedTuple):
    """How a clan's cities lie to the enemy's."""

    base_touches_city: bool
    base_near_city: bool
    base_reaches_city: bool
    base_touches_base: bool
    base_near_base: bool
    base_reaches_base: bool
    base_far_from_base: bool
    tiers_touched_by_bases: int
    cities_touching: int
    cities_near: int
    city_gap: int
    cities_touching_base: int
    cities_near_base: int
    rear_city_gap: int
    rear_base_gap: int
    cities_before_war: int
    bases_before_war: int
    cities_under_attack: int
    bases_under_attack: int


@lru_cache(maxsize=8192)
def _reach(own: Territory, enemy: Territory) -> tuple[bytes, bytes, int, int]:
    """The groups of the cities and of their reach, and the steps from a muster to an enemy city and to a base."""
    (to_city, to_base, _), (_, to_own_base, cities) = _site_gaps(enemy), _site_gaps(own)
    gaps, base_gaps = [*map(to_city.__getitem__, own.sites)], [*map(to_base.__getitem__, own.sites)]
    from_bases = [*map(to_city.__getitem__, own.bases)] or [_FAR]
    city, base = min(from_bases), min(map(to_base.__getitem__, own.bases), default=_FAR)
    before_war, attacked = own.stance == enemy.stance == PEACE, own.stance == PEACE != enemy.stance
    reach = _Reach(
        city == 0,
        city <= 2,
        city <= STEPS,
        base == 0,
        base <= 2,
        base <= STEPS,
        base > 2 * STEPS and bool(own.bases and enemy.bases),
        sum(tier for site, tier in enemy.stacks if not to_own_base[site]),
        gaps.count(0),
        gaps.count(1),
        min(gaps),
        base_gaps.count(0),
        base_gaps.count(1),
        min(6, max(gaps)),
        min(6, max(from_bases)) if own.bases else 0,
        len(own.sites) * before_war,
        len(own.bases) * before_war,
        len(own.sites) * attacked,
        len(own.bases) * attacked,
    )
    return cities, bytes(reach), city, base


class _Armies(NamedTuple):
    armies: int
    any_army: bool
    two_armies: bool
    march: int
    armies_in_reach: int
    armies_near: int
    armies_at_city: int
    armies_in_reach_of_base: int
    armies_near_base: int
    armies_at_base: int
    armies_at_peace: int
    armies_against_peace: int


@lru_cache(maxsize=16384)
def _armies(armies: Corners, peace: bool, enemy: Territory) -> tuple[bytes, list[int], list[int], int, int]:
    """The group, each army's steps to a city and to a base, and as bits where the armies stand and can go."""
    to_city = sorted(map(enemy.near.__getitem__, armies))
    to_base = sorted(map(enemy.near_base.__getitem__, armies)) if enemy.bases else []
    group = _Armies(
        len(armies),
        len(armies) > 0,
        len(armies) > 1,
        sum(min(steps, _FAR) for steps in to_city),
        sum(steps <= STEPS for steps in to_city),
        sum(steps <= 2 for steps in to_city),
        to_city.count(0),
        sum(steps <= STEPS for steps in to_base),
        sum(steps <= 2 for steps in to_base),
        to_base.count(0),
        len(armies) * peace,
        len(armies) * (enemy.stance == PEACE),
    )
    held = reached = 0
    for at in armies:
        held, reached = held | 1 << at, reached | _within_a_turn(enemy.board)[at]
    return bytes(group), to_city, to_base, held, reached


@lru_cache(maxsize=32)
def _within_a_turn(board: Board) -> list[int]:
    return [sum(1 << to for to, steps in enumerate(row) if steps <= STEPS) for row in board.corner_steps]


class _Units(NamedTuple):
    units: int
    units_at_peace: int
    units_beyond_four: int
    four_with_births: bool
    four_standing: bool
    eight_with_births: bool
    may_gather_four: bool
    may_gather_four_standing: bool
    units_at_city: int
    units_near_city: int
    turns_to_war: int
    turns_to_war_under_attack: int
    war_next_turn: bool
    builds_twice: bool


@lru_cache(maxsize=32768)
def _units(units: Corners, own: Territory, enemy: Territory) -> tuple[bytes, list[int], int]:
    """The group; the steps of a siege of a city and of a base, with births and then without; and the open stacks."""
    count, cities, peace = len(units), len(own.sites), own.stance == PEACE
    to_city, to_base, _ = _site_gaps(enemy)
    walks = sorted(map(enemy.near.__getitem__, units))
    sieges = [_FAR] * 4
    if not peace and count + cities >= STRENGTH:
        sieges[0] = _four([*walks, *map(to_city.__getitem__, own.sites)])
        sieges[2] = _four(walks)
        if enemy.bases and sieges[0] <= STEPS:
            to_bases = [*map(enemy.near_base.__getitem__, units)]
            sieges[1], sieges[3] = _four([*to_bases, *map(to_base.__getitem__, own.sites)]), _four(to_bases)
    gathers, gathers_standing, stacks = _stacking(units, own)
    upgrades = CAPITAL - own.tallest
    delay = max(upgrades, -((count - STRENGTH * upgrades) // cities)) if peace else 0
    group = _Units(
        count,
        count * peace,
        max(0, count - STRENGTH),
        count + cities >= STRENGTH,
        count >= STRENGTH,
        count + cities >= 2 * STRENGTH,
        gathers,
        gathers_standing,
        walks.count(0),
        walks.count(1),
        delay,
        delay * (enemy.stance != PEACE),
        delay == 1,
        peace and count + cities >= STRENGTH and count + 2 * cities >= 2 * STRENGTH,
    )
    return bytes(group), sieges, stacks


def _four(walks: list[int]) -> int:
    return sum(sorted(walks)[:STRENGTH]) if len(walks) >= STRENGTH else _FAR


@lru_cache(maxsize=16384)
def _stacking(units: Corners, own: Territory) -> tuple[bool, bool, int]:
    """Whether an army can be recruited, with births and without; and as bits, the groups that an army could raid."""
    hub = min(own.gathering_steps, key=own.gathering_steps.__getitem__)
    goal = (max((hub, *units), key=units.count),)
    stacks = sum(1 << at for at in set(units) if 1 < units.count(at) < CORNER_CAPACITY)
    born, standing = bring_four(own.board, goal, units, own.sites), bring_four(own.board, goal, units, ())
    return born.steps <= STEPS, standing.steps <= STEPS, stacks


class _Sieges(NamedTuple):
    """About what a clan could do to the enemy's cities in its next turn."""

    sieges: int
    any_siege: bool
    base_sieges: int
    sieges_while_mustering: int
    disarms: bool
    conquers: bool


@lru_cache(maxsize=16384)
def _forces(
    armies: Corners, units: Corners, own: Territory, enemy: Territory
) -> tuple[tuple[bytes, ...], bytes, int, int, int]:
    """A clan's lasting groups, its sieges, and as bits its armies, their reach and its open stacks."""
    cities, reach, muster_to_city, muster_to_base = _reach(own, enemy)
    army_group, to_city, to_base, held, reached = _armies(armies, own.stance == PEACE, enemy)
    unit_group, walks, stacks = _units(units, own, enemy)
    if own.stance == PEACE:
        return (cities, reach, army_group, unit_group), _NO_SIEGES, held, 0, stacks
    sieges, on_bases, mustering = _affordable([*to_city, walks[0]]), _affordable([*to_base, walks[1]]), 0
    if own.may_muster and len(armies) < ARMIES:
        if own.house_rules.army_rests:
            muster_to_city, muster_to_base = muster_to_city and _FAR, muster_to_base and _FAR
        mustering = _affordable([*to_city, walks[2], muster_to_city])
        sieges, on_bases = max(sieges, mustering), max(on_bases, _affordable([*to_base, walks[3], muster_to_base]))
    disarms = 0 < enemy.score - len(enemy.sites) <= on_bases
    group = bytes((sieges, sieges > 0, on_bases, mustering, disarms, sieges >= enemy.score))
    return (cities, reach, army_group, unit_group), group, held, reached, stacks


_NO_SIEGES = bytes(len(_Sieges._fields))


def _affordable(marches: list[int]) -> int:
    marches.sort()
    steps = 0
    for count, march in enumerate(marches):
        steps += march
        if steps > STEPS:
            return count
    return len(marches)


class _Founder(NamedTuple):
    founder_in_the_open: bool
    founder_on_city: bool
    founder_on_citadel: bool
    steps_to_shelter: int
    founder_gap: int
    turns_to_wait: int


@lru_cache(maxsize=8192)
def _founder(founder: int, wait: int, own: Territory, enemy: Territory) -> tuple[bytes, int]:
    """The group, and the height of the stack under the founder. Before the war its place does not count."""
    tier = dict(own.stacks).get(founder, 0)
    if own.stance == enemy.stance == PEACE:
        return bytes(_Founder(False, False, False, 0, 0, wait)), tier
    walk = min(own.board.site_steps[founder][site] for site, height in own.stacks if height == own.tallest)
    gap = min(STEPS, _site_gaps(enemy)[0][founder]) if tier <= CITY else 0
    return bytes(_Founder(tier == 0, tier == CITY, tier == CITADEL, min(walk, STEPS + 1), gap, wait)), tier


_CONTACT = ("to_play", "slays", "trades", "raids", "would_slay", "would_trade", "would_raid", "leads", "trails")
_RULES = ("army_rests", "declaration_of_war")
_BLOCKING = ("leads_when_quiet", "trails_when_quiet", "leads_on_repeat", "trails_on_repeat")
NO_BLOCKING = (0,) * len(_BLOCKING)
# Where `groups` says whether the clan to play can slay.
CONTACT, SLAYS = 12, _CONTACT.index("slays")


def groups(node: Node, blocking: Group = NO_BLOCKING) -> tuple[Group, ...]:
    """Those of the clan to play, those of the other, and those of the turn. Both clans must have a city."""
    clan, other = node
    armies, units, own, founder, _, wait = clan
    enemy_armies, enemy_units, enemy, enemy_founder, _, enemy_wait = other
    ours, our_sieges, our_armies, our_reach, our_stacks = _forces(armies, units, own, enemy)
    theirs, their_sieges, their_armies, their_reach, their_stacks = _forces(enemy_armies, enemy_units, enemy, own)
    our_founder, our_tier = _founder(founder, wait, own, enemy)
    their_founder, their_tier = _founder(enemy_founder, enemy_wait, enemy, own)
    lead = own.score - enemy.score or len(units) - len(enemy_units)
    contact = (
        True,
        our_sieges[0] >= their_tier and may_slay(clan, other, their_tier),
        (our_reach & their_armies).bit_count(),
        our_reach & their_stacks > 0,
        their_sieges[0] >= our_tier and may_slay(other, clan, our_tier),
        (their_reach & our_armies).bit_count(),
        their_reach & our_stacks > 0,
        lead > 0,
        lead < 0,
        own.house_rules.army_rests,
        own.house_rules.declaration_of_war,
    )
    return *ours, our_founder, *theirs, their_founder, our_sieges, their_sieges, contact, blocking


def blocking(state: FondationsState, node: Node) -> Group:
    """How near the game is to being blocked, in fifths of the way, and for whom."""
    lead = blocked_winner(node)
    near = max(state.quiet_turns, state.turn - TURNS + QUIET_TURNS) * 5 // QUIET_TURNS
    return near * (lead > 0), near * (lead < 0), state.repeats > 1 and lead > 0, state.repeats > 1 and lead < 0


_CITIES = (
    *(f"cities_{least}" for least in range(2, 7)),
    *(f"bases_{least}" for least in range(1, 4)),
    *("capital", "last_tier", "peace", "barred", "musters", "cities_at_peace", "bases_at_peace", "cities_without_base"),
    *("spread", "cities_on_one_corner", "square_begun", "squares", "room"),
)
_OF_CLAN = (_CITIES, _Reach._fields, _Armies._fields, _Units._fields, _Founder._fields)
_NAMES_BY_GROUP = (
    *_OF_CLAN,
    *([f"enemy_{name}" for name in names] for names in _OF_CLAN),
    _Sieges._fields,
    [f"enemy_{name}" for name in _Sieges._fields],
    _CONTACT + _RULES,
    _BLOCKING,
)
NAMES = tuple(name for names in _NAMES_BY_GROUP for name in names)


def _starts() -> list[tuple[int, int | None]]:
    starts, clan = [NAMES.index(names[0]) for names in _NAMES_BY_GROUP], len(_OF_CLAN)
    swapped = [*starts[clan : 2 * clan], *starts[:clan], *[None] * (len(starts) - 2 * clan)]
    return list(zip(starts, swapped, strict=True))


# Where each group stands in the row of the clan to play, and in the other's, which lacks the groups of the turn.
STARTS = _starts()


def rows(of_node: Sequence[Group]) -> list[list[int]]:
    """The features of the clan to play, then the other's."""
    found = [[0] * len(NAMES), [0] * len(NAMES)]
    for group, starts in zip(of_node, STARTS, strict=True):
        for row, start in zip(found, starts, strict=True):
            if start is not None:
                row[start : start + len(group)] = group
    return found
