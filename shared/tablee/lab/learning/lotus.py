"""The self-play games from which the estimate of The White Lotus is learned."""

from tablee.bots.lotus.estimate import WEIGHTS, view_features
from tablee.bots.lotus.features import NAMES
from tablee.lab.learning.recipe import Lineup, Recipe

_SHORT = {"map": "china-short"}

RECIPE = Recipe(
    lineups=(
        *[Lineup(["hard"] * 3, 8, explore=0.03)] * 3,
        *[Lineup(["normal"] * 3, explore=0.05)] * 2,
        Lineup(["hard"] * 3, 8),
        Lineup(["hard"] * 3, 6, _SHORT, 0.03),
        Lineup(["hard"] * 4, 3, _SHORT, 0.03),
        Lineup(["hard"] * 4, 2, explore=0.03),
        Lineup(["normal"] * 4),
        Lineup(["normal"] * 5, explore=0.03),
        Lineup(["normal"] * 6, explore=0.03),
    ),
    games=1680,
    features=view_features,
    names=NAMES,
    weights=WEIGHTS,
    positions=40,
    weight_decay=0.002,
    trace_decay=0.8,
)
