"""Fondations, as the registry holds it."""

from collections.abc import Sequence
from random import Random

from tablee.engine.game import Game, State
from tablee.engine.json_types import Options, Progress, Setup
from tablee.engine.view_cache import Fields, ViewCache
from tablee.games.fondations.apply_event import apply_event
from tablee.games.fondations.continent import draw_continent
from tablee.games.fondations.house_rules import BALANCED, BALANCED_VARIANT, VARIANTS
from tablee.games.fondations.imagine import imagine
from tablee.games.fondations.json_types import FondationsEvent, FondationsSetup, FondationsView
from tablee.games.fondations.maps import CLASSIC_MAP, OWN, RANDOM, maps
from tablee.games.fondations.setup import read_setup
from tablee.games.fondations.state import LATEST_RULES, FondationsState

USUAL_TURNS = 40


class Fondations(Game[FondationsView, FondationsEvent, FondationsSetup]):
    name = "fondations"
    players = range(2, 3)
    rules = LATEST_RULES

    def options(self, players: int) -> dict[str, list[str]]:
        return {"map": [RANDOM, *maps(), OWN], "variant": [*VARIANTS]}

    def views_to_send(
        self, state: State[FondationsView, FondationsEvent], seats: Sequence[int | None], cache: ViewCache
    ) -> tuple[Fields, list[Fields]]:
        common = dict(state.view(None))
        del common["seat"]
        return common, [{"seat": seat} for seat in seats]

    def progress(self, view: FondationsView) -> Progress:
        return {"round": view["turn"] // 2 + 1, "share": view["turn"] / max(USUAL_TURNS, view["turn"] + 6)}

    def apply_event(self, view: FondationsView, event: FondationsEvent) -> None:
        apply_event(view, event)

    def imagine(self, view: FondationsView, rng: Random) -> FondationsState:
        return imagine(view)

    def deal_again(self, setup: FondationsSetup, view: FondationsView, seed: int) -> FondationsSetup:
        """With the sites that the players have laid."""
        return setup | {"sites": view["sites"]}

    def _deal(self, players: int, rng: Random, options: Options) -> FondationsSetup:
        return deal_on(None, rng, options)

    def _start(self, players: int, setup: Setup, rules: int) -> FondationsState:
        board, house_rules = read_setup(setup)
        return FondationsState(board, rules, house_rules)


def deal_on(sites: Sequence[str] | None, rng: Random, options: Options) -> FondationsSetup:
    """With no sites, on the built-in map that the options name."""
    balanced = options.get("variant") == BALANCED_VARIANT
    laid = list(sites) if sites else _sites(str(options.get("map", RANDOM if balanced else CLASSIC_MAP)), rng)
    return {"sites": laid, "house_rules": BALANCED.copy()} if balanced else {"sites": laid}


def _sites(name: str, rng: Random) -> list[str]:
    if name == OWN:
        return ["0,0"]
    return list(draw_continent(rng) if name == RANDOM else maps()[name].sites)
