"""What the JSON of every game has in common. Each game extends these types with its own fields."""

from collections.abc import Mapping, Sequence
from typing import Never, NotRequired

from typing_extensions import ReadOnly, TypedDict

Setup = Mapping[str, object]
Options = Mapping[str, object]


class PlayerView(TypedDict):
    score: ReadOnly[int]


class View(TypedDict):
    """All that one seat may know. `seat` is None for a spectator, and `phase` is "over" at the end."""

    game: ReadOnly[str]
    seat: ReadOnly[int | None]
    phase: ReadOnly[str]
    to_act: ReadOnly[list[int]]
    players: ReadOnly[Sequence[PlayerView]]


class Event(TypedDict):
    type: ReadOnly[str]
    seat: ReadOnly[NotRequired[int | None]]
    # More fields for some seats, by seat number. `Game.visible` adds a seat's own, and drops the others.
    private: ReadOnly[NotRequired[Mapping[str, Mapping[str, object]]]]


class Progress(TypedDict):
    """How far a game has come: its round, year or turn, and about what share of it has been played."""

    round: int
    share: float


class Offer(TypedDict):
    """A ready-made line of talk that a bot sends. With no `to`, the whole table hears it."""

    kind: str
    about: NotRequired[int | str | None]
    to: NotRequired[int | None]


class HeardOffer(TypedDict):
    kind: str
    about: int | str | None
    to: int | None
    seat: int
    step: int


def ignore_unknown(event: Never) -> None:
    """The last case of a match over a game's events.

    mypy refuses the call while a known event has no case. Unlike `assert_never`, it lets a later version's events pass.
    """
