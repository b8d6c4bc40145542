"""A turn tried out on a copy of the state."""

from collections.abc import Iterable
from typing import NamedTuple, Self

from tablee.games.fondations.actions import END, new_troop
from tablee.games.fondations.json_types import Troop
from tablee.games.fondations.state import FondationsState


class Trip(NamedTuple):
    """A piece's journey to a corner. With a `city`, the piece is first born or mustered there, on `start`."""

    steps: int
    piece: Troop
    start: int
    to: int
    city: int | None = None


class TurnPlan:
    """Some actions, and the state after them."""

    __slots__ = ("actions", "state")

    def __init__(self, state: FondationsState, actions: tuple[str, ...] = ()) -> None:
        self.state = state.copy()
        self.actions = actions

    def then(self, *actions: str) -> Self:
        """A new plan, longer by these legal actions."""
        plan = type(self)(self.state, self.actions)
        plan.play(*actions)
        return plan

    def play(self, *actions: str) -> None:
        for action in actions:
            self.state.play(action)
        self.actions += actions

    def whole_turn(self) -> tuple[str, ...]:
        """The actions, and then `end` unless they win."""
        return self.actions if self.state.ending else (*self.actions, END)

    def try_play(self, action: str) -> bool:
        """Play the action if it is legal."""
        legal = self.state.allows(action)
        if legal:
            self.play(action)
        return legal

    def bear(self, trips: Iterable[Trip]) -> bool:
        """Play the births or the muster that these trips start with."""
        board = self.state.position.board
        return all(
            self.try_play(new_troop(piece, board.sites[city], board.corners[start]).text)
            for _, piece, start, _, city in trips
            if city is not None
        )

    def bear_remaining(self, trips: Iterable[Trip]) -> None:
        """Play the births that are left, where they hinder these trips least."""
        position, wanted = self.state.position, {trip.to for trip in trips}
        while self.state.to_bear:
            births = position.open_births(self.state.to_bear[0])
            self.play(births[min(births, key=lambda corner: (corner in wanted, position.occupancy[corner]))])

    def travel(self, trips: Iterable[Trip]) -> bool:
        """Play the steps of these trips, in an order that lets each through. False if some cannot be made."""
        state = self.state
        waiting = [trip for trip in trips if trip.start != trip.to]
        while waiting:
            for trip in waiting:
                most = state.steps - sum(other.steps for other in waiting) + trip.steps
                if route := state.position.routes(state.player, trip.piece, trip.start, most).get(trip.to):
                    self.play(*route)
                    waiting.remove(trip)
                    break
            else:
                return False
        return True
