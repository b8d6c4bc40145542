"""Who may act, and how."""

from collections.abc import Collection, Sequence

from tablee.games.lotus import conflict, new_provinces, rebellion
from tablee.games.lotus.actions import (
    USUAL_AMOUNT,
    Claim,
    Decline,
    Expel,
    Fight,
    LargeOrders,
    Lay,
    OrderAction,
    ProvinceAction,
    Rebel,
    Resolve,
    Seize,
    Strike,
    write_orders_up_to,
)
from tablee.games.lotus.state_data import Position

_ANSWERS = (str(Rebel()), str(Decline()))


def legal_actions(position: Position) -> dict[int, Collection[str]]:
    """The actions of each seat that may act, by ascending seat."""
    match position.phase:
        case "claim" if position.queue:
            seat = position.queue[0]
            return {seat: _claims(position, seat)}
        case "strike":
            contenders = sorted(position.contenders())
            return _orders(position, Strike, contenders, contenders, position.influence)
        case "resolve":
            return {position.emperor: _on_provinces(position, Resolve, conflict.contested(position))}
        case "expel":
            assert position.last_vote is not None and position.last_vote["type"] == "struck"
            return {position.emperor: [str(Expel(seat)) for seat in position.last_vote["tied"]]}
        case "offer" if position.queue:
            return {position.queue[0]: [*_ANSWERS]}
        case "fight":
            return _orders(position, Fight, position.seats, rebellion.heads(position), position.combat)
        case "seize" if position.queue:
            seat = position.queue[0]
            return {seat: _on_provinces(position, Seize, position.board.members(rebellion.seizable(position, seat)))}
        case "lay" if position.queue:
            seat = position.queue[0]
            return {seat: _on_provinces(position, Lay, position.board.members(new_provinces.layable(position)))}
    return {}


def _claims(position: Position, seat: int) -> list[str]:
    """Any open province that holds no marker of one's own."""
    written = position.board.action_strings[Claim]
    return [written[province] for province, seats in position.open.items() if seat not in seats]


def _on_provinces(position: Position, kind: type[ProvinceAction], provinces: list[str]) -> list[str]:
    return list(map(position.board.action_strings[kind].__getitem__, provinces))


def _orders(
    position: Position, kind: type[OrderAction], voters: Sequence[int], targets: Sequence[int], held: list[int]
) -> dict[int, Collection[str]]:
    """Each voter who has not yet sealed may play any amount that they hold, against any target but themselves."""
    legal: dict[int, Collection[str]] = {}
    for seat in voters:
        if seat in position.orders:
            continue
        if held[seat] > USUAL_AMOUNT:
            legal[seat] = LargeOrders(kind, [target for target in targets if target != seat], held[seat])
            continue
        actions: list[str] = []
        for target in targets:
            if target != seat:
                actions += write_orders_up_to(kind, target, held[seat])
        legal[seat] = actions
    return legal
