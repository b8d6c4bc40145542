"""One player, and the rules that touch no other: placing, tokens, effects and ruins."""

from itertools import compress
from operator import not_
from typing import Self, TypeVar, assert_never

from msgspec import Struct

from tablee.games.mu import actions
from tablee.games.mu.actions import Action, Destroy, Mend, Pass, Pick, Place, Repair, Token, Use
from tablee.games.mu.cards import SYMBOLS, Building, Effect, Symbol
from tablee.games.mu.city import City
from tablee.games.mu.city_geometry import SIDES, SLOT, SLOTS, Line
from tablee.games.mu.json_types import MuEvent, Target
from tablee.games.mu.project import OwnedProject, slots_for_tokens

T = TypeVar("T")


class Passed(Struct, frozen=True):
    """Cards that a player remembers passing on."""

    round: int
    pick: int
    cards: tuple[str, ...]


class Player:
    __slots__ = (
        "_token_actions", "anytime_effects", "building", "city", "discarded", "hand", "keep", "passed", "play",
        "projects", "rally", "seat", "target", "tokens", "victories", "window",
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
        self.target: Target | None = None
        self.window = False
        # What only this player knows.
        self.hand: tuple[str, ...] = ()
        self.play: str | None = None
        self.keep: str | None = None
        self.passed: tuple[Passed, ...] = ()
        self.discarded: tuple[str, ...] = ()
        # Caches of what the Projects allow: effects still to use, and for each symbol the actions that place a token.
        self.anytime_effects: list[tuple[str, Effect]] = []
        self._token_actions: dict[Symbol, tuple[str, ...]] = {}

    def copy(self) -> Self:
        new = object.__new__(type(self))
        new.seat, new.city, new.projects = self.seat, self.city.copy(), self.projects.copy()
        new.victories, new.rally, new.building = self.victories, self.rally, self.building
        new.tokens, new.target, new.window = self.tokens, self.target, self.window
        new.hand, new.play, new.keep = self.hand, self.play, self.keep
        new.passed, new.discarded = self.passed, self.discarded
        new.anytime_effects, new._token_actions = self.anytime_effects, self._token_actions.copy()
        return new

    def rebuild_caches(self) -> None:
        """Needed once, before actions are listed or played. `act` and `add_project` then keep them up to date."""
        self._cache_anytime_effects()
        self._token_actions = dict.fromkeys(SYMBOLS, ())
        for id, project in self.projects.items():
            self.add_project(id, project)

    def add_project(self, id: str, project: OwnedProject) -> None:
        self.projects[id] = project
        for symbol in slots_for_tokens(project.card.slots, project.tokens):
            self._token_actions[symbol] += (actions.write_token(symbol, id),)

    def place_actions(self) -> list[str]:
        """One for each empty slot."""
        return [*compress(actions.PLACE, map(not_, self.city.slots))]

    def waiting_actions(self) -> list[str]:
        """A target comes before any token, and both before anything else."""
        if self.target == "mend":
            return [actions.MEND[line] for line in self.city.markers]
        if self.target == "repair":
            return [actions.REPAIR[slot] for slot in self.city.damaged]
        found: list[str] = []
        for symbol in SYMBOLS:
            if symbol in self.tokens:
                found += self._token_actions[symbol]
        return found

    def use_actions(self, clash_to_come: bool) -> list[str]:
        return [actions.write_use(id) for id, effect in self.anytime_effects if self._can_work(effect, clash_to_come)]

    def act(self, action: Action, events: list[MuEvent]) -> None:
        """Carry out an action that is known to be legal."""
        # In playouts, `isinstance` is much quicker than `match`.
        if isinstance(action, Token):
            self._place_token(action.symbol, action.project, events)
        elif isinstance(action, Pick):
            self.play, self.keep = action.play, action.keep
            private = {str(self.seat): {"play": action.play, "keep": action.keep}}
            events.append({"type": "picked", "seat": self.seat, "private": private})
        elif isinstance(action, Place):
            self._place_building(SLOT[action.slot], events)
        elif isinstance(action, Use):
            self._trigger_effect(action.project, events)
        elif isinstance(action, Pass):
            self.window = False
            events.append({"type": "window_closed", "seat": self.seat})
        elif isinstance(action, Mend):
            self.mend(action.line)
            events.append({"type": "mended", "seat": self.seat, "line": action.line})
        elif isinstance(action, Repair):
            self.repair(SLOT[action.slot])
            events.append({"type": "repaired", "seat": self.seat, "slot": action.slot})
        elif isinstance(action, Destroy):
            self.destroy(SLOT[action.slot], events)
        else:
            assert_never(action)

    def use_effect(self, id: str) -> Effect:
        """Take what the Project's effect gives. A mend or a repair with no candidate is wasted."""
        project = self.projects[id] = self.projects[id].with_effect_used()
        effect = project.card.effect
        assert effect is not None
        if effect.when == "anytime":
            self._cache_anytime_effects()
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
        return effect

    def mend(self, line: Line) -> None:
        self.target = None
        self.city.mend(line)

    def repair(self, slot: int) -> None:
        self.target = None
        self.city.repair(slot)

    def end_clash(self, line: Line, won: bool, lost: bool) -> None:
        """Rallies are spent. The winner takes a Victory token, and the loser a Damage marker."""
        self.rally, self.window = 0, False
        if won:
            self.victories += 1
        if lost:
            self.city.markers += (line,)

    def destroy(self, slot: int, events: list[MuEvent]) -> None:
        self.city.damage(slot)
        events.append({"type": "damaged", "seat": self.seat, "slot": SLOTS[slot]})

    def _place_building(self, slot: int, events: list[MuEvent]) -> None:
        building, self.building = self.building, None
        assert building is not None
        name, ruin = SLOTS[slot], slot in self.city.damaged
        events.append({"type": "built", "seat": self.seat, "card": building.id, "slot": name, "ruin": ruin})
        for source in self.city.build(building, slot):
            symbol, side = source.symbol, SIDES[source.side]
            events.append({"type": "source", "seat": self.seat, "symbol": symbol, "slot": name, "side": side})
            self.tokens += (symbol,)
        if building.token and not ruin:
            events.append({"type": "market", "seat": self.seat, "symbol": building.token, "slot": name})
            self.tokens += (building.token,)
        if self.tokens:
            self._discard_unfit_tokens(events)

    def _place_token(self, symbol: Symbol, id: str, events: list[MuEvent]) -> None:
        self.tokens = without(self.tokens, symbol)
        project = self.projects[id]
        before = slots_for_tokens(project.card.slots, project.tokens)
        index = before[symbol]
        project = self.projects[id] = project.with_token(index, symbol)
        after = slots_for_tokens(project.card.slots, project.tokens)
        for other in before:
            if other not in after:
                self._token_actions[other] = without(self._token_actions[other], actions.write_token(other, id))
        events.append({"type": "token", "seat": self.seat, "symbol": symbol, "project": id, "index": index})
        if not after:
            self._complete_project(id, project.card.effect, events)
        if self.tokens:
            self._discard_unfit_tokens(events)

    def _complete_project(self, id: str, effect: Effect | None, events: list[MuEvent]) -> None:
        events.append({"type": "completed", "seat": self.seat, "project": id})
        if effect and effect.when == "now":
            self._trigger_effect(id, events)
        elif effect and effect.when == "anytime":
            self._cache_anytime_effects()

    def _trigger_effect(self, id: str, events: list[MuEvent]) -> None:
        effect = self.use_effect(id)
        events.append({"type": "effect", "seat": self.seat, "project": id, "verb": effect.verb})

    def _discard_unfit_tokens(self, events: list[MuEvent]) -> None:
        for symbol in self.tokens:
            if not self._token_actions[symbol]:
                self.tokens = without(self.tokens, symbol)
                events.append({"type": "token_lost", "seat": self.seat, "symbol": symbol})

    def _can_work(self, effect: Effect, clash_to_come: bool) -> bool:
        """An `anytime` effect may be used only when it would do something."""
        match effect.verb:
            case "token" if effect.symbol:
                return bool(self._token_actions[effect.symbol])
            case "rally":
                return clash_to_come
            case "mend":
                return bool(self.city.markers)
            case "repair":
                return bool(self.city.damaged)
        return True

    def _cache_anytime_effects(self) -> None:
        self.anytime_effects = [
            (id, effect)
            for id, project in self.projects.items()
            if (effect := project.card.effect) and effect.when == "anytime" and project.complete and not project.used
        ]


def without(held: tuple[T, ...], one: T) -> tuple[T, ...]:
    """The items, less the first that equals `one`."""
    left = [*held]
    left.remove(one)
    return tuple(left)
