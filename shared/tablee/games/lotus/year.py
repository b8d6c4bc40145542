"""The order of play in a year: claims, conflicts, privilege, rebellion, income and new provinces.

Each step's rules are in a module of their own. The functions here play on until a player has a choice to make, and add
what happens to `events`.
"""

from typing import assert_never

from tablee.games.lotus import claims, conflict, income, new_provinces, rebellion, throne
from tablee.games.lotus.actions import Claim, Decline, Expel, Lay, OpenAction, Rebel, Resolve, Seize
from tablee.games.lotus.json_types import LotusEvent
from tablee.games.lotus.state_data import Position


def play_action(position: Position, seat: int, action: OpenAction, events: list[LotusEvent]) -> None:
    match action:
        case Claim():
            events.append(claims.claim(position, seat, action.province))
            if not position.queue:
                _after_claims(position, events)
        case Resolve():
            events.append(conflict.open_conflict(position, action.province))
        case Expel():
            _expel(position, action.seat, events)
        case Lay():
            assert position.drawn is not None
            events.append(new_provinces.lay(position, seat, action.province, position.drawn))
            _next_tile(position, events)
        case Rebel():
            events.append(rebellion.rebel(position, seat))
        case Decline():
            events.append(rebellion.decline(position, seat))
            _continue_rebellion(position, events)
        case Seize():
            events.append(rebellion.seize(position, seat, action.province))
            _continue_rebellion(position, events)
        case _:
            assert_never(action)


def reveal_orders(position: Position, events: list[LotusEvent]) -> None:
    """All the orders of a vote are in."""
    if position.phase == "strike":
        struck = conflict.count_strikes(position)
        conflict.reveal_strikes(position, struck)
        events.append(struck)
        if len(struck["tied"]) == 1:
            _expel(position, struck["tied"][0], events)
    else:
        fought = rebellion.count_fight(position)
        rebellion.reveal_fight(position, fought)
        events.append(fought)
        _continue_rebellion(position, events)


def _after_claims(position: Position, events: list[LotusEvent]) -> None:
    for province in conflict.uncontested(position):
        (seat,) = position.open[province]
        events.append(conflict.gain(position, seat, province))
    _next_conflict(position, events)


def _next_conflict(position: Position, events: list[LotusEvent]) -> None:
    """The Emperor picks the contested provinces one by one. The last needs no action."""
    contested = conflict.contested(position)
    if len(contested) == 1:
        events.append(conflict.open_conflict(position, contested[0]))
    elif not contested:
        _after_conflicts(position, events)


def _expel(position: Position, seat: int, events: list[LotusEvent]) -> None:
    """Those who are left vote again, and the last contender takes the province."""
    expelled = conflict.expel(position, seat, conflict.refund_of(position, seat))
    events.append(expelled)
    contenders = position.contenders()
    if len(contenders) == 1:
        events.append(conflict.gain(position, contenders[0], expelled["province"]))
        _next_conflict(position, events)


def _after_conflicts(position: Position, events: list[LotusEvent]) -> None:
    if (emperor := throne.next_emperor(position)) != position.emperor:
        events.append(throne.crown(position, emperor))
    if position.every_province_is_owned():
        position.phase = "over"
        events.append({"type": "ended"})
        return
    events.append(throne.take_privilege(position))
    rebellion.open_offer(position)
    _continue_rebellion(position, events)


def _continue_rebellion(position: Position, events: list[LotusEvent]) -> None:
    """The income follows once nobody is left to be asked, or to seize."""
    if position.queue:
        return
    events.append(income.pay(position, [income.income_of(position, seat) for seat in position.seats]))
    new_provinces.open_laying(position)
    _next_tile(position, events)


def _next_tile(position: Position, events: list[LotusEvent]) -> None:
    if position.queue:
        events.append(new_provinces.draw(position, position.bag[0]))
    else:
        # The map is connected and not all owned, so by now some province is open to claims.
        events.append(claims.begin_year(position))
