"""Mū, as the registry offers it."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import Any

from msgspec import Raw

from tablee.engine.game import Game, Json
from tablee.engine.json_types import View
from tablee.games.mu.city import City
from tablee.games.mu.imagine import imagine
from tablee.games.mu.player import Player
from tablee.games.mu.project import begin
from tablee.games.mu.setup import HAND, catalogue, deal, read_setup
from tablee.games.mu.state import MuState
from tablee.games.mu.view import own_fields, public_fields


class Mu(Game):
    name = "mu"
    players = range(2, 6)

    def views_to_send(self, state: MuState, seats: Sequence[int | None]) -> list[View]:
        public = public_fields(state, Raw(state.cards.encoded))
        return [public | own_fields(state, seat) for seat in seats]

    def imagine(self, view: View, rng: Random) -> MuState:
        return imagine(view, rng)

    def _deal(self, players: int, rng: Random, options: Mapping[str, Any]) -> Json:
        return deal(players, rng)

    def _start(self, players: int, setup: Json, rules: int) -> MuState:
        given = read_setup(players, setup)
        seats = [
            Player(seat, City(rim), {card.id: begin(card) for card in given.starting_projects})
            for seat, rim in enumerate(given.rims)
        ]
        deck = [card.id for card in given.projects[: HAND * players]] + [card.id for card in given.buildings]
        state = MuState(catalogue(given), seats, tuple(deck), given.clashes)
        state.deal([])
        state.list_actions()
        return state
