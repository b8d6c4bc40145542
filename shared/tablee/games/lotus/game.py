"""The White Lotus, as the registry lists it."""

from collections.abc import Sequence
from random import Random

from tablee.engine.game import Game, State
from tablee.engine.json_types import Options, Progress, Setup
from tablee.engine.view_cache import Fields, ViewCache
from tablee.games.lotus.apply_event import apply_event
from tablee.games.lotus.board import Board
from tablee.games.lotus.claims import begin_year
from tablee.games.lotus.imagine import imagine
from tablee.games.lotus.income import purse_by_the_end
from tablee.games.lotus.json_types import LotusEvent, LotusSetup, LotusView
from tablee.games.lotus.maps import deal, names_for
from tablee.games.lotus.setup import read_setup
from tablee.games.lotus.state import LotusState
from tablee.games.lotus.state_data import LATEST_RULES, Position
from tablee.games.lotus.view import build_view, own_view


class Lotus(Game[LotusView, LotusEvent, LotusSetup]):
    name = "lotus"
    players = range(3, 7)
    rules = LATEST_RULES
    offers = ("strike", "leave", "rebel", "defend", "agreed", "no", "deal", "betrayed")
    bargains = True

    def options(self, players: int) -> dict[str, list[str]]:
        return {"map": names_for(players)}

    def views_to_send(
        self, state: State[LotusView, LotusEvent], seats: Sequence[int | None], cache: ViewCache
    ) -> tuple[Fields, list[Fields]]:
        assert isinstance(state, LotusState)
        position = state.position
        common = dict(build_view(position, state.to_act(), None, cache))
        del common["seat"], common["own"]

        def own(seat: int | None) -> Fields:
            return {"seat": seat, "own": own_view(position, seat)}

        return common, cache.for_viewers("own", [*map(position.orders.get, position.seats)], own, seats)

    def most_legal(self, state: State[LotusView, LotusEvent], to_the_end: bool = False) -> int:
        assert isinstance(state, LotusState)
        if to_the_end and state.to_act():
            return purse_by_the_end(state.position) * (len(state.position.seats) - 1)
        return state.most_legal()

    def progress(self, view: LotusView) -> Progress:
        owned = sum(province["owner"] is not None for province in view["provinces"].values())
        return {"round": view["year"], "share": owned / len(view["provinces"])}

    def apply_event(self, view: LotusView, event: LotusEvent) -> None:
        apply_event(view, event)

    def imagine(self, view: LotusView, rng: Random) -> LotusState:
        return LotusState(imagine(view, rng))

    def deal_again(self, setup: LotusSetup, view: LotusView, seed: int) -> LotusSetup:
        rng, first, bag = Random(seed), list(setup["tiles"].values()), setup["bag"]
        tiles = dict(zip(setup["tiles"], rng.sample(first, len(first)), strict=True))
        return setup | {
            "tiles": tiles,
            "bag": rng.sample(bag, len(bag)),
            "emperor": rng.randrange(len(view["players"])),
        }

    def _deal(self, players: int, rng: Random, options: Options) -> LotusSetup:
        return deal(str(options.get("map", names_for(players)[0])), players, rng)

    def _start(self, players: int, setup: Setup, rules: int) -> LotusState:
        given = read_setup(players, setup)
        board = Board(given.map, given.neighbours, given.dragons, given.aid, given.places)
        position = Position(board, players, given.emperor, given.bag, rules)
        for province, kind in given.tiles.items():
            position.put_tile(province, kind)
        begin_year(position)
        return LotusState(position)
