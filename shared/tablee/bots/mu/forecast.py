"""A city's likely final score, apart from the Clashes. Its weights are learned, one set for each pick still to come."""

from collections.abc import Sequence
from functools import cache, lru_cache
from math import hypot, sqrt
from operator import add, attrgetter, mul
from typing import NamedTuple

from msgspec import Struct

from tablee.bots.mu import open_slots, project_plan
from tablee.bots.mu.city_counts import BuildingKey, building_key
from tablee.bots.mu.clash_forecast import LINE_NUMBERS, ONE_FORCE, ONE_RALLY, ClashForecast
from tablee.bots.mu.clash_odds import possible_clashes
from tablee.bots.mu.open_slots import AROUND_SLOT, SLOTS_IN, deck_fit, only_around, prospects
from tablee.bots.mu.project_holdings import RUIN, TYPE_CODE, Holdings, final_count
from tablee.bots.mu.project_plan import ONE_TOKEN
from tablee.bots.mu.source_bitmasks import half, halves_facing, halves_joined, halves_shown
from tablee.bots.network import Network
from tablee.games.mu.cards import Building
from tablee.games.mu.city_geometry import LINES, NEIGHBOURS
from tablee.games.mu.harvest import VICTORY_POINTS
from tablee.games.mu.player import Player
from tablee.games.mu.project import new_project
from tablee.games.mu.schedule import PROJECT_ROUND
from tablee.games.mu.setup import PICKS
from tablee.games.mu.state import MuState

STAGES = 12
NO_SLOT = -1
_MIXED_NAMES = (
    "constant", "food to spare", "food left over", "sources by their worth", "inner sides by their worth",
    "food sources by their worth",
)  # fmt: skip
_PLAN_NAMES = (*project_plan.NAMES, "force slope", "faith slope", "food slope", "rate for types", "rate for sources")
NAMES = (*_MIXED_NAMES, *_PLAN_NAMES, *open_slots.NAMES)
_PLAN, _SLOTS = len(_MIXED_NAMES), len(_MIXED_NAMES) + len(_PLAN_NAMES)
_LINE_SLOTS = [*LINES.values()]


class Outlook(Struct, eq=False, gc=False):
    """A player's position, cut down to what a search needs. `slot` is where its latest Building went."""

    holdings: Holdings
    # The picks still to come.
    stage: int
    empty: int
    facing: int
    # Three bits for each slot.
    types: int
    # A byte for each symbol, in both.
    sources: int
    pool: int
    faith: int
    food: int
    need: int
    forces: tuple[int, ...]
    slot: int = NO_SLOT
    # The Buildings that the search has added.
    built: tuple[tuple[int, Building], ...] = ()
    value: float = 0.0
    # The state of each line, for `ClashForecast`.
    lines: tuple[int, ...] = ()


class _PlanPart(NamedTuple):
    points: float
    food: float
    learned: float
    slopes: list[float]
    rates: list[tuple[str, float]]
    features: tuple[float, ...]


class Forecast:
    """Values the positions of one game's cities. It remembers its answers, so make one for each decision."""

    def __init__(self, state: MuState, stages: Sequence[Network]) -> None:
        """`stages` holds the weights for 1 pick to come, for 2, and so on."""
        self.state, self.clashes = state, possible_clashes(state)
        self._weights = [(), *[stage.linear for stage in stages]]
        self._fit = deck_fit(tuple([card.halves for card in state.cards.buildings.values()]))
        self._slots_part = cache(self._read_slots)
        self._plan_part = cache(self._read_plan)
        self._with_project = cache(self._add_project)
        self._card = cache(self._read_card)
        self.options = cache(self._options)

    def outlook(self, player: Player) -> Outlook:
        """With waiting tokens in the pool. A Building that waits for its slot is left out."""
        city, state = player.city, self.state
        standing, empty = city.standing(), sum(1 << slot for slot in city.empty_slots())
        stage = empty.bit_count()
        if state.round == PROJECT_ROUND:
            stage += PICKS - state.pick - (state.phase != "pick")
        types = sum(TYPE_CODE[card.type] << 3 * slot for slot, card in standing.items())
        types += sum(RUIN << 3 * slot for slot in set(city.damaged))
        symbols = [source.symbol for source in city.sources]
        sources = sum([ONE_TOKEN[symbol] for symbol in symbols])
        holdings = Holdings(player, [*player.projects.values()], state, types, sources)
        faith = symbols.count("faith") + sum([card.symbols.get("faith", 0) for card in standing.values()])
        food = symbols.count("food") + sum([card.symbols.get("food", 0) for card in standing.values()])
        return self._evaluate(
            Outlook(
                holdings,
                stage,
                empty,
                only_around(empty, halves_facing(city)),
                types,
                sources,
                holdings.pool + sum([ONE_TOKEN[symbol] for symbol in player.tokens]),
                faith + VICTORY_POINTS * player.victories,
                food,
                len(standing) + sum(slot not in city.damaged for slot in SLOTS_IN[empty]),
                tuple([ONE_FORCE * city.force(line) + ONE_RALLY * player.rally for line in LINES]),
            )
        )

    def clash_forecast(self, outlook: Outlook) -> ClashForecast:
        holdings = outlook.holdings
        if holdings.clash_forecast is None:
            rates = self._plan_part(holdings, holdings.pool, outlook.stage).rates
            per_victory, per_ruin = (sum(rate for per, rate in rates if per == each) for each in ("victory", "ruin"))
            city, players = holdings.player.city, len(self.state.players)
            holdings.clash_forecast = ClashForecast(self.clashes, city, players, per_victory, per_ruin)
        return holdings.clash_forecast

    def clash_points(self, outlook: Outlook, rivals: Sequence[Outlook]) -> float:
        clashes = self.clash_forecast(outlook)
        lines = zip(*[rival.lines for rival in rivals], strict=True)
        return sum(map(clashes.points, LINE_NUMBERS, outlook.lines, lines)) - clashes.held_markers_cost

    def ruined(self, outlook: Outlook, slot: int) -> Outlook:
        """A full city, once this slot is damaged."""
        if outlook.types >> 3 * slot & 7 == RUIN:
            return outlook
        card = dict(outlook.built).get(slot) or outlook.holdings.player.city.slots[slot]
        assert card is not None
        printed = card.symbols
        lost = [-ONE_FORCE * printed.get("force", 0) * (slot in line) for line in _LINE_SLOTS]
        faith, food = outlook.faith - printed.get("faith", 0), outlook.food - printed.get("food", 0)
        return self._evaluate(
            Outlook(
                outlook.holdings, 0, 0, 0, outlook.types | RUIN << 3 * slot, outlook.sources, outlook.pool, faith, food,
                outlook.need - 1, tuple(map(add, outlook.forces, lost)), NO_SLOT, outlook.built,
            )
        )  # fmt: skip

    def features(self, outlook: Outlook) -> tuple[float, ...]:
        """As in NAMES. The value is what is counted, plus these by their weights."""
        plan = self._plan_part(outlook.holdings, outlook.pool, outlook.stage)
        slots = self._slots_part(outlook.empty, outlook.facing, outlook.stage)[1]
        return (
            *_mixed(outlook.food + plan.food - outlook.need, plan.slopes, slots, outlook.stage),
            *plan.features,
            *slots,
        )

    def _options(self, start: Outlook, id: str, leeway: float = 99) -> list[Outlook]:
        """What playing a card can lead to. Slots whose fit is worse than the best by over `leeway` are left out."""
        if id in self.state.cards.projects:
            return [self._evaluate(Outlook(self._with_project(start.holdings, id), start.stage - 1, *_CITY(start)))]
        card, key, joins, shows = self._card(id)
        facing, found = start.facing, []
        around = [(slot, facing >> 12 * slot & 0xFFF) for slot in SLOTS_IN[start.empty]]
        fits = [(halves & joins).bit_count() - 0.6 * halves.bit_count() for _, halves in around]
        least = max(fits) - leeway
        for (slot, halves), fit in zip(around, fits, strict=True):
            if fit < least:
                continue
            ruin = start.types >> 3 * slot & 7 == RUIN
            types, sources, tokens, faith, food, forces = _placement(key, slot, halves & joins, ruin)
            empty = start.empty ^ 1 << slot
            outlook = Outlook(
                start.holdings, start.stage - 1, empty, (facing | shows[slot]) & _AROUND[empty], start.types | types,
                start.sources + sources, start.pool + tokens, start.faith + faith, start.food + food, start.need,
                tuple(map(add, start.forces, forces)), slot, (*start.built, (slot, card)),
            )  # fmt: skip
            found.append(self._evaluate(outlook))
        return found

    def _evaluate(self, outlook: Outlook) -> Outlook:
        stage = outlook.stage
        points, food, learned, slopes, rates, _ = self._plan_part(outlook.holdings, outlook.pool, stage)
        food += outlook.food
        points += outlook.faith + food
        for per, rate in rates:
            points += rate * final_count(per, outlook.types, outlook.sources, outlook.empty)
        if stage:
            of_slots, slots, lines = self._slots_part(outlook.empty, outlook.facing, stage)
            mixed = _mixed(food - outlook.need, slopes, slots, stage)
            outlook.value = points + learned + of_slots + sum(map(mul, self._weights[stage], mixed))
            outlook.lines = tuple(map(add, outlook.forces, lines))
        else:
            outlook.value, outlook.lines = points + max(0, food - outlook.need), outlook.forces
        return outlook

    def _read_slots(self, empty: int, facing: int, stage: int) -> tuple[float, tuple[float, ...], list[int]]:
        features = self._fit.features(empty, facing)
        return sum(map(mul, self._weights[stage][_SLOTS:], features)), features, prospects(empty, facing)

    def _read_plan(self, holdings: Holdings, pool: int, stage: int) -> _PlanPart:
        points, food, slopes, rates, features = holdings.payout(pool, stage)
        return _PlanPart(points, food, sum(map(mul, self._weights[stage][_PLAN:], features)), slopes, rates, features)

    def _add_project(self, holdings: Holdings, id: str) -> Holdings:
        projects = [*holdings.projects, new_project(self.state.cards.projects[id])]
        return Holdings(holdings.player, projects, self.state, 0, 0)

    def _read_card(self, id: str) -> tuple[Building, BuildingKey, int, list[int]]:
        card = self.state.cards.buildings[id]
        return card, building_key(card), halves_joined(card.halves), halves_shown(card.halves)


_CITY = attrgetter("empty", "facing", "types", "sources", "pool", "faith", "food", "need", "forces")
_AROUND = [sum(AROUND_SLOT[slot] for slot in slots) for slots in SLOTS_IN]
_FOOD_TO_COME = [0.8 * min(9, stage) for stage in range(STAGES + 1)]
_FOOD_SPREAD = [1.4 * sqrt(stage) for stage in range(STAGES + 1)]


def _mixed(spare: float, slopes: list[float], slots: tuple[float, ...], stage: int) -> tuple[float, ...]:
    """The features that depend on both the Projects and the slots."""
    force, faith, food = slopes
    spare += _FOOD_TO_COME[stage] + 1.7 * slots[2]
    # Food is worth 1 below the need and 2 above it; the corner is rounded while Buildings are still to come.
    rounded = hypot(spare, _FOOD_SPREAD[stage])
    sources = force * slots[0] + faith * slots[1] + food * slots[2]
    return 1.0, spare, (spare + rounded) / 2, sources, (force + faith) * slots[3], slots[2] * spare / rounded


@lru_cache(maxsize=16384)
def _placement(card: BuildingKey, slot: int, joined: int, ruin: bool) -> tuple[int, int, int, int, int, list[int]]:
    """What a Building adds to an `Outlook`: types, Sources, tokens, Faith, Food, and the Force of each line."""
    printed = {} if ruin else dict(card.symbols)
    forces = [ONE_FORCE * printed.get("force", 0) * (slot in line) for line in _LINE_SLOTS]
    made = [(side, symbol) for side, symbol in enumerate(card.halves) if joined & half(side, symbol)]
    for side, symbol in made:
        for number, line in enumerate(_LINE_SLOTS):
            forces[number] += ONE_FORCE * (symbol == "force" and (slot in line or NEIGHBOURS[slot][side] in line))
    symbols = [symbol for _, symbol in made]
    sources = sum(ONE_TOKEN[symbol] for symbol in symbols)
    tokens = sources + (ONE_TOKEN[card.token] if card.token and not ruin else 0)
    faith, food = printed.get("faith", 0) + symbols.count("faith"), printed.get("food", 0) + symbols.count("food")
    return TYPE_CODE[card.type] << 3 * slot, sources, tokens, faith, food, forces
