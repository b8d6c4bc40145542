"""Step 4 of a year: the offer of the White Lotus, the fight, and the seizures."""

from tablee.games.lotus.json_types import DeclinedEvent, FoughtEvent, RebelledEvent, SeizedEvent, Side, SideTotals
from tablee.games.lotus.state_data import Position

PALACE_BONUS = 2
VILLAGE_BONUS = 1


def bonuses(position: Position, leader: int) -> SideTotals:
    return {
        "loyalists": PALACE_BONUS * position.count(position.emperor, "palace"),
        "rebels": VILLAGE_BONUS * position.count(leader, "village"),
    }


def heads(position: Position) -> tuple[int, int]:
    """The two targets of a rebellion."""
    assert position.leader is not None
    return position.emperor, position.leader


def seizable(position: Position, seat: int) -> int:
    """The provinces that border the seat's own, of the losers who have not yet lost one."""
    return position.board.around(position.lands[seat]) & position.lands_of(position.exposed)


def open_offer(position: Position) -> None:
    """The other players who own a village are asked in order of most villages, then in turn order."""
    villages = {seat: count for seat in position.turn_order()[1:] if (count := position.count(seat, "village"))}
    position.phase, position.queue = "offer", tuple(sorted(villages, key=villages.__getitem__, reverse=True))


def decline(position: Position, seat: int) -> DeclinedEvent:
    position.queue = position.queue[1:]
    return {"type": "declined", "seat": seat}


def rebel(position: Position, seat: int) -> RebelledEvent:
    position.phase, position.leader, position.queue = "fight", seat, ()
    return {"type": "rebelled", "seat": seat, "bonuses": bonuses(position, seat)}


def count_fight(position: Position) -> FoughtEvent:
    """Which side wins, once all the orders are in. A tie goes to the loyalists."""
    emperor, leader, orders = position.emperor, position.leader, position.orders
    assert leader is not None
    added = bonuses(position, leader)
    totals = added.copy()
    members: dict[Side, list[int]] = {"loyalists": [], "rebels": []}
    played = {}
    for seat in position.turn_order():
        target, played[seat] = orders[seat]
        side: Side = "rebels" if target == emperor else "loyalists"
        members[side].append(seat)
        totals[side] += played[seat]
    won_by: Side
    if totals["rebels"] > totals["loyalists"]:
        won_by, head, losers = "rebels", leader, members["loyalists"]
    else:
        won_by, head, losers = "loyalists", emperor, members["rebels"]
    return {
        "type": "fought",
        "emperor": emperor,
        "leader": leader,
        "orders": position.orders_by_seat(),
        "bonuses": added,
        "totals": totals,
        "won_by": won_by,
        # The head seizes first, then the others by most combat played, then in turn order.
        "winners": sorted(members[won_by], key=lambda seat: (seat != head, -played[seat])),
        "losers": sorted(losers),
    }


def reveal_fight(position: Position, vote: FoughtEvent) -> None:
    """The combat is spent, and the winners seize in turn."""
    position.reveal(vote, vote["emperor"], position.combat, position.fights)
    position.phase, position.queue, position.exposed = "seize", tuple(vote["winners"]), tuple(vote["losers"])
    _next_seizure(position)


def seize(position: Position, seat: int, province: str) -> SeizedEvent:
    loser = position.owner(province)
    assert loser is not None
    position.transfer(province, loser, seat)
    position.exposed = tuple([other for other in position.exposed if other != loser])
    position.queue = position.queue[1:]
    _next_seizure(position)
    return {"type": "seized", "seat": seat, "province": province, "from": loser}


def _next_seizure(position: Position) -> None:
    """A winner who cannot seize is skipped. After the last, the rebellion is over."""
    while position.queue and not seizable(position, position.queue[0]):
        position.queue = position.queue[1:]
    if not position.queue:
        position.leader, position.exposed = None, ()
