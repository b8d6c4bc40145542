"""Fitting a network to positions, by Adam on the cross-entropy of who won."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from tablee.bots.network import Network, Unit
from tablee.lab.learning.self_play import Rows

Array = NDArray[np.float64]
BATCH = 256
LEARNING_RATE = 0.01
# Few games make few batches, so an epoch then goes over them several times.
LEAST_BATCHES = 40


class Positions:
    """Games' positions as arrays, by position and seat. Smaller tables are padded with seats that are not `present`."""

    def __init__(self, games: Sequence[tuple[Rows, list[float]]]) -> None:
        count, seats = sum(len(rows) for rows, _ in games), max(len(wins) for _, wins in games)
        self.features = np.zeros((count, seats, len(games[0][0][0][0])))
        self.wins, self.present = np.zeros((count, seats)), np.zeros((count, seats), bool)
        # How many positions of the same game follow.
        self.following = np.concatenate([np.arange(len(rows))[::-1] for rows, _ in games])
        start = 0
        for rows, wins in games:
            part = np.s_[start : start + len(rows), : len(wins)]
            self.features[part], self.wins[part], self.present[part] = rows, wins, True
            start += len(rows)


class Weights(NamedTuple):
    linear: Array
    hidden: Array
    bias: Array
    output: Array

    def forward(self, features: Array, present: NDArray[np.bool_]) -> tuple[Array, Array]:
        """The chances, and the hidden units' activations."""
        active = np.maximum(np.tensordot(features, self.hidden, 1) + self.bias, 0)
        scores = np.where(present, features @ self.linear + active @ self.output, -np.inf)
        odds = np.exp(scores - scores.max(1, keepdims=True))
        return odds / odds.sum(1, keepdims=True), active

    def gradient(self, features: Array, present: NDArray[np.bool_], targets: Array) -> "Weights":
        chances, active = self.forward(features, present)
        error = (chances - targets) / len(features)
        back = error[..., None] * self.output * (active > 0)
        rows = (0, 1), (0, 1)
        return Weights(
            np.tensordot(error, features, rows),
            np.tensordot(features, back, rows),
            back.sum((0, 1)),
            np.tensordot(error, active, rows),
        )


class Settings(NamedTuple):
    hidden: int = 0
    epochs: int = 20
    weight_decay: float = 0.0
    trace_decay: float = 1.0
    rescale: bool = False


def fit(positions: Positions, names: tuple[str, ...], settings: Settings, seed: int) -> Network:
    rng, present = np.random.default_rng(abs(seed)), positions.present
    mean, spread = positions.features[present].mean(0), positions.features[present].std(0)
    spread[spread < 1e-9] = 1
    features, width, units = (positions.features - mean) / spread, len(names), settings.hidden
    weights = Weights(
        np.zeros(width), rng.normal(0, width**-0.5, (width, units)), np.zeros(units), rng.normal(0, 0.1, units)
    )
    moments = [(np.zeros_like(each), np.zeros_like(each)) for each in weights]
    batches, step = max(LEAST_BATCHES, len(features) // BATCH), 0
    for epoch in range(settings.epochs):
        # The first estimates are worth nothing, so the results come first.
        decay = settings.trace_decay if epoch >= settings.epochs / 5 else 1.0
        targets = _returns(positions, weights.forward(features, present)[0], decay) if decay < 1 else positions.wins
        for batch in np.resize(rng.permutation(len(features)), (batches, BATCH)):
            step += 1
            rate = LEARNING_RATE * (1 - step / (batches * settings.epochs))
            gradient = weights.gradient(features[batch], present[batch], targets[batch])
            for weight, slope, (first, second) in zip(weights, gradient, moments, strict=True):
                slope += settings.weight_decay * weight
                first += 0.1 * (slope - first)
                second += 0.001 * (slope**2 - second)
                weight -= rate * first / (1 - 0.9**step) / (np.sqrt(second / (1 - 0.999**step)) + 1e-8)
    if settings.rescale:
        weights = _rescaled(weights, features, positions)
    # The scaling of the features goes into the weights.
    hidden = weights.hidden.T / spread
    rest = zip(hidden, _rounded(weights.bias - hidden @ mean), _rounded(weights.output), strict=True)
    kept = [Unit(_rounded(row), bias, output) for row, bias, output in rest if abs(output) > 1e-3]
    return Network(names, _rounded(weights.linear / spread), tuple(kept))


def _rescaled(weights: Weights, features: Array, positions: Positions) -> Weights:
    """With all scores times the one factor that best fits who really won."""

    def cross_entropy(scaled: Weights) -> float:
        return -float((positions.wins * np.log(scaled.forward(features, positions.present)[0] + 1e-9)).sum())

    factors = np.arange(1, 1.6, 0.05)
    scalings = (weights._replace(linear=weights.linear * k, output=weights.output * k) for k in factors)
    return min(scalings, key=cross_entropy)


def _returns(positions: Positions, chances: Array, decay: float) -> Array:
    """Each position's λ-return."""
    targets = positions.wins.copy()
    for following in range(1, positions.following.max() + 1):
        at = np.flatnonzero(positions.following == following)
        targets[at] = (1 - decay) * chances[at + 1] + decay * targets[at + 1]
    return targets


def _rounded(values: Array) -> tuple[float, ...]:
    return tuple(float(f"{value:.5g}") for value in values)
