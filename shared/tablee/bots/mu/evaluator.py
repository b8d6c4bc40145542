"""What a city is likely to score, part of the way through a game."""

from math import hypot, sqrt
from operator import add, attrgetter

from tablee.bots.mu.city_counts import (
    BUILT,
    FOOD,
    FORCE,
    INDEX_OF_PER,
    LINE_TYPES,
    NEED,
    POINTS,
    RALLY,
    STANDING,
    TYPE_DIGIT,
    VICTORY,
    Counts,
    building_key,
    city_counts,
    placement_counts,
    plus,
)
from tablee.bots.mu.clash_odds import RUIN_COST, PossibleClash, Strength, clash_odds, possible_clashes
from tablee.bots.mu.project_evaluator import OpenProjects, ProjectEvaluator, open_project, usual_count
from tablee.bots.mu.source_bitmasks import halves_at, halves_facing, halves_joined, halves_shown
from tablee.games.mu.actions import Token
from tablee.games.mu.cards import TYPES, Symbol
from tablee.games.mu.city_geometry import LINES
from tablee.games.mu.harvest import VICTORY_POINTS
from tablee.games.mu.player import Player
from tablee.games.mu.state import MuState

NO_SLOT = -1
_LINE_NUMBERS = range(len(LINES))
FOOD_PER_BUILDING = 1.2
# What a side is worth while it may still make a whole Source.
OPEN_SIDE_POINTS = 1.2
# The odds that a line ends as three of a type, by its Buildings and the sum of their types.
_LINE_ODDS = {
    (built, built * digit): odds for built, odds in enumerate((0.06, 0.1, 0.35, 1.0)) for digit in TYPE_DIGIT.values()
}


class Summary:
    """A player's position, cut down to what an `Evaluator` needs.

    `facing` holds the half-Sources that face each slot, and `open_sides` counts the sides that may still make a
    whole Source. `slot` is where the latest Building went, or NO_SLOT.
    """

    __slots__ = ("counts", "empty", "facing", "open_sides", "projects", "slot", "value", "value_without_clashes")

    def __init__(
        self, counts: Counts, projects: OpenProjects, empty: tuple[int, ...], facing: int, open_sides: int, slot: int
    ) -> None:
        self.counts, self.projects, self.empty = counts, projects, empty
        self.facing, self.open_sides, self.slot = facing, open_sides, slot
        self.value_without_clashes = self.value = 0.0


class Evaluator:
    """Values one seat's positions against its rivals', as they stand in a state."""

    def __init__(self, state: MuState, seat: int, player: Player | None = None) -> None:
        """`player` stands in for the seat's own, to try an action."""
        player = player or state.players[seat]
        self._cards, self._city = state.cards, player.city
        self.clashes = possible_clashes(state)
        self.marker_costs = [clash.marker_cost(player.city.markers) for clash in self.clashes]
        self._held_markers_cost = 0.35 * RUIN_COST * len(player.city.markers) if self.clashes else 0.0
        rivals = [_strengths(self.clashes, rival) for rival in state.players if rival.seat != seat]
        self._rivals = list(zip(*rivals, strict=True))
        # A Victory token won is also one that a rival goes without.
        self._victory_value = VICTORY_POINTS * (1 + 1 / len(rivals))
        self._line_values: dict[tuple[int, float, float, int, float], float] = {}
        later = len(state.clashes) - len(state.fought) - (state.phase == "window")
        self._project_evaluator = ProjectEvaluator(state.cards.projects, player, later)
        self._options: dict[tuple[Summary, str], list[Summary]] = {}
        projects, counts = self._project_evaluator.read(player)
        empty, faces = tuple(player.city.empty_slots()), halves_facing(player.city)
        faced = sum(halves_at(faces, slot).bit_count() for slot in empty)
        # A side between two empty slots is shared by both.
        open_sides = (4 * len(empty) + faced) // 2
        self._before_tokens = Summary(
            plus(city_counts(player.city), counts), projects, empty, faces, open_sides, NO_SLOT
        )
        self._tokens = player.tokens

    def current(self) -> Summary:
        """The seat's position, with its waiting tokens placed."""
        return self._with_tokens_placed(self._before_tokens.projects, self._before_tokens.counts, self._tokens)

    def with_token(self, token: Token) -> Summary:
        """The same, when this token is placed first."""
        start, rest = self._before_tokens, list(self._tokens)
        rest.remove(token.symbol)
        project = next(each for each in start.projects if each[0] == token.project)
        projects, gain = self._project_evaluator.place_token(start.projects, token.symbol, project, len(start.empty))
        return self._with_tokens_placed(projects, plus(start.counts, gain), tuple(rest))

    def options(self, start: Summary, card: str) -> list[Summary]:
        """The positions that playing a card can lead to, best first."""
        if known := self._options.get((start, card)):
            return known
        if card in self._cards.projects:
            projects = (*start.projects, open_project(self._cards.projects[card]))
            summary = Summary(start.counts, projects, start.empty, start.facing, start.open_sides, NO_SLOT)
            known = [self._evaluate(summary)]
        else:
            known = sorted(self._placements(start, card), key=attrgetter("value"), reverse=True)
        self._options[start, card] = known
        return known

    def strengths(self, summary: Summary) -> list[Strength]:
        counts, to_build = summary.counts, len(summary.empty)
        return [
            clash.strength(
                counts[FORCE + clash.line_number], counts[BUILT + clash.line_number], to_build, counts[RALLY]
            )
            for clash in self.clashes
        ]

    def _placements(self, start: Summary, card: str) -> list[Summary]:
        building, found = building_key(self._cards.buildings[card]), []
        joins, shows = halves_joined(building.halves), halves_shown(building.halves)
        for index, slot in enumerate(start.empty):
            faces = halves_at(start.facing, slot)
            built, tokens = placement_counts(building, slot, faces & joins, slot in self._city.damaged)
            empty = start.empty[:index] + start.empty[index + 1 :]
            projects, gain = self._project_evaluator.place_tokens(start.projects, tokens, len(empty))
            counts = tuple(map(add, map(add, start.counts, built), gain))
            summary = Summary(
                counts, projects, empty, start.facing | shows[slot], start.open_sides - faces.bit_count(), slot
            )
            found.append(self._evaluate(summary))
        return found

    def _with_tokens_placed(self, projects: OpenProjects, counts: Counts, tokens: tuple[Symbol, ...]) -> Summary:
        start = self._before_tokens
        projects, gain = self._project_evaluator.place_tokens(projects, tuple(sorted(tokens)), len(start.empty))
        return self._evaluate(
            Summary(plus(counts, gain), projects, start.empty, start.facing, start.open_sides, NO_SLOT)
        )

    def _evaluate(self, summary: Summary) -> Summary:
        counts, to_build = summary.counts, len(summary.empty)
        food = counts[FOOD] + FOOD_PER_BUILDING * to_build
        spare = food - counts[NEED] - to_build
        # Food is worth 1 below the need and 2 above it; the corner is rounded while Buildings are still to come.
        points = food + (spare + hypot(spare, sqrt(to_build))) / 2
        expected = self._project_evaluator.expected_points(summary.projects, to_build)
        points += counts[POINTS] + VICTORY_POINTS * counts[VICTORY] + expected.fixed - self._held_markers_cost
        points += OPEN_SIDE_POINTS * summary.open_sides
        for per, rate in expected.rates:
            points += rate * _final_count(per, counts, to_build)
        summary.value_without_clashes = points
        for line in _LINE_NUMBERS:
            key = line, counts[FORCE + line], counts[BUILT + line], to_build, counts[RALLY]
            line_value = self._line_values.get(key)
            if line_value is None:
                line_value = self._line_values[key] = self._line_value(*key)
            points += line_value
        summary.value = points
        return summary

    def _line_value(self, line: int, force: float, built: float, to_build: int, rally: float) -> float:
        total = 0.0
        for index, clash in enumerate(self.clashes):
            if clash.line_number == line:
                win, lose = clash_odds(clash.strength(force, built, to_build, rally), self._rivals[index])
                total += clash.odds * (self._victory_value * win - self.marker_costs[index] * lose)
        return total


def _strengths(clashes: list[PossibleClash], rival: Player) -> list[Strength]:
    slots = rival.city.slots
    to_build = slots.count(None)
    lines = {
        line: (rival.city.force(line), sum(slots[slot] is not None for slot in LINES[line]))
        for line in {clash.line for clash in clashes}
    }
    return [clash.strength(*lines[clash.line], to_build, rival.rally) for clash in clashes]


def _final_count(per: str, counts: Counts, to_build: int) -> float:
    """What a `score` effect is likely to count in the end."""
    if per == "line":
        return sum(
            _LINE_ODDS.get((int(counts[BUILT + line]), int(counts[LINE_TYPES + line])), 0) for line in _LINE_NUMBERS
        )
    if per == "type":
        return len(TYPES) - [counts[STANDING[kind]] for kind in TYPES].count(0) * 0.78**to_build
    return counts[INDEX_OF_PER[per]] + usual_count(per) * to_build / 9
