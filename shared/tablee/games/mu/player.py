"""One player, and the rules that touch no other: placing, tokens, effects and ruins."""

from itertools import compress
from operator import not_
from typing import Literal, NamedTuple, Self, TypeVar, cast

from tablee.engine.json_types import Event
from tablee.games.mu.board import SIDES, SLOT, SLOTS
from tablee.games.mu.cards import SYMBOLS, Building, Effect, Symbol
from tablee.games.mu.city import City
from tablee.games.mu.project import OwnedProject, openings

T = TypeVar("T")
_PLACE = tuple(f"place {slot}" for slot in SLOTS)


class Passed(NamedTuple):
    """Cards that a player remembers passing on."""

    round: int
    pick: int
    cards: tuple[str, ...]


class Player:
    __slots__ = (
        "building", "city", "discarded", "hand", "keep", "passed", "play", "projects", "rally", "ready", "seat",
        "takers", "target", "tokens", "victories", "window",
    )  # fmt: skip

    def __init__(self, seat: int, city: City, projects: dict[str, OwnedProject]) -> None:
        self.seat = seat
        self.city = city
        self.projects = projects
        # What the Projects offer, once stock is taken: effects, and for each symbol the actions that place a token.
        self.ready: list[tuple[str, Effect]] = []
        self.takers: dict[Symbol, tuple[str, ...]] = {}
        self.victories = 0
        self.rally = 0
        # What waits for this player: a revealed Building, tokens, the target of an effect, a window.
        self.building: Building | None = None
        self.tokens: tuple[Symbol, ...] = ()
        self.target: Literal["mend", "repair"] | None = None
        self.window = False
        # What only this player knows.
        self.hand: tuple[str, ...] = ()
        self.play: str | None = None
        self.keep: str | None = None
        self.passed: tuple[Passed, ...] = ()
        self.discarded: tuple[str, ...] = ()

    def copy(self) -> Self:
        twin = object.__new__(type(self))
        twin.seat, twin.city, twin.projects = self.seat, self.city.copy(), self.projects.copy()
        twin.victories, twin.rally, twin.building = self.victories, self.rally, self.building
        twin.tokens, twin.target, twin.window = self.tokens, self.target, self.window
        twin.hand, twin.play, twin.keep = self.hand, self.play, self.keep
        twin.passed, twin.discarded, twin.ready = self.passed, self.discarded, self.ready
        twin.takers = self.takers.copy()
        return twin

    def take_stock(self) -> None:
        """Work out what the Projects offer. The rules then keep this up to date."""
        self.ready = self._ready_effects()
        self.takers = dict.fromkeys(SYMBOLS, ())
        for id, project in self.projects.items():
            self.add_project(id, project)

    def add_project(self, id: str, project: OwnedProject) -> None:
        self.projects[id] = project
        for symbol in openings(project.card.slots, project.tokens):
            self.takers[symbol] += (f"token {symbol} {id}",)

    def act(self, action: str, events: list[Event]) -> None:
        """Carry out an action that is known to be legal."""
        words = action.split()
        match words[0]:
            case "pick":
                _, self.play, self.keep = words
                private = {str(self.seat): {"play": self.play, "keep": self.keep}}
                events.append({"type": "picked", "seat": self.seat, "private": private})
            case "token":
                self._place_token(cast(Symbol, words[1]), words[2], events)
            case "place":
                self._place_building(SLOT[words[1]], events)
            case "use":
                self._use_effect(words[1], events)
            case "mend":
                self._mend(words[1], events)
            case "repair":
                self._repair(SLOT[words[1]], events)
            case "destroy":
                self.destroy(SLOT[words[1]], events)
            case _:
                self.window = False
                events.append({"type": "window_closed", "seat": self.seat})

    def place_actions(self) -> list[str]:
        return [*compress(_PLACE, map(not_, self.city.slots))]

    def waiting_actions(self) -> list[str]:
        """A target comes before any token, and both before anything else."""
        if self.target == "mend":
            return [f"mend {line}" for line in self.city.markers]
        if self.target == "repair":
            return [f"repair {SLOTS[slot]}" for slot in self.city.damaged]
        actions: list[str] = []
        for symbol in SYMBOLS:
            if symbol in self.tokens:
                actions += self.takers[symbol]
        return actions

    def use_actions(self, clash_to_come: bool) -> list[str]:
        return [f"use {id}" for id, effect in self.ready if self._would_do_something(effect, clash_to_come)]

    def _ready_effects(self) -> list[tuple[str, Effect]]:
        """The `anytime` effects of complete Projects that are still to be used."""
        return [
            (id, effect)
            for id, project in self.projects.items()
            if (effect := project.card.effect) and effect.when == "anytime" and project.complete and not project.used
        ]

    def _place_building(self, slot: int, events: list[Event]) -> None:
        building, self.building = self.building, None
        assert building is not None
        name, ruin = SLOTS[slot], slot in self.city.damaged
        events.append({"type": "built", "seat": self.seat, "card": building.id, "slot": name, "ruin": ruin})
        for symbol, _, side, _ in self.city.build(building, slot):
            events.append({"type": "source", "seat": self.seat, "symbol": symbol, "slot": name, "side": SIDES[side]})
            self.tokens += (symbol,)
        if building.token and not ruin:
            events.append({"type": "market", "seat": self.seat, "symbol": building.token, "slot": name})
            self.tokens += (building.token,)
        self._discard_unfit_tokens(events)

    def _place_token(self, symbol: Symbol, id: str, events: list[Event]) -> None:
        self.tokens = without(self.tokens, symbol)
        project = self.projects[id]
        before = openings(project.card.slots, project.tokens)
        index = before[symbol]
        project = self.projects[id] = project.with_token(index, symbol)
        after = openings(project.card.slots, project.tokens)
        for fitted in before:
            if fitted not in after:
                self.takers[fitted] = without(self.takers[fitted], f"token {fitted} {id}")
        events.append({"type": "token", "seat": self.seat, "symbol": symbol, "project": id, "index": index})
        if not after:
            events.append({"type": "completed", "seat": self.seat, "project": id})
            when = project.card.effect and project.card.effect.when
            if when == "now":
                self._use_effect(id, events)
            elif when == "anytime":
                self.ready = self._ready_effects()
        self._discard_unfit_tokens(events)

    def _use_effect(self, id: str, events: list[Event]) -> None:
        project = self.projects[id] = self.projects[id].spent()
        self.ready = self._ready_effects()
        effect = project.card.effect
        assert effect is not None
        events.append({"type": "effect", "seat": self.seat, "project": id, "verb": effect.verb})
        match effect.verb:
            case "victory":
                self.victories += 1
            case "token" if effect.symbol:
                self.tokens += (effect.symbol,)
            case "rally" if effect.amount:
                self.rally += effect.amount
            case "mend" if self.city.markers:
                self.target = "mend"
            case "repair" if self.city.damaged:
                self.target = "repair"

    def _mend(self, line: str, events: list[Event]) -> None:
        self.target = None
        self.city.mend(line)
        events.append({"type": "mended", "seat": self.seat, "line": line})

    def _repair(self, slot: int, events: list[Event]) -> None:
        self.target = None
        self.city.repair(slot)
        events.append({"type": "repaired", "seat": self.seat, "slot": SLOTS[slot]})

    def destroy(self, slot: int, events: list[Event]) -> None:
        self.city.damage(slot)
        events.append({"type": "damaged", "seat": self.seat, "slot": SLOTS[slot]})

    def _would_do_something(self, effect: Effect, clash_to_come: bool) -> bool:
        match effect.verb:
            case "token" if effect.symbol:
                return bool(self.takers[effect.symbol])
            case "rally":
                return clash_to_come
            case "mend":
                return bool(self.city.markers)
            case "repair":
                return bool(self.city.damaged)
        return True

    def _discard_unfit_tokens(self, events: list[Event]) -> None:
        for symbol in self.tokens:
            if not self.takers[symbol]:
                self.tokens = without(self.tokens, symbol)
                events.append({"type": "token_lost", "seat": self.seat, "symbol": symbol})


def without(held: tuple[T, ...], one: T) -> tuple[T, ...]:
    """A hand or a heap of tokens, less one of them."""
    left = [*held]
    left.remove(one)
    return tuple(left)
