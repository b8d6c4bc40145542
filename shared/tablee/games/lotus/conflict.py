"""Step 2 of a year: contenders vote each other out of a province, with influence."""

from tablee.games.lotus.json_types import ConflictEvent, ExpelledEvent, GainedEvent, StruckEvent
from tablee.games.lotus.state_data import Position


def uncontested(position: Position) -> list[str]:
    """The provinces with a single marker, in the order of the map."""
    return position.board.in_map_order([province for province, seats in position.open.items() if len(seats) == 1])


def contested(position: Position) -> list[str]:
    return [province for province, seats in position.open.items() if len(seats) > 1]


def gain(position: Position, seat: int, province: str) -> GainedEvent:
    """The only marker on a province takes it."""
    position.give(province, seat)
    position.phase, position.conflict = "resolve", None
    return {"type": "gained", "seat": seat, "province": province}


def open_conflict(position: Position, province: str) -> ConflictEvent:
    position.phase, position.conflict = "strike", province
    return {"type": "conflict", "province": province, "contenders": list(position.open[province])}


def count_strikes(position: Position) -> StruckEvent:
    """Who has the most influence against them, once all the orders are in."""
    assert position.conflict is not None
    orders, totals = position.orders_by_seat(), [0] * len(position.seats)
    for target, amount in position.orders.values():
        totals[target] += amount
    most = max(totals)
    tied = [order["seat"] for order in orders if totals[order["seat"]] == most]
    return {"type": "struck", "province": position.conflict, "orders": orders, "totals": totals, "tied": tied}


def reveal_strikes(position: Position, vote: StruckEvent) -> None:
    """The influence is spent. The Emperor chooses among those tied."""
    position.reveal(vote, vote["province"], position.influence, position.strikes)
    if len(vote["tied"]) > 1:
        position.phase = "expel"


def refund_of(position: Position, seat: int) -> int:
    """The player who is out gets back half of the influence that they played, rounded down."""
    _target, played, _held = position.strikes[seat][-1]
    return played // 2


def expel(position: Position, seat: int, refund: int) -> ExpelledEvent:
    province, vote = position.conflict, position.last_vote
    assert province is not None and vote is not None and vote["type"] == "struck"
    position.influence[seat] += refund
    position.remove_marker(province, seat)
    position.last_vote = {**vote, "out": seat}
    position.phase = "strike"
    return {"type": "expelled", "seat": seat, "province": province, "refund": refund}
