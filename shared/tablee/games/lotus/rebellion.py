"""Step 4: the offer of the White Lotus, the fight, and the seizures."""

from msgspec import to_builtins

from tablee.engine.json_types import Event
from tablee.games.lotus.position import Position

PALACE_BONUS = 2
VILLAGE_BONUS = 1


def bonuses(at: Position, leader: int) -> dict[str, int]:
    return {
        "loyalists": PALACE_BONUS * at.count(at.emperor, "palace"),
        "rebels": VILLAGE_BONUS * at.count(leader, "village"),
    }


def targets(at: Position, seat: int) -> tuple[int, ...]:
    assert at.leader is not None
    return tuple([head for head in (at.emperor, at.leader) if head != seat])


def seizable(at: Position, seat: int) -> int:
    return at.board.around(at.lands[seat]) & sum([at.lands[loser] for loser in at.exposed])


def open_offer(at: Position, events: list[Event]) -> bool:
    villages = {seat: count for seat in at.turn_order()[1:] if (count := at.count(seat, "village"))}
    at.phase, at.queue = "offer", tuple(sorted(villages, key=villages.__getitem__, reverse=True))
    return bool(at.queue)


def decline(at: Position, seat: int, _: str, events: list[Event]) -> bool:
    at.queue = at.queue[1:]
    events.append({"type": "declined", "seat": seat})
    return bool(at.queue)


def rebel(at: Position, seat: int, _: str, events: list[Event]) -> bool:
    at.phase, at.leader, at.queue = "fight", seat, ()
    events.append({"type": "rebelled", "seat": seat, "bonuses": bonuses(at, seat)})
    return True


def fight(at: Position, events: list[Event]) -> bool:
    """All the orders are in."""
    assert at.leader is not None
    orders, added = at.orders, bonuses(at, at.leader)
    totals = dict(added)
    sides: dict[str, list[int]] = {"loyalists": [], "rebels": []}
    for seat in at.turn_order():
        target, amount = orders[seat]
        side = "rebels" if target == at.emperor else "loyalists"
        sides[side].append(seat)
        totals[side] += amount
    won_by, head = ("rebels", at.leader) if totals["rebels"] > totals["loyalists"] else ("loyalists", at.emperor)
    winners = sorted(sides.pop(won_by), key=lambda seat: (seat != head, -orders[seat][1]))
    (losers,) = map(sorted, sides.values())
    vote = {
        "type": "fought",
        "emperor": at.emperor,
        "leader": at.leader,
        "orders": at.reveal(at.combat, at.fights),
        "bonuses": added,
        "totals": totals,
        "won_by": won_by,
        "winners": winners,
        "losers": losers,
    }
    events.append(vote)
    at.last_vote = to_builtins(vote)
    at.phase, at.queue, at.exposed = "seize", tuple(winners), tuple(losers)
    return _next_seizure(at)


def seize(at: Position, seat: int, province: str, events: list[Event]) -> bool:
    loser, bit = at.owner(province), at.board.bit[province]
    assert loser is not None
    at.lands[loser] ^= bit
    at.lands[seat] |= bit
    at.queue, at.exposed = at.queue[1:], tuple([other for other in at.exposed if other != loser])
    events.append({"type": "seized", "seat": seat, "province": province, "from": loser})
    return _next_seizure(at)


def _next_seizure(at: Position) -> bool:
    while at.queue and not seizable(at, at.queue[0]):
        at.queue = at.queue[1:]
    if not at.queue:
        at.leader, at.exposed = None, ()
    return bool(at.queue)
