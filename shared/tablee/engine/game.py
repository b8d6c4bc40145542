"""The interface of a game, and of a game in progress."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from random import Random
from typing import ClassVar, Generic, Protocol, Self, cast

from msgspec import Struct
from typing_extensions import TypeVar

from tablee.engine import setup_problems
from tablee.engine.errors import InvalidSetup, quoted
from tablee.engine.json_types import Event, Options, Progress, Setup, View
from tablee.engine.view_cache import Fields, ViewCache

# One game's view, events and set-up. Code that serves every game leaves them out, and sees only what all have.
V = TypeVar("V", bound=View, default=View)
E = TypeVar("E", bound=Event, default=Event)
S = TypeVar("S", bound=Setup, default=Setup)
V_co = TypeVar("V_co", bound=View, default=View, covariant=True)
E_co = TypeVar("E_co", bound=Event, default=Event, covariant=True)


class Result(Struct, frozen=True):
    """How a game ended. `winners` is ascending."""

    scores: list[int]
    winners: list[int]
    reason: str


class State(Protocol[V_co, E_co]):
    """A game in progress. Only these methods are public."""

    def to_act(self) -> list[int]:
        """The seats that may act now: several in simultaneous steps, none at the end."""

    def legal(self, seat: int) -> Sequence[str]:
        """The seat's actions; empty if it is not to act."""

    def apply(self, seat: int, action: str) -> Sequence[E_co]:
        """Change the state and return its events, or raise IllegalAction and change nothing."""

    def view(self, seat: int | None) -> V_co:
        """All that the seat may know, and no more. None is a spectator."""

    def secret(self, seat: int) -> bool:
        """Whether the seat's present choice must not be seen by others."""

    def can_undo(self, seat: int) -> bool:
        """Whether the seat's latest action can be taken back."""

    def result(self) -> Result | None:
        """None until the game is over."""

    def copy(self) -> Self:
        """An independent state."""


class Game(ABC, Generic[V, E, S]):
    """One game's rules and content."""

    name: ClassVar[str]
    players: ClassVar[range]
    rules: ClassVar[int] = 1
    # The kinds of ready-made offer that players and bots may send each other.
    offers: ClassVar[tuple[str, ...]] = ("agreed", "no")
    # Internal: whether its secret choices are bargained over, so that a bot should not make its own too soon.
    bargains: ClassVar[bool] = False

    def options(self, players: int) -> dict[str, list[str]]:
        """Each table option, with the values that it takes for this many players."""
        return {}

    def deal(self, players: int, seed: int, options: Options | None = None) -> S:
        """A set-up as plain JSON data. All chance is decided here."""
        self._check_players(players)
        check_options(self.name, players, options, self.options(players))
        return self._deal(players, Random(seed), options or {})

    def deal_again(self, setup: S, view: V, seed: int) -> S | None:
        """Internal: the same cards or map, shuffled afresh, given a game's last view. None if the game cannot."""
        return None

    def start(self, players: int, setup: Setup, rules: int | None = None) -> State[V, E]:
        """The first state of a set-up, under a revision of the rules (None is the latest)."""
        self._check_players(players)
        if rules is not None and (type(rules) is not int or not 1 <= rules <= self.rules):
            raise InvalidSetup(setup_problems.UnknownRules(self.name, quoted(rules), self.rules))
        return self._start(players, setup, rules or self.rules)

    def visible(self, events: Iterable[E], seat: int | None) -> list[E]:
        """The events as this seat may know them. An event's `private` holds more fields, seat by seat."""
        known = []
        for event in events:
            shown = dict(event)
            if shown.pop("private", None) and seat is not None:
                shown.update(event["private"].get(str(seat), ()))
            known.append(shown)
        return cast("list[E]", known)

    def views_to_send(
        self, state: State[V, E], seats: Sequence[int | None], cache: ViewCache
    ) -> tuple[Fields, Sequence[Fields]]:
        """Internal: the fields that these seats' views have in common, and the other fields of each.

        They are only to be compared and encoded. They may share parts, with each other and with earlier ones, and a
        field other than `players` may be encoded already. No part is ever changed afterwards.
        """
        return {}, [state.view(seat) for seat in seats]

    def progress(self, view: V) -> Progress | None:
        """Internal: None for a game that has no measure of it."""
        return None

    def most_legal(self, state: State[V, E], to_the_end: bool = False) -> int:
        """Internal: about how many legal actions a seat has now, or may come to have. 0 if that is never large."""
        return 0

    @abstractmethod
    def apply_event(self, view: V, event: E) -> None:
        """Change a seat's view as an event that is `visible` to it tells. Fields that no event tells are left alone."""

    @abstractmethod
    def imagine(self, view: V, rng: Random) -> State[V, E]:
        """A full state that fits the view, with the secrets drawn from `rng`."""

    @abstractmethod
    def _deal(self, players: int, rng: Random, options: Options) -> S: ...

    @abstractmethod
    def _start(self, players: int, setup: Setup, rules: int) -> State[V, E]: ...

    def _check_players(self, players: int) -> None:
        if type(players) is not int or players not in self.players:
            least, most = self.players[0], self.players[-1]
            if least == most:
                raise InvalidSetup(setup_problems.WrongPlayerCount(self.name, least, quoted(players)))
            raise InvalidSetup(setup_problems.PlayersOutOfRange(self.name, least, most, quoted(players)))


def check_viewer(seat: int | None, players: int) -> None:
    """Refuse a seat such as -1, which as an index would show another seat's secrets."""
    if seat is not None and not 0 <= seat < players:
        raise LookupError(f"there is no seat {quoted(seat)} among {players} players")


def check_options(game: str, players: int, options: Options | None, known: Mapping[str, list[str]]) -> None:
    if not isinstance(options, Mapping | None):
        raise InvalidSetup(setup_problems.MalformedOptions(quoted(options)))
    for option, value in (options or {}).items():
        if option not in known:
            raise InvalidSetup(setup_problems.UnknownOption(game, quoted(option)))
        if not any(type(value) is type(choice) and value == choice for choice in known[option]):
            choices = ", ".join(map(str, known[option]))
            raise InvalidSetup(setup_problems.WrongOptionValue(players, option, choices, quoted(value)))
