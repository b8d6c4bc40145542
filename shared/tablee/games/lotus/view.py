"""What a seat may know, built up field by field. docs/formats/lotus.md describes it."""

from msgspec import to_builtins

from tablee.engine.game import check_viewer
from tablee.games.lotus import income, rebellion, score
from tablee.games.lotus.json_types import LotusPlayerView, LotusView, OwnView, SideTotals
from tablee.games.lotus.state_data import Position


def build_view(position: Position, to_act: list[int], seat: int | None) -> LotusView:
    board = position.board
    owners = {id: owner for owner, land in enumerate(position.lands) for id in board.members(land)}
    view: LotusView = {
        "game": "lotus",
        "seat": seat,
        "own": own_view(position, seat),
        "phase": position.phase,
        "year": position.year,
        "step": position.step,
        "revealed_at": position.revealed_at,
        "to_act": to_act,
        "map": board.name,
        "neighbours": {id: [*others] for id, others in board.neighbours.items()},
        "dragons": list(board.dragons),
        "aid": to_builtins(board.aid),
        "provinces": {
            id: {"tile": position.tiles.get(id), "owner": owners.get(id), "markers": [*position.open.get(id, ())]}
            for id in board.ids
        },
        "players": _players(position),
        "emperor": position.emperor,
        "leader": position.leader,
        "conflict": position.conflict,
        "bonuses": _bonuses(position),
        "drawn": position.drawn,
        "bag": {kind: position.bag.count(kind) for kind in board.aid},
        "queue": list(position.queue),
        "exposed": list(position.exposed),
        "last_vote": to_builtins(position.last_vote),
        "revealed": list(map(list, position.revealed)),
    }
    if board.places:
        view["places"] = to_builtins(board.places)
    return view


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


def _players(position: Position) -> list[LotusPlayerView]:
    groups = score.largest_groups(position)
    return [
        {
            "influence": position.influence[seat],
            "combat": position.combat[seat],
            "markers": position.markers[seat],
            "victories": position.victories[seat],
            "score": score.total(parts),
            "parts": parts,
            "group": position.board.members(groups[seat]),
            "income": income.income_of(position, seat),
            "sealed": seat in position.orders,
            "strikes": list(map(list, position.strikes[seat])),
            "fights": list(map(list, position.fights[seat])),
        }
        for seat, parts in enumerate(score.parts(position, groups))
    ]
