"""What a review asks of each game: how much a move gave up, and why."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from random import Random
from typing import ClassVar, Generic, NamedTuple

from msgspec import Struct

from tablee.engine.game import V


class Reason(Struct, frozen=True):
    """Why a move was worse than another. Each subclass is one code, with its fields and an English sentence.

    A field holds a number, or an id that `Judge.term` puts into words. One called `rival` holds a seat.
    """

    # A whole sentence, to the player who moved. The client translates it.
    sentence: ClassVar[str]


class Choice(NamedTuple, Generic[V]):
    """One decision, with all that its player knew."""

    view: V
    legal: Sequence[str]
    action: str


class Verdict(NamedTuple):
    # The best action, followed by as much of the turn as belongs with it.
    best: Sequence[str]
    # The chance to win that the action played gave up beside it, from 0 to 1.
    loss: float
    # None only if nothing was lost.
    reason: Reason | None


class Judge(ABC, Generic[V]):
    """It reads no clock, so that the same `rng` gives the same review on every machine."""

    def __init__(self, rng: Random) -> None:
        self.rng = rng

    @abstractmethod
    def judge(self, choices: Sequence[Choice[V]]) -> list[Verdict]:
        """A verdict for each of one seat's consecutive actions, forced ones too. None may use a later view."""

    def term(self, view: V, field: str, value: int | str) -> str:
        """A field of a reason, in English."""
        return str(value)
