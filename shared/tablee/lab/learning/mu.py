"""How Mū's estimate is learned: first each city's forecast, and then the chance to win from the forecasts."""

from collections.abc import Sequence
from functools import partial

from tablee import Record
from tablee.bots.mu.estimate import NAMES, WEIGHTS, network, view_features
from tablee.bots.network import Network
from tablee.games.mu.json_types import MuView
from tablee.lab.learning.recipe import FeatureReader, Lineup, Recipe


def _fit_parts(records: Sequence[Record], seed: int) -> tuple[tuple[Network, ...], FeatureReader[MuView]]:
    from tablee.lab.learning.mu_forecast import fit_forecast

    stages = fit_forecast(records, seed)
    return stages, partial(view_features, stages)


RECIPE = Recipe[MuView](
    lineups=[
        Lineup(["normal"] * 2),
        Lineup(["normal"] * 3),
        Lineup(["normal"] * 2, explore=0.05),
        Lineup(["normal"] * 4, explore=0.02),
        Lineup(["hard", "normal"], 20),
        Lineup(["normal"] * 3, explore=0.05),
        Lineup(["normal"] * 2, explore=0.02),
        Lineup(["normal"] * 5),
    ],
    games=2400,
    features=lambda view: view_features(network().parts, view),
    names=NAMES,
    weights=WEIGHTS,
    positions=16,
    weight_decay=0.0,
    fit_parts=_fit_parts,
)
