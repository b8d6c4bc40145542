"""What stands on the board, and what the rules ask of it."""

from collections.abc import Iterator
from itertools import compress
from typing import Self

from tablee.games.fondations.board import SITES, Board, reachable
from tablee.games.fondations.house_rules import NO_HOUSE_RULES, HouseRules
from tablee.games.fondations.json_types import Piece, Troop

UNITS = 24
ARMIES = 5
CITY, CITADEL, CAPITAL = 1, 2, 3
# How many pieces of each tier a clan owns.
TIER_PIECES = {CITY: 6, CITADEL: 3, CAPITAL: 1}
# The most pieces on a corner, both clans together.
CORNER_CAPACITY = 4
# An army, a tier and a siege are each worth this many units.
STRENGTH = 4
TROOP_STRENGTH: dict[Troop, int] = {"unit": 1, "army": STRENGTH}

_SITES = tuple(range(SITES))
# A table for `translate`, which turns each count of pieces into whether it is above one.
_IS_SEVERAL = bytes(count > 1 for count in range(256))

# Units, then armies.
Troops = tuple[int, int]


def fight(attacker: Troops, defender: Troops) -> tuple[Troops, Troops]:
    """What an attack leaves of each side."""
    (units, armies), (enemy_units, enemy_armies) = attacker, defender
    if armies > enemy_armies:
        return (units, armies - enemy_armies), (0, 0)
    if armies < enemy_armies:
        return (0, 0), (enemy_units, enemy_armies - armies)
    fallen = min(units, enemy_units)
    return (units - fallen, 0), (enemy_units - fallen, 0)


class Position:
    """Each list is by seat. Troops are counted by corner, and tiers by site."""

    __slots__ = (
        "armies",
        "barred",
        "board",
        "founders",
        "house_rules",
        "occupancy",
        "resting",
        "tiers",
        "units",
        "war",
    )

    def __init__(self, board: Board, house_rules: HouseRules = NO_HOUSE_RULES) -> None:
        corners, sites = len(board.corners), len(board.sites)
        self.board = board
        self.units = [bytearray(corners), bytearray(corners)]
        self.armies = [bytearray(corners), bytearray(corners)]
        # All the pieces on each corner.
        self.occupancy = bytearray(corners)
        self.tiers = [bytearray(sites), bytearray(sites)]
        self.founders: list[int | None] = [None, None]
        self.war = [False, False]
        self.house_rules = house_rules
        # The seat whose next muster is barred by its declaration of war.
        self.barred: int | None = None
        # The corner of the army that was mustered in this turn, if it must rest.
        self.resting: int | None = None

    def copy(self) -> Self:
        copy = object.__new__(type(self))
        copy.board = self.board
        copy.units = [self.units[0][:], self.units[1][:]]
        copy.armies = [self.armies[0][:], self.armies[1][:]]
        copy.occupancy = self.occupancy[:]
        copy.tiers = [self.tiers[0][:], self.tiers[1][:]]
        copy.founders = self.founders[:]
        copy.war = self.war[:]
        copy.house_rules, copy.barred, copy.resting = self.house_rules, self.barred, self.resting
        return copy

    def key(self, player: int) -> bytes:
        """Equal for the same position with the same seat to play. House rules do not change what a repetition is."""
        first, second = self.founders
        rest = bytes((player, SITES if first is None else first, SITES if second is None else second, *self.war))
        return b"".join((*self.units, *self.armies, *self.tiers, rest))

    def add(self, seat: int, piece: Troop, corner: int, count: int = 1) -> None:
        (self.units if piece == "unit" else self.armies)[seat][corner] += count
        self.occupancy[corner] += count

    def step(self, seat: int, piece: Troop, start: int, to: int) -> None:
        counts, occupancy = (self.units if piece == "unit" else self.armies)[seat], self.occupancy
        counts[start] -= 1
        occupancy[start] -= 1
        counts[to] += 1
        occupancy[to] += 1

    def has_space(self, site: int) -> bool:
        """Whether one more piece fits on some corner of the site."""
        occupancy, (a, b, c, d) = self.occupancy, self.board.corners_of[site]
        return occupancy[a] + occupancy[b] + occupancy[c] + occupancy[d] < 4 * CORNER_CAPACITY

    def troops(self, seat: int, corner: int) -> Troops:
        return self.units[seat][corner], self.armies[seat][corner]

    def set_troops(self, seat: int, corner: int, troops: Troops) -> None:
        self.occupancy[corner] += sum(troops) - sum(self.troops(seat, corner))
        self.units[seat][corner], self.armies[seat][corner] = troops

    def cities(self, seat: int) -> list[int]:
        return list(compress(_SITES, self.tiers[seat]))

    def muster_sites(self, seat: int) -> list[int]:
        """The seat's citadels and its capital."""
        tiers = self.tiers[seat]
        return [site for site in self.cities(seat) if tiers[site] >= CITADEL]

    def may_muster(self, seat: int) -> bool:
        """Whether the seat could open its next turn with a muster, given a citadel with space."""
        return self.war[seat] and self.barred != seat and self.army_stock(seat) > 0

    def mobile_armies(self, seat: int) -> bytearray:
        """By corner, the armies that may step, for the seat whose turn it is."""
        if self.resting is None:
            return self.armies[seat]
        armies = self.armies[seat][:]
        armies[self.resting] -= 1
        return armies

    def open_births(self, city: int) -> dict[int, str]:
        """The city's corners that have space, each with the action that bears a unit there."""
        occupancy = self.occupancy
        return {at: action for at, action in self.board.birth_actions[city] if occupancy[at] < CORNER_CAPACITY}

    def has_army(self, seat: int) -> bool:
        armies = self.armies[seat]
        return armies.count(0) < len(armies)

    def corners_with_several_pieces(self) -> Iterator[int]:
        # `translate` tests every corner in one call, in about half the time of a loop.
        return compress(range(len(self.occupancy)), self.occupancy.translate(_IS_SEVERAL))

    def score(self, seat: int) -> int:
        return sum(self.tiers[seat])

    def pieces(self, seat: int) -> int:
        return sum(self.units[seat]) + sum(self.armies[seat])

    def unit_stock(self, seat: int) -> int:
        return UNITS - sum(self.units[seat])

    def army_stock(self, seat: int) -> int:
        return ARMIES - sum(self.armies[seat])

    def tier_stock(self, seat: int, tier: int) -> int:
        """A stack holds one piece of each tier up to its own."""
        stacks = self.tiers[seat]
        used = stacks.count(CAPITAL)
        if tier <= CITADEL:
            used += stacks.count(CITADEL)
        if tier == CITY:
            used += stacks.count(CITY)
        return TIER_PIECES[tier] - used

    def may_build(self, seat: int, site: int) -> bool:
        """Whether the site could gain a tier, once the units and the founder are there."""
        tier = self.tiers[seat][site]
        if self.war[seat] or self.tiers[1 - seat][site] or tier == CAPITAL:
            return False
        return self.tier_stock(seat, tier + 1) > 0

    def free_corners(self, seat: int, site: int) -> list[int]:
        """The corners of a site where the seat has a piece and the enemy has none."""
        occupancy, units, armies = self.occupancy, self.units[seat], self.armies[seat]
        return [
            corner for corner in self.board.corners_of[site] if 0 < occupancy[corner] == units[corner] + armies[corner]
        ]

    def founder_may_enter(self, seat: int, site: int) -> bool:
        return not self.tiers[1 - seat][site] and site != self.founders[1 - seat]

    def routes(self, seat: int, piece: Piece, start: int, steps: int) -> dict[int, list[str]]:
        """Every place that a piece can reach, with the step actions of a shortest route there."""
        board = self.board
        if piece == "army" and start == self.resting and not self.mobile_armies(seat)[start]:
            return {}
        if piece == "founder":
            previous = reachable(board.neighbours, start, steps, lambda to: self.founder_may_enter(seat, to))
        else:
            previous = reachable(board.sides, start, steps, lambda to: self.occupancy[to] < CORNER_CAPACITY)
        actions = board.step_action_to[piece]
        found: dict[int, list[str]] = {start: []}
        for there, here in previous.items():
            if there != start:
                found[there] = [*found[here], actions[here][there]]
        del found[start]
        return found
