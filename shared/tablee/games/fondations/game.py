"""Fondations, as the registry offers it."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import Any

from tablee.engine.game import Game, Json
from tablee.engine.json_types import View
from tablee.games.fondations.imagine import imagine
from tablee.games.fondations.maps import OWN, maps
from tablee.games.fondations.setup import read_setup
from tablee.games.fondations.state import FondationsState


class Fondations(Game):
    name = "fondations"
    players = range(2, 3)

    def options(self, players: int) -> dict[str, list[Any]]:
        return {"map": [*maps(), OWN]}

    def views_to_send(self, state: FondationsState, seats: Sequence[int | None]) -> list[View]:
        public = state.view(None)
        return [public | {"seat": seat} for seat in seats]

    def imagine(self, view: View, rng: Random) -> FondationsState:
        return imagine(view)

    def _deal(self, players: int, rng: Random, options: Mapping[str, Any]) -> Json:
        name = options.get("map", next(iter(maps())))
        return {"sites": ["0,0"] if name == OWN else list(maps()[name].sites)}

    def _start(self, players: int, setup: Json, rules: int) -> FondationsState:
        return FondationsState(read_setup(setup))
