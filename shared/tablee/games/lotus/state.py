"""A game of The White Lotus in progress, behind the interface that all games share."""

from typing import Self

from tablee.engine.errors import illegal
from tablee.engine.game import Result
from tablee.games.lotus import year
from tablee.games.lotus.actions import OrderAction, parse_action
from tablee.games.lotus.json_types import LotusEvent, LotusView
from tablee.games.lotus.legal import legal_actions
from tablee.games.lotus.score import final_result
from tablee.games.lotus.state_data import Position
from tablee.games.lotus.view import build_view


class LotusState:
    def __init__(self, position: Position) -> None:
        self.position = position
        self._legal = legal_actions(position)
        # The seat whose open action is the latest thing to have happened.
        self._may_undo: int | None = None

    def copy(self) -> Self:
        twin = object.__new__(type(self))
        twin.position, twin._legal, twin._may_undo = self.position.copy(), self._legal.copy(), self._may_undo
        return twin

    def to_act(self) -> list[int]:
        return list(self._legal)

    def legal(self, seat: int) -> list[str]:
        return [*self._legal[seat]] if type(seat) is int and seat in self._legal else []

    def most_legal(self) -> int:
        return max(map(len, self._legal.values()), default=0)

    def secret(self, seat: int) -> bool:
        return self.position.phase in ("strike", "fight") and seat in self._legal

    def can_undo(self, seat: int) -> bool:
        return seat in self.position.orders or (self._may_undo is not None and seat == self._may_undo)

    def view(self, seat: int | None) -> LotusView:
        return build_view(self.position, self.to_act(), seat)

    def result(self) -> Result | None:
        return final_result(self.position) if self.position.phase == "over" else None

    def apply(self, seat: int, action: str) -> list[LotusEvent]:
        if type(seat) is not int or action not in self._legal.get(seat, ()):
            raise illegal(seat, action, self.to_act())
        position, parsed = self.position, parse_action(action)
        position.step += 1
        if isinstance(parsed, OrderAction):
            events: list[LotusEvent] = [position.seal(seat, parsed.target, parsed.amount)]
            self._may_undo = None
            # The other seats' actions stay as they were.
            del self._legal[seat]
            if self._legal:
                return events
            year.reveal_orders(position, events)
        else:
            events = []
            year.play_action(position, seat, parsed, events)
            self._may_undo = None if position.drawn or position.phase == "over" else seat
        self._legal = legal_actions(position)
        return events
