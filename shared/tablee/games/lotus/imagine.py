"""A position that fits a view. The secrets are the order of the bag, and the others' sealed orders."""

from functools import lru_cache
from random import Random

from msgspec import json, to_builtins

from tablee.games.lotus import rebellion
from tablee.games.lotus.board import Board, Place
from tablee.games.lotus.json_types import LotusView, revealed_rows
from tablee.games.lotus.state_data import Order, OrderHistory, Position
from tablee.games.lotus.tiles import Kind, Worth

_BOARD_DECODER = json.Decoder(
    tuple[str | None, dict[str, list[str]], list[str], dict[Kind, Worth], dict[str, Place] | None]
)


def imagine(view: LotusView, rng: Random) -> Position:
    position = public_position(view)
    position.bag = tuple(rng.sample(position.bag, len(position.bag)))
    for seat, player in enumerate(view["players"]):
        if player["sealed"]:
            position.orders[seat] = own_order(view, seat) or _random_order(position, seat, rng)
    return position


def public_position(view: LotusView) -> Position:
    """What everyone knows: no order is sealed, and the bag is sorted."""
    board = _cached_board(
        json.encode([view["map"], view["neighbours"], view["dragons"], view["aid"], view.get("places")])
    )
    bag = tuple([kind for kind, count in view["bag"].items() for _ in range(count)])
    players = view["players"]
    position = Position(board, len(players), view["emperor"], bag)
    for id, province in view["provinces"].items():
        if province["tile"]:
            position.put_tile(id, province["tile"])
            position.open[id] = tuple(province["markers"])
        if province["owner"] is not None:
            position.give(id, province["owner"])
    position.phase, position.year, position.leader = view["phase"], view["year"], view["leader"]
    position.step, position.revealed_at = view["step"], view["revealed_at"]
    position.conflict, position.drawn = view["conflict"], view["drawn"]
    position.queue, position.exposed = tuple(view["queue"]), tuple(view["exposed"])
    position.last_vote = to_builtins(view["last_vote"])
    position.revealed = [(step, about, seat, to, amount) for step, about, seat, to, amount in revealed_rows(view)]
    position.influence = [player["influence"] for player in players]
    position.combat = [player["combat"] for player in players]
    position.markers = [player["markers"] for player in players]
    position.victories = [player["victories"] for player in players]
    position.strikes = [_history(player["strikes"]) for player in players]
    position.fights = [_history(player["fights"]) for player in players]
    return position


def own_order(view: LotusView, seat: int) -> Order | None:
    """The seat's sealed order, if the view is its own."""
    order = view["own"]["order"] if view["own"] and seat == view["seat"] else None
    return (order["target"], order["amount"]) if order else None


@lru_cache(maxsize=8)
def _cached_board(encoded: bytes) -> Board:
    """The fields come as JSON, which can be a key of the cache."""
    return Board(*_BOARD_DECODER.decode(encoded))


def _history(rows: list[list[int]]) -> OrderHistory:
    return tuple([(target, amount, held) for target, amount, held in rows])


def _random_order(position: Position, seat: int, rng: Random) -> Order:
    fighting = position.phase == "fight"
    targets = rebellion.heads(position) if fighting else position.contenders()
    held = position.combat if fighting else position.influence
    return rng.choice([target for target in targets if target != seat]), rng.randint(0, held[seat])
