"""A simplified model of the game, in which a whole turn costs microseconds.

It has no founders and no full corners, and its units move only to be spent. `war_search` puts all that back for the
turn that is played and its reply.
"""

from functools import cached_property, lru_cache
from itertools import compress

from tablee.games.fondations.board import Board
from tablee.games.fondations.house_rules import HouseRules
from tablee.games.fondations.state_data import CAPITAL, CITADEL, CITY, TIER_PIECES, Position

# A clan's stance. One that is BARRED is at war, but has declared it and cannot muster in its next turn.
PEACE, BARRED, WAR = range(3)

# The corner of each army or each unit, sorted.
Corners = tuple[int, ...]
# Each city's site and tier, by site.
Stacks = tuple[tuple[int, int], ...]


class Territory:
    """A clan's cities and stance, and the distances that follow from them."""

    def __init__(self, board: Board, house_rules: HouseRules, stacks: Stacks, stance: int) -> None:
        self.board, self.house_rules, self.stacks, self.stance = board, house_rules, stacks, stance
        self.sites = tuple(site for site, _ in stacks)
        # The citadels and the capital.
        self.bases = tuple(site for site, tier in stacks if tier >= CITADEL)
        self.score = sum(tier for _, tier in stacks)
        self.tallest = max((tier for _, tier in stacks), default=0)
        self.may_muster = stance == WAR and bool(self.bases)
        if stacks:
            self.near = board.nearest(self.sites)
            self.near_base = board.nearest(self.bases) if self.bases else self.near

    @cached_property
    def toward_city(self) -> list[int]:
        return self._next_corners(self.near, self.near_base)

    @cached_property
    def toward_base(self) -> list[int]:
        return self._next_corners(self.near_base, self.near)

    @cached_property
    def gathering_steps(self) -> dict[int, int]:
        """For each corner of a city, the steps that bring it a newborn unit from every city."""
        board = self.board
        corners = {corner for site in self.sites for corner in board.corners_of[site]}
        return {at: sum(board.steps_to_site[site][at] for site in self.sites) for at in sorted(corners)}

    @cached_property
    def after_turn(self) -> "Territory":
        return self._with(self.stacks, WAR) if self.stance == BARRED else self

    @cached_property
    def besieged(self) -> dict[int, "Territory"]:
        """What is left after a siege of each city."""
        return {site: self._with(self._changed(site, -1), self.stance) for site in self.sites}

    def built(self, site: int, enemy: "Territory") -> "Territory":
        """With one more tier on the site."""
        stacks = self._changed(site, 1)
        if (site, CAPITAL) not in stacks:
            return self._with(stacks, PEACE)
        return self._with(stacks, BARRED if self.house_rules.declaration_of_war and enemy.stance == PEACE else WAR)

    def _changed(self, site: int, by: int) -> Stacks:
        tiers = dict(self.stacks)
        tiers[site] = tiers.get(site, 0) + by
        return tuple(sorted(stack for stack in tiers.items() if stack[1]))

    def _with(self, stacks: Stacks, stance: int) -> "Territory":
        return territory(self.board, self.house_rules, stacks, stance)

    def _next_corners(self, first: list[int], second: list[int]) -> list[int]:
        """For each corner, the next one on a shortest route by `first`. `second` settles ties."""
        ranks = list(zip(first, second, strict=True))
        return [min((at, *ends), key=ranks.__getitem__) for at, ends in enumerate(self.board.sides)]


territory = lru_cache(maxsize=4096)(Territory)


class Front:
    """Where a clan puts its new pieces and cities, given the enemy's."""

    def __init__(self, own: Territory, enemy: Territory) -> None:
        board, gathering = own.board, own.gathering_steps
        self.own, self.enemy = own, enemy
        # The corner where units gather: handy for every city, and near the enemy.
        self.rally = min(gathering, key=lambda at: 2 * gathering[at] + 3 * enemy.near[at])
        to_rally = board.corner_steps[self.rally].__getitem__
        self.births = tuple(min(board.corners_of[site], key=to_rally) for site in own.sites)
        corners = [corner for site in own.bases for corner in board.corners_of[site]]
        self.muster_corners = sorted(corners, key=enemy.near.__getitem__)

    @cached_property
    def buildings(self) -> list[tuple[int, Territory]]:
        """The likeliest sites to build on, each with what results: a new city, a citadel and the capital."""
        own, enemy, board = self.own, self.enemy, self.own.board

        def spread(site: int) -> int:
            return sum(map(board.site_steps[site].__getitem__, own.sites))

        free = {site for city in own.sites for site in board.neighbours[city]}.difference(own.sites, enemy.sites)
        cities = [site for site, tier in own.stacks if tier == CITY]
        choices = [
            sorted(free) if len(own.sites) < TIER_PIECES[CITY] else [],
            cities if len(own.bases) < TIER_PIECES[CITADEL] else [],
            list(own.bases),
        ]
        sites = [min(each, key=spread) for each in choices if each]
        return [(site, own.built(site, enemy)) for site in sites]


front = lru_cache(maxsize=4096)(Front)

# The armies, the units and the territory of the clan to play, then the other's.
WarPosition = tuple[Corners, Corners, Territory, Corners, Corners, Territory]


def war_position(position: Position, seat: int) -> WarPosition:
    def side(seat: int) -> tuple[Corners, Corners, Territory]:
        return corners(position.armies[seat]), corners(position.units[seat]), territory_of(position, seat)

    return *side(seat), *side(1 - seat)


def territory_of(position: Position, seat: int) -> Territory:
    stacks = tuple((site, position.tiers[seat][site]) for site in position.cities(seat))
    stance = BARRED if position.barred == seat else WAR if position.war[seat] else PEACE
    return territory(position.board, position.house_rules, stacks, stance)


def corners(counts: bytearray) -> Corners:
    return tuple(at for at in compress(range(len(counts)), counts) for _ in range(counts[at]))


def blocked_winner(node: WarPosition) -> int:
    """1 if the clan to play would win a blocked game, -1 if it would lose."""
    armies, units, own, enemy_armies, enemy_units, enemy = node
    lead = own.score - enemy.score or len(units) + len(armies) - len(enemy_units) - len(enemy_armies)
    return (lead > 0) - (lead < 0)
