"""A small learned network, run in plain Python. `tablee-lab learn` writes its weights."""

from collections.abc import Iterable, Sequence
from functools import cache
from math import exp
from operator import mul
from pathlib import Path

import msgspec

Features = Sequence[float]


class Unit(msgspec.Struct, frozen=True):
    """A hidden unit: it adds `output` times its weighted sum, if that sum is positive."""

    weights: tuple[float, ...]
    bias: float
    output: float


class Network(msgspec.Struct, frozen=True, omit_defaults=True):
    """Gives each seat a score from its features. With no hidden units it is linear."""

    names: tuple[str, ...]
    linear: tuple[float, ...]
    hidden: tuple[Unit, ...] = ()
    # Networks that were learned first, and that the features are made with.
    parts: tuple["Network", ...] = ()

    def score(self, features: Features) -> float:
        """Only the differences between seats' scores have a meaning: they are log odds."""
        total: float = sum(map(mul, self.linear, features))
        for unit in self.hidden:
            if (activation := sum(map(mul, unit.weights, features), unit.bias)) > 0:
                total += unit.output * activation
        return total

    def chances(self, seats: Iterable[Features]) -> list[float]:
        """Each seat's chance to win."""
        return softmax([*map(self.score, seats)])


def softmax(scores: Sequence[float]) -> list[float]:
    best = max(scores)
    weights = [exp(score - best) for score in scores]
    total = sum(weights)
    return [weight / total for weight in weights]


@cache
def load_network(path: Path, names: tuple[str, ...]) -> Network:
    """Read once, at first use. ValueError if it was learned for other features than these."""
    network = msgspec.json.decode(path.read_bytes(), type=Network)
    if network.names != names:
        raise ValueError(f"{path} was learned for other features: run `tablee-lab learn` again")
    return network
