"""Who may act, and how."""

from collections.abc import Iterable
from functools import lru_cache

from tablee.games.lotus import conflict, rebellion
from tablee.games.lotus.position import Position


def legal_actions(at: Position) -> dict[int, list[str]]:
    """The actions of each seat that may act, by ascending seat."""
    phase = at.phase
    if phase == "claim":
        seat, claims = at.queue[0], at.board.actions["claim"]
        return {seat: [claims[province] for province, seats in at.open.items() if seat not in seats]}
    if phase == "strike":
        seats = sorted(at.contenders())
        return {seat: _orders("strike", seat, seats, at.influence[seat]) for seat in seats if seat not in at.orders}
    if phase == "fight":
        return {
            seat: _orders("fight", seat, rebellion.targets(at, seat), at.combat[seat])
            for seat in at.seats
            if seat not in at.orders
        }
    if phase == "lay":
        return {at.queue[0]: _named(at, "lay", at.board.members(at.empty & at.frontier))}
    if phase == "resolve":
        return {at.emperor: _named(at, "resolve", conflict.contested(at))}
    if phase == "expel":
        return {at.emperor: [f"expel {seat}" for seat in at.last_vote["tied"]]}
    if phase == "offer":
        return {at.queue[0]: ["rebel", "decline"]}
    if phase == "seize":
        return {at.queue[0]: _named(at, "seize", at.board.members(rebellion.seizable(at, at.queue[0])))}
    return {}


def _named(at: Position, verb: str, provinces: list[str]) -> list[str]:
    return list(map(at.board.actions[verb].__getitem__, provinces))


def _orders(verb: str, seat: int, targets: Iterable[int], most: int) -> list[str]:
    actions: list[str] = []
    for target in targets:
        if target != seat:
            actions += _ladder(verb, target, most | 63)[: most + 1]
    return actions


@lru_cache(maxsize=128)
def _ladder(verb: str, target: int, most: int) -> list[str]:
    """Every amount up to a round number, so that a few lists serve all purses."""
    return [f"{verb} {target} {amount}" for amount in range(most + 1)]
