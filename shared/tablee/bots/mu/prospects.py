"""What a player's Projects promise, and where tokens should go."""

from collections.abc import Mapping
from functools import lru_cache
from math import exp
from typing import NamedTuple

from tablee.bots.mu.tally import FOOD, NOTHING, POINTS, RALLY, VICTORY, Tally, plus, tally_of, yields
from tablee.games.mu.cards import SYMBOLS, Effect, Project, Symbol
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
_TOKEN = {symbol: tally_of(yields(symbol)) for symbol in SYMBOLS}

# A Project's id, then its free slots for Force, Faith, Food and any token.
Site = tuple[str, int, int, int, int]
Sites = tuple[Site, ...]


class Promise(NamedTuple):
    """Expected points: those that are fixed, and those for each thing that a `score` effect counts."""

    fixed: float
    rates: list[tuple[str, float]]
    roughly: float


def chance(lead: float, spread: float) -> float:
    return 1 / (1 + exp(min(50.0, -lead / spread)))


def usual(per: str) -> float:
    return _USUAL_COUNT.get(per, _USUAL_OF_TYPE)


def site(card: Project, free: list[str] | None = None) -> Site:
    count = (card.slots if free is None else free).count
    return card.id, count("force"), count("faith"), count("food"), count("any")


class Prospects:
    """Values one player's Projects. It remembers its answers, since the same tokens come up again and again."""

    def __init__(self, cards: Mapping[str, Project], player: Player, clashes_left: int) -> None:
        self._cards = cards
        self._city = player.city
        self._clashes_left = clashes_left
        self._promises: dict[tuple[Sites, int], Promise] = {}
        self._spent: dict[tuple[Sites, tuple[Symbol, ...], int], tuple[Sites, Tally]] = {}
        self._prizes: dict[str, tuple[float, float, str | None, int]] = {}

    def read(self, player: Player) -> tuple[Sites, Tally]:
        """The Projects that are open or still counting, and what all of them have brought so far."""
        sites = []
        counts: list[tuple[str, float]] = [("victory", player.victories), ("rally", player.rally)]
        for card, tokens, used in player.projects.values():
            counts += [("food", tokens.count("food")), ("points", tokens.count("faith"))]
            effect = card.effect
            if None in tokens or (effect and effect.per):
                sites.append(site(card, [slot for slot, token in zip(card.slots, tokens, strict=True) if not token]))
            if None not in tokens:
                counts += [("points", card.points), ("project", 1)]
                counts += self._reward(effect) if effect and not used else []
        return tuple(sites), tally_of(counts)

    def promise(self, sites: Sites, to_build: int) -> Promise:
        """The tokens still to come go to the best bargains first."""
        if known := self._promises.get((sites, to_build)):
            return known
        rates, bargains = list[tuple[str, float]](), []
        fixed = roughly = 0.0
        for id, force, faith, food, other in sites:
            prize, rough, per, amount = self._prizes.get(id) or self._prize(id)
            if missing := force + faith + food + other:
                bargains.append((-rough / missing, id, missing, force, faith, food))
            elif per:
                rates.append((per, amount))
                roughly += rough - prize
        spent = forces = faiths = foods = 0
        for _, id, missing, force, faith, food in sorted(bargains) if to_build else ():
            spent, forces, faiths, foods = spent + missing, forces + force, faiths + faith, foods + food
            odds = _odds(to_build, spent, force and forces, faith and faiths, food and foods)
            prize, rough, per, amount = self._prizes[id]
            fixed += odds * prize
            roughly += odds * rough
            if per:
                rates.append((per, odds * amount))
        known = self._promises[sites, to_build] = Promise(fixed, rates, roughly)
        return known

    def spend(self, sites: Sites, tokens: tuple[Symbol, ...], to_build: int) -> tuple[Sites, Tally]:
        """The Projects once the tokens are placed, and what that brought. Only the last are planned together."""
        if not tokens:
            return sites, NOTHING
        if known := self._spent.get((sites, tokens, to_build)):
            return known
        if len(tokens) > 1 and to_build:
            after, first = self.spend(sites, tokens[:1], to_build)
            after, rest = self.spend(after, tokens[1:], to_build)
            known = after, plus(first, rest)
        else:
            column = 1 + SYMBOLS.index(tokens[0])
            ways = [self.give(sites, tokens[0], each, to_build) for each in sites if each[column] or each[4]]
            known, most = (sites, NOTHING), -1.0
            for after, gain in ways or [known]:
                if len(tokens) > 1:
                    after, rest = self.spend(after, tokens[1:], to_build)
                    gain = plus(gain, rest)
                worth = gain[POINTS] + FOOD_POINTS * gain[FOOD] + VICTORY_POINTS * gain[VICTORY] + gain[RALLY] / 2
                worth += self.promise(after, to_build).roughly
                if worth > most:
                    known, most = (after, gain), worth
        self._spent[sites, tokens, to_build] = known
        return known

    def give(self, sites: Sites, symbol: Symbol, taker: Site, to_build: int) -> tuple[Sites, Tally]:
        id, force, faith, food, other = taker
        if symbol == "force" and force:
            force -= 1
        elif symbol == "faith" and faith:
            faith -= 1
        elif symbol == "food" and food:
            food -= 1
        else:
            other -= 1
        index = sites.index(taker)
        before, after, filled = sites[:index], sites[index + 1 :], ((id, force, faith, food, other),)
        if force or faith or food or other:
            return before + filled + after, _TOKEN[symbol]
        card = self._cards[id]
        effect = card.effect
        sites = before + (filled if effect and effect.per else ()) + after
        counts = [*yields(symbol), ("points", card.points), ("project", 1)]
        if effect and effect.symbol and (effect.when == "now" or not to_build):
            sites, more = self.spend(sites, (effect.symbol,), to_build)
            return sites, plus(tally_of(counts), more)
        return sites, tally_of(counts + (self._reward(effect) if effect else []))

    def _prize(self, id: str) -> tuple[float, float, str | None, int]:
        """A Project's points without and with what it may count, then what it counts and for how much."""
        card = self._cards[id]
        effect = card.effect
        if effect and effect.per and effect.amount:
            prize = (float(card.points), card.points + effect.amount * usual(effect.per), effect.per, effect.amount)
            return self._prizes.setdefault(id, prize)
        points = card.points + (self._worth(effect) if effect else 0)
        return self._prizes.setdefault(id, (points, points, None, 0))

    def _reward(self, effect: Effect) -> list[tuple[str, float]]:
        if effect.verb == "food" or (effect.when, effect.verb) in (("now", "rally"), ("now", "victory")):
            return [(effect.verb, 1 if effect.verb == "victory" else effect.amount or 0)]
        # A little less than its worth, so that an effect is used when its time has come.
        return [("points", 0.9 * self._worth(effect))]

    def _worth(self, effect: Effect) -> float:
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
def _odds(to_build: int, spent: int, force: int, faith: int, food: int) -> float:
    """The chance of this many tokens, with these symbols among them."""
    tokens = TOKENS_PER_BUILDING * to_build
    odds = chance(tokens - spent + 0.5, 0.5 + 0.12 * tokens)
    for share, count in ((FORCE_SHARE, force), (FAITH_SHARE, faith), (FOOD_SHARE, food)):
        if count:
            odds *= chance(share * tokens - count + 1, MIX_SPREAD)
    return odds
