"""A player's Projects, read by what they do: what they have brought, and what each open one is worth."""

from collections.abc import Sequence
from functools import lru_cache

from tablee.bots.mu.clash_forecast import ClashForecast
from tablee.bots.mu.project_plan import FOOD_POINTS, ONE_TOKEN, Goal, ProjectPlan
from tablee.games.mu.cards import SYMBOLS, TYPES, Effect
from tablee.games.mu.city_geometry import LINES
from tablee.games.mu.harvest import VICTORY_POINTS
from tablee.games.mu.player import Player
from tablee.games.mu.project import OwnedProject
from tablee.games.mu.state import MuState

TYPE_CODE: dict[str, int] = {kind: code for code, kind in enumerate(TYPES, 1)}
RUIN = 7
_SOURCE_INDEX = {f"{symbol}_source": index for index, symbol in enumerate(SYMBOLS)}
_SOURCES_PER_BUILDING = (0.85, 0.85, 0.33)
_TOKEN_POINTS = {"force": 0.0, "faith": 0.9, "food": 0.9 * FOOD_POINTS}
# The odds that a line ends as three of a type, by how many of that type it has.
_LINE_ODDS = (0.05, 0.09, 0.35, 1.0)


class Holdings:
    """`types` and `sources` are the city's, packed as in an `Outlook`."""

    def __init__(
        self, player: Player, projects: Sequence[OwnedProject], state: MuState, types: int, sources: int
    ) -> None:
        self.player, self.projects = player, projects
        self.clash_forecast: ClashForecast | None = None
        # Tokens that effects still hold.
        self.pool = 0
        self._points = self._food = 0.0
        self._rates: list[tuple[str, float]] = []
        self._clashes_left, self._players = len(state.clashes) - len(state.fought), len(state.players)
        self._in_window = state.phase == "window"
        # For each open Project whose effect depends on the city: its index, the effect, and the points assumed.
        self._guesses: list[tuple[int, Effect, float]] = []
        done = [project for project in projects if None not in project.tokens]
        per_project = 0
        for project in done:
            per_project += self._read_complete(project, len(done))
        goals: list[Goal] = []
        empty = sum(1 << slot for slot in player.city.empty_slots())
        for project in projects:
            tokens, card, effect = project.tokens, project.card, project.card.effect
            self._points += tokens.count("faith")
            self._food += tokens.count("food")
            if None not in tokens:
                continue
            free = [slot for slot, token in zip(card.slots, tokens, strict=True) if not token]
            need = free.count("force"), free.count("faith"), free.count("food"), len(free)
            points, gives, for_others = float(card.points + per_project), None, 0
            if effect:
                amount, guess = effect.amount or 0, 0.0
                points += self._worth(effect, len(done), 0.8)
                if effect.verb == "food":
                    guess = FOOD_POINTS * amount
                elif effect.verb == "token" and effect.symbol:
                    gives = SYMBOLS.index(effect.symbol)
                    points += _TOKEN_POINTS[effect.symbol]
                elif effect.verb == "score" and effect.per:
                    for_others = amount * (effect.per == "project")
                    guess = amount * (final_count(effect.per, types, sources, empty) + self._from_clashes(effect.per))
                if effect.when == "end":
                    self._guesses.append((len(goals), effect, guess))
                points += guess
            goals.append(Goal(need, points, gives, for_others))
        self._plan = ProjectPlan(goals)

    def payout(
        self, pool: int, stage: int
    ) -> tuple[float, float, list[float], list[tuple[str, float]], tuple[float, ...]]:
        """Points, Food, what one more Source of each symbol is worth, the points for each thing counted, features."""
        points, odds, faith, placed_food, slopes, features = self._plan.payout(pool, stage)
        food, rates = self._food + placed_food, self._rates[:]
        for goal, effect, guess in self._guesses:
            points -= odds[goal] * guess
            if effect.verb == "score" and effect.per:
                rates.append((effect.per, odds[goal] * (effect.amount or 0)))
                if effect.per == "victory":
                    points += rates[-1][1] * self.player.victories
            else:
                food += odds[goal] * (effect.amount or 0)
        if stage:
            for_types = for_sources = 0.0
            for per, rate in rates:
                if per in _SOURCE_INDEX:
                    slopes[_SOURCE_INDEX[per]] += rate
                    for_sources += rate
                elif per in TYPE_CODE:
                    for_types += rate
            features += (*slopes, for_types, for_sources)
        return points + self._points + faith, food, slopes, rates, features

    def _read_complete(self, project: OwnedProject, done: int) -> int:
        """Returns what it pays for each further Project."""
        self._points += project.card.points
        effect = project.card.effect
        if effect is None or (project.used and effect.when != "end"):
            return 0
        amount = effect.amount or 0
        self._points += self._worth(effect, done, 1.0)
        if effect.verb == "food":
            self._food += amount
        elif effect.verb == "token" and effect.symbol:
            self.pool += ONE_TOKEN[effect.symbol]
        elif effect.verb == "score" and effect.per:
            self._rates.append((effect.per, amount))
            self._points += amount * self.player.victories * (effect.per == "victory")
            return amount * (effect.per == "project")
        return 0

    def _worth(self, effect: Effect, done: int, in_time: float) -> float:
        """The part of an effect that no Building changes. `in_time` is the chance that it comes before it is needed."""
        later = in_time * (self._clashes_left > self._in_window)
        match effect.verb:
            case "victory":
                return VICTORY_POINTS
            case "score" if effect.per == "project":
                return (effect.amount or 0) * done
            case "rally":
                return min(VICTORY_POINTS, (effect.amount or 0) * (0.9 if effect.when == "anytime" else 0.6)) * later
            case "mend" | "repair":
                return later * (1.5 if effect.when == "anytime" else 0.8) / self._players
        return 0.0

    def _from_clashes(self, per: str) -> float:
        to_come = self._clashes_left / self._players
        return self.player.victories + 1.1 * to_come if per == "victory" else 0.25 * to_come * (per == "ruin")


def final_count(per: str, types: int, sources: int, empty: int) -> float:
    """What a `score` effect is likely to count in the city. Victory tokens and Projects are counted elsewhere."""
    if (index := _SOURCE_INDEX.get(per)) is not None:
        return (sources >> 8 * index & 255) + _SOURCES_PER_BUILDING[index] * empty.bit_count()
    return _count_of_types(per, types, empty.bit_count())


@lru_cache(maxsize=16384)
def _count_of_types(per: str, types: int, to_build: int) -> float:
    codes = [types >> 3 * slot & 7 for slot in range(9)]
    if per in TYPE_CODE:
        return codes.count(TYPE_CODE[per]) + 0.22 * to_build
    if per == "type":
        return len(TYPES) - sum(code not in codes for code in TYPE_CODE.values()) * 0.72**to_build
    if per == "line":
        lines = ([codes[slot] for slot in line if codes[slot]] for line in LINES.values())
        return sum(_LINE_ODDS[len(line)] for line in lines if len(set(line)) <= 1 and RUIN not in line)
    return codes.count(RUIN) if per == "ruin" else 0
