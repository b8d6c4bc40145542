"""The White Lotus, as the registry offers it."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import Any

from tablee.engine.game import Game, Json
from tablee.engine.json_types import View
from tablee.games.lotus.board import Board
from tablee.games.lotus.imagine import imagine
from tablee.games.lotus.maps import deal, names_for
from tablee.games.lotus.position import Position
from tablee.games.lotus.setup import read_setup
from tablee.games.lotus.state import LotusState
from tablee.games.lotus.view import own_fields
from tablee.games.lotus.year import open_claims


class Lotus(Game):
    name = "lotus"
    players = range(3, 7)
    offers = ("strike", "leave", "rebel", "defend", "agreed", "no")

    def options(self, players: int) -> dict[str, list[Any]]:
        return {"map": names_for(players)}

    def views_to_send(self, state: LotusState, seats: Sequence[int | None]) -> list[View]:
        public = state.view(None)
        return [public | own_fields(state.position, seat) for seat in seats]

    def imagine(self, view: View, rng: Random) -> LotusState:
        return LotusState(imagine(view, rng))

    def _deal(self, players: int, rng: Random, options: Mapping[str, Any]) -> Json:
        return deal(options.get("map", names_for(players)[0]), players, rng)

    def _start(self, players: int, setup: Json, rules: int) -> LotusState:
        given = read_setup(players, setup)
        at = Position(Board(given.map, given.neighbours, given.dragons, given.aid), players, given.emperor, given.bag)
        for province, kind in given.tiles.items():
            at.put_tile(province, kind)
        open_claims(at, [])
        return LotusState(at)
