"""The set-up: the map, the tiles and the first Emperor."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Annotated

from msgspec import Meta, Struct

from tablee.engine.errors import InvalidSetup, quoted
from tablee.engine.parsing import Id, check_distinct, parse_setup
from tablee.games.lotus.board import Board
from tablee.games.lotus.tiles import Kind, Worth


class Setup(Struct, frozen=True):
    neighbours: Annotated[dict[Id, tuple[Id, ...]], Meta(min_length=1, max_length=200)]
    dragons: tuple[Id, ...]
    tiles: dict[Id, Kind]
    bag: Annotated[tuple[Kind, ...], Meta(max_length=1000)]
    emperor: int
    aid: dict[Kind, Worth]
    map: Id | None = None


def read_setup(players: int, data: object) -> Setup:
    setup = parse_setup(data, Setup)
    check_map(setup.neighbours, setup.dragons, list(setup.tiles))
    tiles = [*setup.tiles.values(), *setup.bag]
    if len(tiles) < len(setup.neighbours):
        raise InvalidSetup(f"bad set-up: {len(setup.neighbours)} provinces need as many tiles, not {len(tiles)}")
    for kind in tiles:
        if kind not in setup.aid:
            raise InvalidSetup(f"bad set-up: the aid has no entry for {kind}")
    if not 0 <= setup.emperor < players:
        raise InvalidSetup(f"bad set-up: the Emperor is a seat from 0 to {players - 1}")
    return setup


def check_map(neighbours: Mapping[str, Sequence[str]], dragons: Sequence[str], starts: Sequence[str]) -> None:
    def check_provinces(what: str, ids: Iterable[str]) -> None:
        check_distinct(what, ids)
        for id in ids:
            if id not in neighbours:
                raise InvalidSetup(f"bad set-up: {what} {quoted(id)} is not on the map")

    check_provinces("Dragon province", dragons)
    check_provinces("starting province", starts)
    for id, others in neighbours.items():
        check_provinces("neighbour", others)
        if id in others:
            raise InvalidSetup(f"bad set-up: {quoted(id)} borders itself")
        for other in others:
            if id not in neighbours[other]:
                raise InvalidSetup(f"bad set-up: {quoted(id)} borders {quoted(other)}, but not the other way round")
    if not starts:
        raise InvalidSetup("bad set-up: no province starts with a tile")
    board = Board(None, neighbours, dragons, {})
    if board.largest_group(board.whole) != board.whole:
        raise InvalidSetup("bad set-up: the map is not connected")
