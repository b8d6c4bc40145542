"""The games from which the estimate of Fondations is learned. `master` plays them with the present weights."""

from tablee.bots.fondations.learned.features import NAMES, blocking, groups, rows
from tablee.bots.fondations.learned.model import node_of
from tablee.bots.fondations.learned.value import WEIGHTS
from tablee.games.fondations.imagine import imagine
from tablee.games.fondations.json_types import FondationsView
from tablee.lab.learning.recipe import Lineup, Recipe

_BALANCED = {"map": "random", "variant": "balanced"}


def _features(view: FondationsView) -> list[list[int]]:
    state = imagine(view)
    node = node_of(state)
    of_player, of_other = rows(groups(node, blocking(state, node)))
    return [of_other, of_player] if state.player else [of_player, of_other]


RECIPE = Recipe[FondationsView](
    lineups=(
        *[Lineup(["master"] * 2, 12, _BALANCED)] * 2,
        *[Lineup(["master", "moss"], 8, _BALANCED)] * 2,
        Lineup(["master"] * 2, 6, _BALANCED, 0.01),
        Lineup(["moss", "hazel"], 0, _BALANCED),
        Lineup(["tusk", "bramble"], 0, _BALANCED),
        Lineup(["master", "normal"], 8, _BALANCED),
        Lineup(["master", "moss"], 6, {"map": "random"}),
        Lineup(["master", "moss"], 6, {"map": "gorge"}),
    ),
    games=2000,
    features=_features,
    names=NAMES,
    weights=WEIGHTS,
    hidden=16,
    positions=50,
    epochs=30,
    trace_decay=0.7,
    rescale=True,
    learns_from=lambda view: view["opening"],
)
