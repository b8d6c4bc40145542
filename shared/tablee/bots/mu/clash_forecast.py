"""What the Clashes still to come are worth to one city, line by line."""

from collections.abc import Sequence
from functools import cache, lru_cache
from math import exp, sqrt
from typing import NamedTuple

from tablee.bots.mu.clash_odds import PossibleClash
from tablee.bots.mu.open_slots import Prospect
from tablee.games.mu.city import City
from tablee.games.mu.city_geometry import LINES, LINES_THROUGH
from tablee.games.mu.harvest import VICTORY_POINTS

# A line's state is one number: its Force, the city's rally, and a packed `Prospect`.
ONE_RALLY, ONE_FORCE = 1 << 12, 1 << 26
LINE_NUMBERS = range(len(LINES))
# The Force that a line gains for each slot filled and for each Force half that waits, if its Clash is face up or not.
_GAINS = {True: (1.3, 0.4), False: (1.1, 0.4)}
_SPREAD = 0.65
_USUAL_RUIN_COST = 1.3


class Odds(NamedTuple):
    win: float
    win_alone: float
    lose: float


class ClashForecast:
    def __init__(
        self, clashes: Sequence[PossibleClash], city: City, players: int, per_victory: float, per_ruin: float
    ) -> None:
        """The last two are what the player's Projects add for each."""
        self._on_line = [[clash for clash in clashes if clash.line_number == line] for line in LINE_NUMBERS]
        self.victory_points = VICTORY_POINTS + per_victory
        self._marker_costs, self.held_markers_cost = _marker_costs(clashes, city, players, per_ruin)
        # Both take a line's number, its state, and its state in each rival's city.
        self.points = cache(self._points)
        self.advantage = cache(self._advantage)

    def _points(self, line: int, own: int, rivals: tuple[int, ...]) -> float:
        total = 0.0
        for clash in self._on_line[line]:
            win, _, lose = line_odds(clash, own, rivals)
            total += clash.odds * (self.victory_points * win - self._marker_costs[line] * lose)
        return total

    def _advantage(self, line: int, own: int, rivals: tuple[int, ...]) -> float:
        """The points, and what they take from the average rival."""
        total, cost = 0.0, self._marker_costs[line]
        for clash in self._on_line[line]:
            win, alone, lose = line_odds(clash, own, rivals)
            denied = (VICTORY_POINTS + 0.5 * (len(rivals) == 1)) * alone / len(rivals)
            total += clash.odds * (self.victory_points * win - cost * lose + denied)
        return total


def line_odds(clash: PossibleClash, own: int, rivals: tuple[int, ...]) -> Odds:
    kind = clash.empty, clash.is_next, clash.odds == 1
    force, variance = _strength(own, kind)
    win = alone = lose = level = 1.0
    for rival in rivals:
        rival_force, rival_variance = _strength(rival, kind)
        ahead, behind = _not_behind(force - rival_force, variance + rival_variance)
        win *= ahead
        alone *= 1 - behind
        lose *= behind
        level *= ahead + behind - 1
    return Odds(win, alone, lose - level)


def force_of(state: int, with_rally: bool) -> int:
    return state // ONE_FORCE + with_rally * (state % ONE_FORCE // ONE_RALLY)


@lru_cache(maxsize=16384)
def _strength(state: int, kind: tuple[int, bool, bool]) -> tuple[float, float]:
    """A line's likely Force at a Clash, and how much is still to be built in it by then."""
    empty_then, is_next, face_up = kind
    to_build, empty, halves = Prospect.unpack(state)
    filled = max(0, to_build - empty_then) / to_build if to_build else 0.0
    for_slot, for_half = _GAINS[face_up]
    return force_of(state, is_next) + filled * (for_slot * empty + for_half * halves), filled * (empty + halves / 8)


@lru_cache(maxsize=16384)
def _not_behind(lead: float, variance: float) -> tuple[float, float]:
    """The chance of at least a tie, for each side."""
    spread = 0.05 + _SPREAD * sqrt(variance)
    return 1 / (1 + exp(min(50, -(lead + 0.5) / spread))), 1 / (1 + exp(min(50, (lead - 0.5) / spread)))


def _marker_costs(
    clashes: Sequence[PossibleClash], city: City, players: int, per_ruin: float
) -> tuple[list[float], float]:
    """What a new Damage marker costs on each line, and what those held cost: the ruins that they may come to make."""
    fought = dict.fromkeys(LINES, 0.0)
    for clash in clashes:
        fought[clash.line] += clash.odds
    costs, odds = dict.fromkeys(LINES, 0.0), dict.fromkeys(LINES, 0.0)
    for card, lines in zip(city.slots, LINES_THROUGH, strict=True):
        cost = _USUAL_RUIN_COST
        if card is not None:
            # A ruin no longer eats, and no longer fights.
            cost = card.symbols.get("faith", 0) + 1.9 * card.symbols.get("food", 0) - 0.9
            cost += 0.25 * card.symbols.get("force", 0)
        for line, other in (lines, lines[::-1]):
            marked = 0.8 if other in city.markers else 0.5 * fought[other] / players
            costs[line] += marked * (cost - per_ruin)
            odds[line] += marked
    # One marker makes at most one ruin.
    return [costs[line] / max(1, odds[line]) for line in LINES], 0.5 * sum(costs[line] for line in city.markers)
