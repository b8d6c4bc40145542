"""What a game says about how its estimate is learned."""

import importlib
from collections.abc import Callable, Sequence
from importlib.util import find_spec
from pathlib import Path
from typing import Generic, NamedTuple

from tablee.bots.network import Features, Network
from tablee.engine.game import V
from tablee.engine.json_types import Options
from tablee.records.record import Record

FeatureReader = Callable[[V], Sequence[Features]]


class LearningError(Exception):
    """An estimate cannot be learned as asked."""


class Lineup(NamedTuple):
    """One kind of self-play game."""

    # One for each seat; the seats rotate. No clock is read: bots that search take `iterations` steps.
    bots: Sequence[str]
    iterations: int = 1
    options: Options | None = None
    # The share of actions that are made at random, so that bad positions are seen too.
    explore: float = 0.0


class Recipe(NamedTuple, Generic[V]):
    # Played in turn. List one twice to have twice as many of it.
    lineups: Sequence[Lineup]
    games: int
    # A row for each seat, in the order of `names`. It gets seats' and spectators' views, of unfinished games only.
    features: FeatureReader[V]
    names: tuple[str, ...]
    weights: Path
    hidden: int = 0
    # How many are taken from each game.
    positions: int = 30
    epochs: int = 40
    weight_decay: float = 1e-4
    # The λ of TD(λ). At 1 a position learns from the result alone; below, also from the estimates that follow it,
    # which are less noisy.
    trace_decay: float = 1.0
    # A low λ draws the chances towards an even split. This spreads them again afterwards.
    rescale: bool = False
    # Which positions the network is for.
    learns_from: Callable[[V], bool] | None = None
    # For features that are themselves learned: from the games and a seed, the network's `parts`, and what takes the
    # place of `features` while learning.
    fit_parts: Callable[[Sequence[Record], int], tuple[tuple[Network, ...], FeatureReader[V]]] | None = None


def recipe_of(game: str) -> Recipe:
    module = f"{__package__}.{game}"
    if find_spec(module) is None:
        raise LearningError(f"{game} has no estimate to learn")
    recipe: Recipe = importlib.import_module(module).RECIPE
    return recipe
