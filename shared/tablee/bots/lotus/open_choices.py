"""The learned values of the choices that need no search."""

from collections.abc import Sequence

from tablee.bots.lotus.win_forecast import WinForecast
from tablee.games.lotus import conflict, new_provinces
from tablee.games.lotus.state_data import Position


def lay_values(position: Position, me: int, options: Sequence[str]) -> dict[str, float]:
    assert position.drawn is not None
    values = {}
    for id in options:
        after = position.copy()
        new_provinces.lay(after, me, id, position.drawn)
        values[id] = WinForecast(after).present()[me]
    return values


def expel_values(forecast: WinForecast, me: int, seats: Sequence[int]) -> dict[int, float]:
    position, values = forecast.position, {}
    assert position.conflict is not None
    for out in seats:
        markers = {**position.open, position.conflict: tuple(seat for seat in position.contenders() if seat != out)}
        balances = position.influence.copy()
        balances[out] += conflict.refund_of(position, out)
        values[out] = forecast.after_claims(markers, balances)[me]
    return values
