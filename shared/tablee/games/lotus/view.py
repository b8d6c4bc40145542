"""What a seat may know, built up field by field. docs/formats/lotus.md describes it."""

from typing import NamedTuple

from msgspec import to_builtins

from tablee.engine.game import check_viewer
from tablee.engine.view_cache import ViewCache
from tablee.games.lotus import income, rebellion, score
from tablee.games.lotus.board import Board
from tablee.games.lotus.json_types import (
    BoardFields,
    Income,
    LotusPlayerView,
    LotusView,
    OwnView,
    ProvinceView,
    ScoreParts,
    SideTotals,
)
from tablee.games.lotus.state_data import Position


class _Standing(NamedTuple):
    """What a seat's provinces and victories come to."""

    parts: ScoreParts
    group: list[str]
    income: Income


def build_view(position: Position, to_act: list[int], seat: int | None, cache: ViewCache | None = None) -> LotusView:
    board, bag, vote, revealed = position.board, position.bag, position.last_vote, position.revealed
    cache = cache or ViewCache()
    # Tiles are only ever added.
    on_the_map = position.empty, position.lands[:], position.open.copy()
    return {
        **cache.part("board", None, lambda: _board_fields(board, cache)),
        "game": "lotus",
        "seat": seat,
        "own": own_view(position, seat),
        "phase": position.phase,
        "year": position.year,
        "step": position.step,
        "revealed_at": position.revealed_at,
        "to_act": to_act,
        "provinces": cache.field("provinces", on_the_map, lambda: _provinces(position, cache)),
        "players": _players(position, cache),
        "emperor": position.emperor,
        "leader": position.leader,
        "conflict": position.conflict,
        "bonuses": _bonuses(position),
        "drawn": position.drawn,
        "bag": cache.field("bag", bag, lambda: {kind: bag.count(kind) for kind in board.aid}),
        "queue": list(position.queue),
        "exposed": list(position.exposed),
        "last_vote": cache.field("last vote", vote, lambda: to_builtins(vote)),
        # Rows are only ever added.
        "revealed": cache.field("revealed", len(revealed), lambda: list(map(list, revealed))),
    }


def own_view(position: Position, seat: int | None) -> OwnView | None:
    """All that differs from one seat's view to another's."""
    check_viewer(seat, len(position.seats))
    if seat is None:
        return None
    if seat not in position.orders:
        return {"order": None}
    target, amount = position.orders[seat]
    return {"order": {"target": target, "amount": amount}}


def _bonuses(position: Position) -> SideTotals | None:
    """Those of the present rebellion, or of the one that the seat being asked would lead."""
    if position.phase == "offer" and position.queue:
        return rebellion.bonuses(position, position.queue[0])
    if position.phase == "fight" and position.leader is not None:
        return rebellion.bonuses(position, position.leader)
    return None


def _board_fields(board: Board, cache: ViewCache) -> BoardFields:
    fields: BoardFields = {
        "map": board.name,
        "neighbours": cache.finished({id: [*others] for id, others in board.neighbours.items()}),
        "dragons": list(board.dragons),
        "aid": to_builtins(board.aid),
    }
    if board.places:
        fields["places"] = to_builtins(board.places)
    return fields


def _provinces(position: Position, cache: ViewCache) -> dict[str, ProvinceView]:
    provinces = cache.part("owned", position.lands[:], lambda: _owned_or_bare(position)).copy()
    for id, markers in position.open.items():
        provinces[id] = {"tile": position.tiles[id], "owner": None, "markers": [*markers]}
    return provinces


def _owned_or_bare(position: Position) -> dict[str, ProvinceView]:
    """The map without its open provinces' tiles and markers."""
    board = position.board
    provinces: dict[str, ProvinceView] = {id: {"tile": None, "owner": None, "markers": []} for id in board.ids}
    for owner, land in enumerate(position.lands):
        for id in board.members(land):
            provinces[id] = {"tile": position.tiles[id], "owner": owner, "markers": []}
    return provinces


def _players(position: Position, cache: ViewCache) -> list[LotusPlayerView]:
    # A province keeps its tile, so its owner tells all that it is worth.
    standings = cache.part("standings", (position.lands[:], position.victories[:]), lambda: _standings(position))
    sealed = map(position.orders.__contains__, position.seats)
    held = position.influence, position.combat, position.markers, position.strikes, position.fights
    shows = [*zip(standings, sealed, *held, strict=True)]
    return cache.each("players", shows, lambda seat: _player(position, seat, standings[seat], cache))


def _standings(position: Position) -> list[_Standing]:
    groups = score.largest_groups(position)
    return [
        _Standing(parts, position.board.members(groups[seat]), income.income_of(position, seat))
        for seat, parts in enumerate(score.parts(position, groups))
    ]


def _player(position: Position, seat: int, standing: _Standing, cache: ViewCache) -> LotusPlayerView:
    strikes, fights = position.strikes[seat], position.fights[seat]
    return {
        "influence": position.influence[seat],
        "combat": position.combat[seat],
        "markers": position.markers[seat],
        "victories": position.victories[seat],
        "score": score.total(standing.parts),
        "parts": standing.parts,
        "group": standing.group,
        "income": standing.income,
        "sealed": seat in position.orders,
        "strikes": cache.field(("strikes", seat), strikes, lambda: list(map(list, strikes))),
        "fights": cache.field(("fights", seat), fights, lambda: list(map(list, fights))),
    }
