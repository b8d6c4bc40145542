"""A position that fits a view. The secrets are the order of the bag, and the others' sealed orders."""

from functools import lru_cache
from random import Random

from msgspec import json, to_builtins

from tablee.engine.json_types import View
from tablee.games.lotus import rebellion
from tablee.games.lotus.board import Board
from tablee.games.lotus.position import Order, Position
from tablee.games.lotus.tiles import Worth


def imagine(view: View, rng: Random) -> Position:
    at = open_position(view)
    at.bag = tuple(rng.sample(at.bag, len(at.bag)))
    for seat, player in enumerate(view["players"]):
        if player["sealed"] and seat == view["seat"]:
            at.orders[seat] = (view["own"]["order"]["target"], view["own"]["order"]["amount"])
        elif player["sealed"]:
            at.orders[seat] = _any_order(at, seat, rng)
    return at


def open_position(view: View) -> Position:
    """What everyone knows: no order is sealed, and the bag is sorted."""
    board = _board(json.encode([view["map"], view["neighbours"], view["dragons"], view["aid"]]))
    bag = tuple(kind for kind, count in view["bag"].items() for _ in range(count))
    players = view["players"]
    at = Position(board, len(players), view["emperor"], bag)
    for id, province in view["provinces"].items():
        if province["tile"]:
            at.put_tile(id, province["tile"])
            at.open[id] = tuple(province["markers"])
        if province["owner"] is not None:
            at.give(id, province["owner"])
    at.phase, at.year, at.leader = view["phase"], view["year"], view["leader"]
    at.step, at.revealed_at = view["step"], view["revealed_at"]
    at.conflict, at.drawn = view["conflict"], view["drawn"]
    at.queue, at.exposed = tuple(view["queue"]), tuple(view["exposed"])
    at.last_vote = to_builtins(view["last_vote"] or {})
    at.revealed = tuple(map(tuple, view["revealed"]))
    at.influence, at.combat, at.markers, at.victories = (
        [player[field] for player in players] for field in ("influence", "combat", "markers", "victories")
    )
    at.strikes, at.fights = (
        [tuple((target, amount, held) for target, amount, held in player[field]) for player in players]
        for field in ("strikes", "fights")
    )
    return at


@lru_cache(maxsize=8)
def _board(encoded: bytes) -> Board:
    name, neighbours, dragons, aid = json.decode(encoded)
    return Board(name, neighbours, dragons, {kind: Worth(**worth) for kind, worth in aid.items()})


def _any_order(at: Position, seat: int, rng: Random) -> Order:
    if at.phase == "fight":
        return rng.choice(rebellion.targets(at, seat)), rng.randint(0, at.combat[seat])
    return rng.choice([other for other in at.contenders() if other != seat]), rng.randint(0, at.influence[seat])
