"""What a bot is."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from random import Random
from typing import Generic

from tablee.engine.game import V
from tablee.engine.json_types import HeardOffer, Offer, View


class Bot(ABC, Generic[V]):
    """A player that sees only its view. It may be made anew between decisions."""

    # If set, a bot that searches takes this many steps and reads no clock.
    iterations: int | None = None

    def __init__(self, rng: Random) -> None:
        self.rng = rng

    @abstractmethod
    def choose(self, view: V, legal: Sequence[str], think_ms: int) -> str:
        """One of the legal actions, after about `think_ms` at most."""

    def choose_turn(self, view: V, legal: Sequence[str], think_ms: int) -> Sequence[str]:
        """Likewise, followed by as much of the turn as the bot can plan."""
        return [self.choose(view, legal, think_ms)]

    def talk(self, view: V, offers: Sequence[HeardOffer]) -> list[Offer]:
        """Given every offer that the seat has seen, those to send."""
        return []


class RandomBot(Bot):
    def choose(self, view: View, legal: Sequence[str], think_ms: int) -> str:
        return self.rng.choice(legal)
