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
    # With no steps, `master` plays by the present forecast alone. So the next one is fitted where that one goes wrong.
    lineups=[
        Lineup(["master"] * 2, 0),
        Lineup(["master", "normal", "master"], 0, explore=0.03),
        Lineup(["master"] * 2, 0, explore=0.15),
        Lineup(["master", "normal"], 0),
        Lineup(["normal", "master"] * 2, 0, explore=0.02),
        Lineup(["master"] * 2, 0, explore=0.06),
        Lineup(["master", "normal"], 0, explore=0.06),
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
