"""Step 2: contenders vote each other out of a province, with influence."""

from msgspec import to_builtins

from tablee.engine.json_types import Event
from tablee.games.lotus.position import Position


def contested(at: Position) -> list[str]:
    return [province for province, seats in at.open.items() if len(seats) > 1]


def open_conflicts(at: Position, events: list[Event]) -> bool:
    for province in sorted([id for id, seats in at.open.items() if len(seats) == 1], key=at.board.bit.__getitem__):
        _gain(at, province, events)
    return _next_conflict(at, events)


def resolve(at: Position, seat: int, province: str, events: list[Event]) -> bool:
    at.phase, at.conflict = "strike", province
    events.append({"type": "conflict", "province": province, "contenders": list(at.open[province])})
    return True


def strike(at: Position, events: list[Event]) -> bool:
    """All the orders are in."""
    totals = [0] * len(at.seats)
    for target, amount in at.orders.values():
        totals[target] += amount
    most = max(totals)
    tied = [seat for seat in sorted(at.orders) if totals[seat] == most]
    orders = at.reveal(at.influence, at.strikes)
    vote = {"type": "struck", "province": at.conflict, "orders": orders, "totals": totals, "tied": tied}
    events.append(vote)
    at.last_vote = to_builtins(vote)
    if len(tied) == 1:
        return _put_out(at, tied[0], events)
    at.phase = "expel"
    return True


def expel(at: Position, seat: int, chosen: str, events: list[Event]) -> bool:
    return _put_out(at, int(chosen), events)


def _put_out(at: Position, out: int, events: list[Event]) -> bool:
    province = at.conflict
    assert province is not None
    _, played, _ = at.strikes[out][-1]
    at.influence[out] += played // 2
    at.open[province] = left = tuple([seat for seat in at.open[province] if seat != out])
    at.last_vote = {**at.last_vote, "out": out}
    events.append({"type": "expelled", "seat": out, "province": province, "refund": played // 2})
    if len(left) > 1:
        at.phase = "strike"
        return True
    at.conflict = None
    _gain(at, province, events)
    return _next_conflict(at, events)


def _gain(at: Position, province: str, events: list[Event]) -> None:
    (seat,) = at.open[province]
    at.give(province, seat)
    events.append({"type": "gained", "seat": seat, "province": province})


def _next_conflict(at: Position, events: list[Event]) -> bool:
    left = contested(at)
    if len(left) == 1:
        return resolve(at, at.emperor, left[0], events)
    at.phase = "resolve"
    return bool(left)
