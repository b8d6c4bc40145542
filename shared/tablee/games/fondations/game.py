"""Fondations, as the registry holds it."""

from collections.abc import Sequence
from random import Random

from tablee.engine.game import Game, State
from tablee.engine.json_types import Options, Setup
from tablee.games.fondations.apply_event import apply_event
from tablee.games.fondations.imagine import imagine
from tablee.games.fondations.json_types import FondationsEvent, FondationsSetup, FondationsView
from tablee.games.fondations.maps import OWN, maps
from tablee.games.fondations.setup import read_setup
from tablee.games.fondations.state import LATEST_RULES, FondationsState


class Fondations(Game[FondationsView, FondationsEvent, FondationsSetup]):
    name = "fondations"
    players = range(2, 3)
    rules = LATEST_RULES

    def options(self, players: int) -> dict[str, list[str]]:
        return {"map": [*maps(), OWN]}

    def views_to_send(
        self, state: State[FondationsView, FondationsEvent], seats: Sequence[int | None]
    ) -> list[FondationsView]:
        public = state.view(None)
        return [public | {"seat": seat} for seat in seats]

    def apply_event(self, view: FondationsView, event: FondationsEvent) -> None:
        apply_event(view, event)

    def imagine(self, view: FondationsView, rng: Random) -> FondationsState:
        return imagine(view)

    def _deal(self, players: int, rng: Random, options: Options) -> FondationsSetup:
        name = str(options.get("map", next(iter(maps()))))
        return {"sites": ["0,0"] if name == OWN else list(maps()[name].sites)}

    def _start(self, players: int, setup: Setup, rules: int) -> FondationsState:
        return FondationsState(read_setup(setup), rules)
