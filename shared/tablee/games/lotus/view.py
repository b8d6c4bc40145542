"""What a seat may know, built up field by field. docs/formats/lotus.md describes it."""

from msgspec import to_builtins

from tablee.engine.game import Json, check_viewer
from tablee.engine.json_types import View
from tablee.games.lotus import rebellion, score, year
from tablee.games.lotus.position import Position


def build_view(at: Position, to_act: list[int], seat: int | None) -> View:
    board = at.board
    owners = {id: owner for owner, land in enumerate(at.lands) for id in board.members(land)}
    leader = at.queue[0] if at.phase == "offer" else at.leader if at.phase == "fight" else None
    return {
        "game": "lotus",
        **own_fields(at, seat),
        "phase": at.phase,
        "year": at.year,
        "step": at.step,
        "revealed_at": at.revealed_at,
        "to_act": to_act,
        "map": board.name,
        "neighbours": {id: [*others] for id, others in board.neighbours.items()},
        "dragons": list(board.dragons),
        "aid": to_builtins(board.aid),
        "provinces": {
            id: {"tile": at.tiles.get(id), "owner": owners.get(id), "markers": [*at.open.get(id, ())]}
            for id in board.ids
        },
        "players": _players(at),
        "emperor": at.emperor,
        "leader": at.leader,
        "conflict": at.conflict,
        "bonuses": None if leader is None else rebellion.bonuses(at, leader),
        "drawn": at.drawn,
        "bag": {kind: at.bag.count(kind) for kind in board.aid},
        "queue": list(at.queue),
        "exposed": list(at.exposed),
        "last_vote": to_builtins(at.last_vote) or None,
        "revealed": list(map(list, at.revealed)),
    }


def own_fields(at: Position, seat: int | None) -> Json:
    """All that differs from one seat's view to another's."""
    check_viewer(seat, len(at.seats))
    return {"seat": seat, "own": None if seat is None else _own(at, seat)}


def _players(at: Position) -> list[Json]:
    groups = score.groups(at)
    return [
        {
            "influence": at.influence[seat],
            "combat": at.combat[seat],
            "markers": at.markers[seat],
            "victories": at.victories[seat],
            "score": sum(parts.values()),
            "parts": parts,
            "group": at.board.members(groups[seat]),
            "income": year.income(at, seat),
            "sealed": seat in at.orders,
            "strikes": list(map(list, at.strikes[seat])),
            "fights": list(map(list, at.fights[seat])),
        }
        for seat, parts in enumerate(score.parts(at, groups))
    ]


def _own(at: Position, seat: int) -> Json:
    order = at.orders.get(seat)
    return {"order": order and {"target": order[0], "amount": order[1]}}
