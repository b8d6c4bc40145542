"""Who may act, and how."""

from collections.abc import Iterable

from tablee.games.lotus import conflict, new_provinces, rebellion
from tablee.games.lotus.actions import (
    Claim,
    Decline,
    Expel,
    Fight,
    Lay,
    OrderAction,
    Rebel,
    Resolve,
    Seize,
    Strike,
    write_orders_up_to,
)
from tablee.games.lotus.position import Position


def legal_actions(position: Position) -> dict[int, list[str]]:
    """The actions of each seat that may act, by ascending seat."""
    board, written = position.board, position.board.action_strings
    match position.phase:
        case "claim" if position.queue:
            seat, claims = position.queue[0], written[Claim]
            return {seat: [claims[province] for province, seats in position.open.items() if seat not in seats]}
        case "strike":
            contenders = sorted(position.contenders())
            return {
                seat: _orders(Strike, seat, contenders, position.influence[seat])
                for seat in contenders
                if seat not in position.orders
            }
        case "resolve":
            return {position.emperor: _pick(written[Resolve], conflict.contested(position))}
        case "expel":
            assert position.last_vote is not None and position.last_vote["type"] == "struck"
            return {position.emperor: [str(Expel(seat)) for seat in position.last_vote["tied"]]}
        case "offer" if position.queue:
            return {position.queue[0]: [str(Rebel()), str(Decline())]}
        case "fight":
            return {
                seat: _orders(Fight, seat, rebellion.targets(position, seat), position.combat[seat])
                for seat in position.seats
                if seat not in position.orders
            }
        case "seize" if position.queue:
            seat = position.queue[0]
            return {seat: _pick(written[Seize], board.members(rebellion.seizable(position, seat)))}
        case "lay" if position.queue:
            return {position.queue[0]: _pick(written[Lay], board.members(new_provinces.layable(position)))}
    return {}


def _pick(action_strings: dict[str, str], provinces: list[str]) -> list[str]:
    return [action_strings[province] for province in provinces]


def _orders(kind: type[OrderAction], seat: int, targets: Iterable[int], most: int) -> list[str]:
    """Any amount up to `most`, against any target but oneself."""
    actions: list[str] = []
    for target in targets:
        if target != seat:
            actions += write_orders_up_to(kind, target, most)
    return actions
