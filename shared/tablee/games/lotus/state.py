"""The flow of a game of The White Lotus: the steps of a year, over and over."""

from typing import Self

from tablee.engine.errors import illegal
from tablee.engine.game import Result
from tablee.engine.json_types import Event, View
from tablee.games.lotus import conflict, rebellion, year
from tablee.games.lotus.legal import legal_actions
from tablee.games.lotus.position import Position
from tablee.games.lotus.score import final_result
from tablee.games.lotus.view import build_view

YEAR = (
    year.open_claims,
    conflict.open_conflicts,
    year.crown,
    year.privilege,
    rebellion.open_offer,
    year.pay_income,
    year.open_laying,
)
# Each verb's rule, and the place in the year where play goes on once its step is done.
OPEN = {
    "claim": (year.claim, 1),
    "resolve": (conflict.resolve, 2),
    "expel": (conflict.expel, 2),
    "rebel": (rebellion.rebel, 5),
    "decline": (rebellion.decline, 5),
    "seize": (rebellion.seize, 5),
    "lay": (year.lay, 0),
}
SEALED = {"strike": (conflict.strike, 2), "fight": (rebellion.fight, 5)}


class LotusState:
    def __init__(self, position: Position) -> None:
        self.position = position
        self._legal = legal_actions(position)
        # The seat whose open action is the latest thing to have happened.
        self._undoer: int | None = None

    def copy(self) -> Self:
        twin = object.__new__(type(self))
        twin.position, twin._legal, twin._undoer = self.position.copy(), self._legal.copy(), self._undoer
        return twin

    def to_act(self) -> list[int]:
        return list(self._legal)

    def legal(self, seat: int) -> list[str]:
        return self._legal[seat][:] if type(seat) is int and seat in self._legal else []

    def secret(self, seat: int) -> bool:
        return self.position.phase in SEALED and seat in self._legal

    def can_undo(self, seat: int) -> bool:
        return seat in self.position.orders or (self._undoer is not None and seat == self._undoer)

    def view(self, seat: int | None) -> View:
        return build_view(self.position, self.to_act(), seat)

    def result(self) -> Result | None:
        return final_result(self.position) if self.position.phase == "over" else None

    def apply(self, seat: int, action: str) -> list[Event]:
        if type(seat) is not int or action not in self._legal.get(seat, ()):
            raise illegal(seat, action, self.to_act())
        at = self.position
        at.step += 1
        verb, _, rest = action.partition(" ")
        if verb in SEALED:
            events = [self._seal(seat, rest)]
            if self._legal:
                return events
            reveal, step = SEALED[verb]
            waiting = reveal(at, events)
        else:
            events = []
            rule, step = OPEN[verb]
            waiting = rule(at, seat, rest, events)
            self._undoer = seat
        while not waiting:
            waiting = YEAR[step](at, events)
            step = (step + 1) % len(YEAR)
        if at.drawn or at.phase == "over":
            self._undoer = None
        self._legal = legal_actions(at)
        return events

    def _seal(self, seat: int, order: str) -> Event:
        # A seat is one digit.
        target, amount = int(order[0]), int(order[2:])
        self.position.orders[seat] = (target, amount)
        del self._legal[seat]
        self._undoer = None
        return {"type": "sealed", "seat": seat, "private": {str(seat): {"target": target, "amount": amount}}}
