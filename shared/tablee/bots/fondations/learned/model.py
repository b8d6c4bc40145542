"""The model that `master` searches. Beside what `war_model` has, it knows founders, full corners and the late start."""

from functools import cached_property, lru_cache

from tablee.bots.fondations.war_model import PEACE, Corners, Territory, corners, territory_of
from tablee.games.fondations.state import STEPS, FondationsState
from tablee.games.fondations.state_data import CITADEL, CITY, CORNER_CAPACITY, TIER_PIECES, UNITS

# The armies, the units, the cities, the founder's site, the saved steps, and the turns to wait before building.
# A clan at peace saves the steps that it does not use, and so need not say yet which building it has prepared.
Clan = tuple[Corners, Corners, Territory, int, int, int]
# The clan to play, then the other.
Node = tuple[Clan, Clan]

# How many sites are considered for a new city.
FOUNDING_SITES = 3


def node_of(state: FondationsState) -> Node:
    """The state must be at the start of a turn."""
    return clan_of(state, state.player), clan_of(state, 1 - state.player)


def clan_of(state: FondationsState, seat: int) -> Clan:
    position, founder = state.position, state.position.founders[seat]
    assert founder is not None
    armies, units = corners(position.armies[seat]), corners(position.units[seat])
    return armies, units, territory_of(position, seat), founder, 0, state.building_wait(seat)


def blocked_winner(node: Node) -> int:
    """1 if the clan to play would win a blocked game, -1 if it would lose."""
    own, enemy = node
    lead = own[2].score - enemy[2].score or len(own[0]) + len(own[1]) - len(enemy[0]) - len(enemy[1])
    return (lead > 0) - (lead < 0)


class Layout:
    """Where a clan puts its new pieces, its buildings and its founder, given both clans' cities."""

    def __init__(self, own: Territory, enemy: Territory) -> None:
        self.own, self.enemy, self.board = own, enemy, own.board
        gathering = own.gathering_steps
        # The corner where units gather. Before the war, only building counts.
        pull = 1 if own.stance == enemy.stance == PEACE else 12
        self.rally = min(gathering, key=lambda at: 8 * gathering[at] + pull * enemy.near[at])

    @cached_property
    def birth_corners(self) -> list[list[int]]:
        """Each city's corners, the nearest to the rally first."""
        to_rally = self.board.corner_steps[self.rally].__getitem__
        return [sorted(self.board.corners_of[site], key=to_rally) for site in self.own.sites]

    @cached_property
    def muster_corners(self) -> list[int]:
        """The nearest to the enemy's cities first."""
        found = {corner for site in self.own.bases for corner in self.board.corners_of[site]}
        return sorted(found, key=lambda at: (self.enemy.near[at], self.enemy.near_base[at]))

    @cached_property
    def buildings(self) -> list[tuple[int, Territory]]:
        """The likeliest sites to build on, each with what results."""
        own, enemy, board = self.own, self.enemy, self.board

        def spread(site: int) -> int:
            return sum(map(board.site_steps[site].__getitem__, own.sites))

        def gap(site: int) -> int:
            return sum(map(board.gaps[site].__getitem__, enemy.sites))

        def near_and_far(sites: list[int]) -> list[int]:
            """Of the handiest sites, the nearest to the enemy and the farthest."""
            ranked = sorted(sorted(sites, key=spread)[:FOUNDING_SITES], key=gap)
            return list(dict.fromkeys(ranked[:1] + ranked[-1:]))

        sites = near_and_far(list(own.bases))
        if len(own.bases) < TIER_PIECES[CITADEL]:
            sites += near_and_far([site for site, tier in own.stacks if tier == CITY])
        if len(own.sites) < TIER_PIECES[CITY]:
            free = {site for city in own.sites for site in board.neighbours[city]}.difference(own.sites, enemy.sites)
            sites += sorted(free, key=lambda site: (spread(site), -len(board.neighbours[site]), site))[:FOUNDING_SITES]
        return [(site, own.built(site, enemy)) for site in sites]

    def bear(self, units: Corners, cities: range | list[int]) -> Corners:
        """The units after these cities, given by their order, have borne."""
        after = list(units)
        for city in cities[: UNITS - len(units)]:
            for corner in self.birth_corners[city]:
                if after.count(corner) < CORNER_CAPACITY:
                    after.append(corner)
                    break
        return tuple(sorted(after))


layout = lru_cache(maxsize=4096)(Layout)


@lru_cache(maxsize=8192)
def shelters(own: Territory, enemy: Territory, founder: int) -> tuple[int, ...]:
    """For each number of steps, the safest site in reach: the tallest, then the farthest from the enemy."""
    board, tiers = own.board, dict(own.stacks)
    walks = board.site_steps[founder]

    def safety(site: int) -> tuple[int, int, int]:
        tier = tiers.get(site, 0)
        return tier, 0 if tier > CITY else min(board.gaps[site][other] for other in enemy.sites), -walks[site]

    ranked = sorted((founder, *own.sites), key=safety, reverse=True)
    return tuple(next(site for site in ranked if walks[site] <= steps) for steps in range(STEPS + 1))
