"""What a city is likely to score, part of the way through a game."""

from math import hypot, sqrt
from operator import add, attrgetter
from typing import cast

from tablee.bots.mu.clashes import RUIN_COST, Front, Strength, fronts, outcome
from tablee.bots.mu.prospects import Prospects, Sites, site, usual
from tablee.bots.mu.tally import (
    AT,
    BUILT,
    FOOD,
    FORCE,
    LINE_TYPES,
    NEED,
    POINTS,
    RALLY,
    TYPE_DIGIT,
    VICTORY,
    Tally,
    city_tally,
    facing,
    placing,
    plus,
    shown,
    tile,
    wanted,
)
from tablee.games.mu.board import LINES
from tablee.games.mu.cards import TYPES, Symbol
from tablee.games.mu.harvest import VICTORY_POINTS
from tablee.games.mu.player import Player
from tablee.games.mu.state import MuState

FOOD_PER_BUILDING = 1.2
# What a side is worth while it may still make a whole Source.
SIDE = 1.2
# The odds that a line ends as three of a type, by its Buildings and the sum of their types.
_LINE_ODDS = {
    (built, built * digit): odds for built, odds in enumerate((0.06, 0.1, 0.35, 1.0)) for digit in TYPE_DIGIT.values()
}


class Sketch:
    """A player's position, cut down to what a judge needs.

    `sides` counts those that may still make a whole Source, and `slot` is where the latest Building went.
    """

    __slots__ = ("empty", "facing", "peace", "sides", "sites", "slot", "tally", "worth")

    def __init__(self, tally: Tally, sites: Sites, empty: tuple[int, ...], facing: int, sides: int, slot: int) -> None:
        self.tally, self.sites, self.empty, self.facing, self.sides, self.slot = (
            tally,
            sites,
            empty,
            facing,
            sides,
            slot,
        )
        # Its worth without the Clashes to come, and with them.
        self.peace = self.worth = 0.0


class Judge:
    """Values one seat's positions against its rivals', as they stand in a state."""

    def __init__(self, state: MuState, seat: int, player: Player | None = None) -> None:
        """`player` stands in for the seat's own, to try an action."""
        player = player or state.players[seat]
        self._cards, self._city = state.cards, player.city
        self.fronts = fronts(state)
        self.losses = [front.loss(player.city.markers) for front in self.fronts]
        self._scars = 0.35 * RUIN_COST * len(player.city.markers) if self.fronts else 0.0
        rivals = [_strengths(self.fronts, rival) for rival in state.players if rival.seat != seat]
        self._rivals = list(zip(*rivals, strict=True))
        # A Victory token won is also one that a rival goes without.
        self._victory = VICTORY_POINTS * (1 + 1 / len(rivals))
        self._lines: dict[tuple[int, float, float, int, float], float] = {}
        later = len(state.clashes) - len(state.fought) - (state.phase == "window")
        self._prospects = Prospects(state.cards.projects, player, later)
        self._options: dict[tuple[Sketch, str], list[Sketch]] = {}
        sites, tally = self._prospects.read(player)
        empty, faces = tuple(player.city.empty_slots()), facing(player.city)
        faced = sum((faces >> 12 * slot & 0xFFF).bit_count() for slot in empty)
        # A side between two empty slots is shared by both.
        sides = (4 * len(empty) + faced) // 2
        self._waiting = Sketch(plus(city_tally(player.city), tally), sites, empty, faces, sides, -1)
        self._tokens = player.tokens

    def present(self) -> Sketch:
        """The seat's position, with its waiting tokens placed."""
        return self._settle(self._waiting.sites, self._waiting.tally, self._tokens)

    def with_token(self, action: str) -> Sketch:
        """The same, when this `token` action comes first."""
        _, word, project = action.split()
        symbol = cast(Symbol, word)
        start, rest = self._waiting, list(self._tokens)
        rest.remove(symbol)
        taker = next(each for each in start.sites if each[0] == project)
        sites, gain = self._prospects.give(start.sites, symbol, taker, len(start.empty))
        return self._settle(sites, plus(start.tally, gain), tuple(rest))

    def options(self, start: Sketch, card: str) -> list[Sketch]:
        """The ways to play a card, best first."""
        if known := self._options.get((start, card)):
            return known
        if card in self._cards.projects:
            sites = (*start.sites, site(self._cards.projects[card]))
            known = [self._judged(Sketch(start.tally, sites, start.empty, start.facing, start.sides, -1))]
        else:
            known = sorted(self._placements(start, card), key=attrgetter("worth"), reverse=True)
        self._options[start, card] = known
        return known

    def strengths(self, sketch: Sketch) -> list[Strength]:
        tally, to_build = sketch.tally, len(sketch.empty)
        return [
            front.strength(tally[FORCE + front.number], tally[BUILT + front.number], to_build, tally[RALLY])
            for front in self.fronts
        ]

    def _placements(self, start: Sketch, card: str) -> list[Sketch]:
        building, found = tile(self._cards.buildings[card]), []
        joins, shows = wanted(building.halves), shown(building.halves)
        for index, slot in enumerate(start.empty):
            faces = start.facing >> 12 * slot & 0xFFF
            built, tokens = placing(building, slot, faces & joins, slot in self._city.damaged)
            empty = start.empty[:index] + start.empty[index + 1 :]
            sites, gain = self._prospects.spend(start.sites, tokens, len(empty))
            tally = tuple(map(add, map(add, start.tally, built), gain))
            sketch = Sketch(tally, sites, empty, start.facing | shows[slot], start.sides - faces.bit_count(), slot)
            found.append(self._judged(sketch))
        return found

    def _settle(self, sites: Sites, tally: Tally, tokens: tuple[Symbol, ...]) -> Sketch:
        start = self._waiting
        sites, gain = self._prospects.spend(sites, tuple(sorted(tokens)), len(start.empty))
        return self._judged(Sketch(plus(tally, gain), sites, start.empty, start.facing, start.sides, -1))

    def _judged(self, sketch: Sketch) -> Sketch:
        tally, to_build = sketch.tally, len(sketch.empty)
        food = tally[FOOD] + FOOD_PER_BUILDING * to_build
        spare = food - tally[NEED] - to_build
        # Food is worth 1 below the need and 2 above it; the corner is rounded while Buildings are still to come.
        points = food + (spare + hypot(spare, sqrt(to_build))) / 2
        fixed, rates, _ = self._prospects.promise(sketch.sites, to_build)
        points += tally[POINTS] + VICTORY_POINTS * tally[VICTORY] + fixed - self._scars
        points += SIDE * sketch.sides
        for per, rate in rates:
            points += rate * _final_count(per, tally, to_build)
        sketch.peace = points
        for line in range(6):
            key = line, tally[FORCE + line], tally[BUILT + line], to_build, tally[RALLY]
            fights = self._lines.get(key)
            if fights is None:
                fights = self._lines[key] = self._fights(*key)
            points += fights
        sketch.worth = points
        return sketch

    def _fights(self, line: int, force: float, built: float, to_build: int, rally: float) -> float:
        total = 0.0
        for index, front in enumerate(self.fronts):
            if front.number == line:
                win, lose = outcome(front.strength(force, built, to_build, rally), self._rivals[index])
                total += front.odds * (self._victory * win - self.losses[index] * lose)
        return total


def _strengths(fronts: list[Front], rival: Player) -> list[Strength]:
    slots = rival.city.slots
    to_build = slots.count(None)
    lines = {
        line: (rival.city.force(line), sum(slots[slot] is not None for slot in LINES[line]))
        for line in {front.line for front in fronts}
    }
    return [front.strength(*lines[front.line], to_build, rival.rally) for front in fronts]


def _final_count(per: str, tally: Tally, to_build: int) -> float:
    """What a `score` effect is likely to count in the end."""
    if per == "line":
        return sum(_LINE_ODDS.get((int(tally[BUILT + line]), int(tally[LINE_TYPES + line])), 0) for line in range(6))
    if per == "type":
        return len(TYPES) - [tally[AT[kind]] for kind in TYPES].count(0) * 0.78**to_build
    return tally[AT[per]] + usual(per) * to_build / 9
