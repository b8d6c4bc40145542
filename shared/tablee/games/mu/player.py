"""One player, and the rules that touch no other: placing, tokens, effects and ruins."""

from typing import Literal, NamedTuple, Self, cast

from tablee.engine.game import Event
from tablee.games.mu.board import SIDES, SLOT, SLOTS
from tablee.games.mu.cards import SYMBOLS, Building, Effect, Symbol
from tablee.games.mu.city import City
from tablee.games.mu.project import OwnedProject


class Passed(NamedTuple):
    """Cards that a player remembers passing on."""

    round: int
    pick: int
    cards: tuple[str, ...]


class Player:
    __slots__ = (
        "building", "city", "discarded", "hand", "keep", "passed", "play", "projects", "rally", "seat", "target",
        "tokens", "victories", "window",
    )  # fmt: skip

    def __init__(self, seat: int, city: City, projects: dict[str, OwnedProject]) -> None:
        self.seat = seat
        self.city = city
        self.projects = projects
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
        twin.passed, twin.discarded = self.passed, self.discarded
        return twin

    def act(self, action: str, events: list[Event]) -> None:
        """Carry out an action that is known to be legal."""
        match action.split():
            case "pick", play, keep:
                self.play, self.keep = play, keep
                private = {str(self.seat): {"play": play, "keep": keep}}
                events.append({"type": "picked", "seat": self.seat, "private": private})
            case "place", slot:
                self._place_building(SLOT[slot], events)
            case "token", symbol, project:
                self._place_token(cast(Symbol, symbol), project, events)
            case "use", project:
                self._use_effect(project, events)
            case "mend", line:
                self._mend(line, events)
            case "repair", slot:
                self._repair(SLOT[slot], events)
            case "destroy", slot:
                self.destroy(SLOT[slot], events)
            case _:
                self.window = False
                events.append({"type": "window_closed", "seat": self.seat})

    def place_actions(self) -> list[str]:
        return [f"place {SLOTS[slot]}" for slot in self.city.empty_slots()]

    def waiting_actions(self) -> list[str]:
        """A target comes before any token, and both before anything else."""
        if self.target == "mend":
            return [f"mend {line}" for line in self.city.markers]
        if self.target == "repair":
            return [f"repair {SLOTS[slot]}" for slot in self.city.damaged]
        return [f"token {symbol} {id}" for symbol in SYMBOLS if symbol in self.tokens for id in self.takers(symbol)]

    def use_actions(self, clash_to_come: bool) -> list[str]:
        return [
            f"use {id}"
            for id, (card, tokens, used) in self.projects.items()
            if (effect := card.effect)
            and effect.when == "anytime"
            and not used
            and None not in tokens
            and self._would_do_something(effect, clash_to_come)
        ]

    def takers(self, symbol: Symbol) -> list[str]:
        """The Projects with room for this token."""
        return [id for id, project in self.projects.items() if project.slot_for(symbol) is not None]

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
        waiting = self.tokens.index(symbol)
        self.tokens = self.tokens[:waiting] + self.tokens[waiting + 1 :]
        index = self.projects[id].slot_for(symbol)
        assert index is not None
        project = self.projects[id] = self.projects[id].with_token(index, symbol)
        events.append({"type": "token", "seat": self.seat, "symbol": symbol, "project": id, "index": index})
        if project.complete:
            events.append({"type": "completed", "seat": self.seat, "project": id})
            if project.card.effect and project.card.effect.when == "now":
                self._use_effect(id, events)
        self._discard_unfit_tokens(events)

    def _use_effect(self, id: str, events: list[Event]) -> None:
        project = self.projects[id] = self.projects[id]._replace(used=True)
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
                return bool(self.takers(effect.symbol))
            case "rally":
                return clash_to_come
            case "mend":
                return bool(self.city.markers)
            case "repair":
                return bool(self.city.damaged)
        return True

    def _discard_unfit_tokens(self, events: list[Event]) -> None:
        kept = []
        for symbol in self.tokens:
            if self.takers(symbol):
                kept.append(symbol)
            else:
                events.append({"type": "token_lost", "seat": self.seat, "symbol": symbol})
        self.tokens = tuple(kept)
