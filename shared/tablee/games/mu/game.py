"""Mū's entry in the registry of games."""

from collections.abc import Sequence
from random import Random

from msgspec import Raw

from tablee.engine.game import Game, State
from tablee.engine.json_types import Options, Progress, Setup
from tablee.engine.view_cache import Fields, ViewCache
from tablee.games.mu.apply_event import apply_event
from tablee.games.mu.city import City
from tablee.games.mu.content import content_json
from tablee.games.mu.imagine import imagine
from tablee.games.mu.json_types import MuEvent, MuSetup, MuView
from tablee.games.mu.player import Player
from tablee.games.mu.project import new_project
from tablee.games.mu.setup import BUILDING_ROUNDS, HAND, PICKS, catalogue, deal, read_setup, shuffled
from tablee.games.mu.state import MuState
from tablee.games.mu.state_data import LATEST_RULES
from tablee.games.mu.view import public_fields, viewer_fields


class Mu(Game[MuView, MuEvent, MuSetup]):
    name = "mu"
    players = range(2, 6)
    rules = LATEST_RULES

    def views_to_send(
        self, state: State[MuView, MuEvent], seats: Sequence[int | None], cache: ViewCache
    ) -> tuple[Fields, Sequence[Fields]]:
        assert isinstance(state, MuState)
        cards = cache.part("cards", None, lambda: Raw(state.cards.encoded))
        versions = state.player_versions()
        common = {**public_fields(state, state.to_act(), versions, cache), "cards": cards}
        return common, viewer_fields(state, seats, versions, cache)

    def progress(self, view: MuView) -> Progress:
        picks = PICKS * view["round"] + view["pick"] + (view["phase"] != "pick") / 2
        return {"round": view["round"], "share": min(1, picks / (PICKS * (BUILDING_ROUNDS + 1)))}

    def apply_event(self, view: MuView, event: MuEvent) -> None:
        apply_event(view, event)

    def imagine(self, view: MuView, rng: Random) -> MuState:
        return imagine(view, rng)

    def deal_again(self, setup: MuSetup, view: MuView, seed: int) -> MuSetup:
        return shuffled(setup, Random(seed))

    def _deal(self, players: int, rng: Random, options: Options) -> MuSetup:
        return deal(players, rng, content_json())

    def _start(self, players: int, setup: Setup, rules: int) -> MuState:
        given = read_setup(players, setup)
        seats = [
            Player(seat, City(rim), {card.id: new_project(card) for card in given.starting_projects})
            for seat, rim in enumerate(given.rims)
        ]
        deck = [card.id for card in given.projects[: HAND * players]] + [card.id for card in given.buildings]
        state = MuState(catalogue(given), seats, tuple(deck), given.clashes, rules)
        state.deal_hands([])
        state.refresh_legal()
        return state
