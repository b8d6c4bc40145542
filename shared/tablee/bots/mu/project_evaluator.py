"""What a player's Projects are likely to score, and where tokens should go."""

from collections.abc import Mapping
from functools import lru_cache
from math import exp

from msgspec import Struct

from tablee.bots.mu.city_counts import (
    FOOD,
    NO_COUNTS,
    POINTS,
    PROJECT,
    RALLY,
    VICTORY,
    Change,
    Counts,
    counts_of,
    harvest_changes,
    plus,
)
from tablee.games.mu.cards import SYMBOLS, Effect, Project, ProjectSlot, Symbol
from tablee.games.mu.harvest import VICTORY_POINTS
from tablee.games.mu.player import Player

TOKENS_PER_BUILDING = 2.2
# The share of the tokens to come that a player can make of one symbol, by trying.
FORCE_SHARE = 0.48
FAITH_SHARE = 0.48
FOOD_SHARE = 0.2
MIX_SPREAD = 0.6
FOOD_POINTS = 1.6
# What a `score` effect will count by the end, in an average city.
_USUAL_COUNT = {
    "type": 4.0, "victory": 1.5, "ruin": 0.4, "project": 4.3, "line": 0.4,
    "force_source": 7.5, "faith_source": 7.5, "food_source": 2.8,
}  # fmt: skip
_USUAL_OF_TYPE = 2.0
_TOKEN = {symbol: counts_of(harvest_changes(symbol)) for symbol in SYMBOLS}

# A Project's id, then its free slots for Force, Faith, Food and any token. A plain tuple is quicker to make.
OpenProject = tuple[str, int, int, int, int]
OpenProjects = tuple[OpenProject, ...]
_FREE_SLOTS = {symbol: index for index, symbol in enumerate(SYMBOLS, 1)}
_FREE_ANY = 4


class ExpectedPoints(Struct, frozen=True):
    """Expected points: those that are fixed, and those for each thing that a `score` effect counts.

    `rough_total` adds both up, as if the city were an average one.
    """

    fixed: float
    rates: list[tuple[str, float]]
    rough_total: float


def chance_ahead(lead: float, spread: float) -> float:
    """The chance that an expected lead holds, on a logistic curve."""
    return 1 / (1 + exp(min(50.0, -lead / spread)))


def usual_count(per: str) -> float:
    return _USUAL_COUNT.get(per, _USUAL_OF_TYPE)


def open_project(card: Project, free: list[ProjectSlot] | None = None) -> OpenProject:
    count = (card.slots if free is None else free).count
    return card.id, count("force"), count("faith"), count("food"), count("any")


class ProjectEvaluator:
    """Values one player's Projects. It remembers its answers, since the same tokens come up again and again."""

    def __init__(self, cards: Mapping[str, Project], player: Player, clashes_left: int) -> None:
        self._cards = cards
        self._city = player.city
        self._clashes_left = clashes_left
        self._expected: dict[tuple[OpenProjects, int], ExpectedPoints] = {}
        self._placed: dict[tuple[OpenProjects, tuple[Symbol, ...], int], tuple[OpenProjects, Counts]] = {}
        self._points: dict[str, tuple[float, float, str | None, int]] = {}

    def read(self, player: Player) -> tuple[OpenProjects, Counts]:
        """The Projects that are open or still counting, and what all of them have brought so far."""
        projects = []
        changes: list[Change] = [(VICTORY, player.victories), (RALLY, player.rally)]
        for project in player.projects.values():
            card, tokens = project.card, project.tokens
            changes += [(FOOD, tokens.count("food")), (POINTS, tokens.count("faith"))]
            effect = card.effect
            if None in tokens or (effect and effect.per):
                projects.append(
                    open_project(card, [slot for slot, token in zip(card.slots, tokens, strict=True) if not token])
                )
            if None not in tokens:
                changes += [(POINTS, card.points), (PROJECT, 1)]
                changes += self._effect_changes(effect) if effect and not project.used else []
        return tuple(projects), counts_of(changes)

    def expected_points(self, projects: OpenProjects, to_build: int) -> ExpectedPoints:
        """The tokens still to come go first to the Projects that pay most for each missing token."""
        if known := self._expected.get((projects, to_build)):
            return known
        rates, unfinished = list[tuple[str, float]](), []
        fixed = rough_total = 0.0
        for id, force, faith, food, other in projects:
            points, rough_points, per, amount = self._points.get(id) or self._project_points(id)
            if missing := force + faith + food + other:
                unfinished.append((-rough_points / missing, id, missing, force, faith, food))
            elif per:
                rates.append((per, amount))
                rough_total += rough_points - points
        needed = forces = faiths = foods = 0
        for _, id, missing, force, faith, food in sorted(unfinished) if to_build else ():
            needed, forces, faiths, foods = needed + missing, forces + force, faiths + faith, foods + food
            odds = _token_odds(to_build, needed, force and forces, faith and faiths, food and foods)
            points, rough_points, per, amount = self._points[id]
            fixed += odds * points
            rough_total += odds * rough_points
            if per:
                rates.append((per, odds * amount))
        known = self._expected[projects, to_build] = ExpectedPoints(fixed, rates, rough_total)
        return known

    def place_tokens(
        self, projects: OpenProjects, tokens: tuple[Symbol, ...], to_build: int
    ) -> tuple[OpenProjects, Counts]:
        """The Projects once the tokens are placed, and what that brought. Only the last are planned together."""
        if not tokens:
            return projects, NO_COUNTS
        if known := self._placed.get((projects, tokens, to_build)):
            return known
        if len(tokens) > 1 and to_build:
            after, first = self.place_tokens(projects, tokens[:1], to_build)
            after, rest = self.place_tokens(after, tokens[1:], to_build)
            known = after, plus(first, rest)
        else:
            free = _FREE_SLOTS[tokens[0]]
            options = [
                self.place_token(projects, tokens[0], each, to_build)
                for each in projects
                if each[free] or each[_FREE_ANY]
            ]
            known, most = (projects, NO_COUNTS), -1.0
            for after, gain in options or [known]:
                if len(tokens) > 1:
                    after, rest = self.place_tokens(after, tokens[1:], to_build)
                    gain = plus(gain, rest)
                value = gain[POINTS] + FOOD_POINTS * gain[FOOD] + VICTORY_POINTS * gain[VICTORY] + gain[RALLY] / 2
                value += self.expected_points(after, to_build).rough_total
                if value > most:
                    known, most = (after, gain), value
        self._placed[projects, tokens, to_build] = known
        return known

    def place_token(
        self, projects: OpenProjects, symbol: Symbol, project: OpenProject, to_build: int
    ) -> tuple[OpenProjects, Counts]:
        id, force, faith, food, other = project
        if symbol == "force" and force:
            force -= 1
        elif symbol == "faith" and faith:
            faith -= 1
        elif symbol == "food" and food:
            food -= 1
        else:
            other -= 1
        index = projects.index(project)
        before, after, filled = projects[:index], projects[index + 1 :], ((id, force, faith, food, other),)
        if force or faith or food or other:
            return before + filled + after, _TOKEN[symbol]
        card = self._cards[id]
        effect = card.effect
        projects = before + (filled if effect and effect.per else ()) + after
        changes = [*harvest_changes(symbol), (POINTS, card.points), (PROJECT, 1)]
        if effect and effect.symbol and (effect.when == "now" or not to_build):
            projects, more = self.place_tokens(projects, (effect.symbol,), to_build)
            return projects, plus(counts_of(changes), more)
        return projects, counts_of(changes + (self._effect_changes(effect) if effect else []))

    def _project_points(self, id: str) -> tuple[float, float, str | None, int]:
        """A Project's points without and with what it may count, then what it counts and for how much."""
        card = self._cards[id]
        effect = card.effect
        if effect and effect.per and effect.amount:
            rough_points = card.points + effect.amount * usual_count(effect.per)
            return self._points.setdefault(id, (float(card.points), rough_points, effect.per, effect.amount))
        points = card.points + (self._effect_value(effect) if effect else 0)
        return self._points.setdefault(id, (points, points, None, 0))

    def _effect_changes(self, effect: Effect) -> list[Change]:
        if effect.verb == "food":
            return [(FOOD, effect.amount or 0)]
        if effect.when == "now" and effect.verb == "rally":
            return [(RALLY, effect.amount or 0)]
        if effect.when == "now" and effect.verb == "victory":
            return [(VICTORY, 1)]
        # A little less than its worth, so that an effect is used when its time has come.
        return [(POINTS, 0.9 * self._effect_value(effect))]

    def _effect_value(self, effect: Effect) -> float:
        match effect.verb:
            case "victory":
                return VICTORY_POINTS
            case "food":
                return FOOD_POINTS * (effect.amount or 0)
            case "token":
                return 2.0 if None in self._city.slots else 0.0
            case "rally":
                return 0.7 * (effect.amount or 0) * (self._clashes_left > 0)
            case "mend":
                return 0.5 * (self._clashes_left > 0)
            case "repair":
                return 0.6 * (self._clashes_left > 0)
        return 0.0


@lru_cache(maxsize=16384)
def _token_odds(to_build: int, needed: int, force: int, faith: int, food: int) -> float:
    """The chance of this many tokens, with these symbols among them."""
    tokens = TOKENS_PER_BUILDING * to_build
    odds = chance_ahead(tokens - needed + 0.5, 0.5 + 0.12 * tokens)
    for share, count in ((FORCE_SHARE, force), (FAITH_SHARE, faith), (FOOD_SHARE, food)):
        if count:
            odds *= chance_ahead(share * tokens - count + 1, MIX_SPREAD)
    return odds
