"""How well estimates foretold the results."""

from collections.abc import Sequence
from statistics import fmean
from typing import NamedTuple

from tablee.bots.network import Network
from tablee.lab.learning.self_play import Rows


class Tenth(NamedTuple):
    """The estimates that fell in one tenth of the range: how many, their mean, and how often those seats won."""

    estimates: int
    mean: float
    won: float


class Accuracy(NamedTuple):
    # The squared error, summed over the seats and averaged over the positions.
    brier: float
    tenths: dict[int, Tenth]


def accuracy(network: Network, games: Sequence[tuple[Rows, list[float]]]) -> Accuracy:
    return accuracy_of([(network.chances(seats), wins) for rows, wins in games for seats in rows])


def accuracy_of(positions: Sequence[tuple[list[float], list[float]]]) -> Accuracy:
    """Given each position's chances, and each seat's share of the win."""
    pairs = [pair for chances, wins in positions for pair in zip(chances, wins, strict=True)]
    tenths = {}
    for tenth in range(10):
        if inside := [pair for pair in pairs if min(9, int(10 * pair[0])) == tenth]:
            tenths[tenth] = Tenth(len(inside), *map(fmean, zip(*inside, strict=True)))
    return Accuracy(sum((chance - won) ** 2 for chance, won in pairs) / len(positions), tenths)
