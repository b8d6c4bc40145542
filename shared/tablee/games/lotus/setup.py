"""The set-up: the map, the tiles and the first Emperor."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Annotated

from msgspec import Meta, Struct

from tablee.engine.errors import InvalidSetup, quoted
from tablee.engine.parsing import Id, check_distinct, parse_setup
from tablee.games.lotus import setup_problems
from tablee.games.lotus.board import Board, Place
from tablee.games.lotus.tiles import Kind, Worth


class Setup(Struct, frozen=True):
    neighbours: Annotated[dict[Id, tuple[Id, ...]], Meta(min_length=1, max_length=200)]
    dragons: tuple[Id, ...]
    tiles: dict[Id, Kind]
    bag: Annotated[tuple[Kind, ...], Meta(max_length=1000)]
    emperor: int
    aid: dict[Kind, Worth]
    map: Id | None = None
    places: Annotated[dict[Id, Place], Meta(max_length=200)] | None = None


def read_setup(players: int, data: object) -> Setup:
    setup = parse_setup(data, Setup)
    check_map(setup.neighbours, setup.dragons, list(setup.tiles))
    tiles = [*setup.tiles.values(), *setup.bag]
    if len(tiles) < len(setup.neighbours):
        raise InvalidSetup(setup_problems.TooFewTiles(len(setup.neighbours), len(tiles)), "setup.bag")
    for kind in tiles:
        if kind not in setup.aid:
            raise InvalidSetup(setup_problems.NotInAid(kind), "setup.aid")
    if not 0 <= setup.emperor < players:
        raise InvalidSetup(setup_problems.NoEmperorSeat(players - 1), "setup.emperor")
    return setup


def check_map(neighbours: Mapping[str, Sequence[str]], dragons: Sequence[str], starts: Sequence[str]) -> None:
    def check_provinces(what: str, ids: Iterable[str], place: str) -> None:
        check_distinct(what, ids, place)
        for id in ids:
            if id not in neighbours:
                raise InvalidSetup(setup_problems.NotOnMap(quoted(id)), place)

    check_provinces("Dragon province", dragons, "setup.dragons")
    check_provinces("starting province", starts, "setup.tiles")
    for id, others in neighbours.items():
        check_provinces("neighbour", others, "setup.neighbours")
        if id in others:
            raise InvalidSetup(setup_problems.BordersItself(quoted(id)), "setup.neighbours")
        for other in others:
            if id not in neighbours[other]:
                raise InvalidSetup(setup_problems.OneWayBorder(quoted(id), quoted(other)), "setup.neighbours")
    if not starts:
        raise InvalidSetup(setup_problems.NoStartingTile(), "setup.tiles")
    board = Board(None, neighbours, dragons, {})
    if board.largest_group(board.whole) != board.whole:
        raise InvalidSetup(setup_problems.MapNotConnected(), "setup.neighbours")
