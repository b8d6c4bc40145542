"""A turn tried out on a copy of the state."""

from collections.abc import Iterable
from typing import NamedTuple, Self

from tablee.games.fondations.board import Piece
from tablee.games.fondations.position import ROOM
from tablee.games.fondations.state import FondationsState


class Trip(NamedTuple):
    """A piece's way to a corner. With a `city`, the piece is first born or mustered there, on `start`."""

    steps: int
    piece: Piece
    start: int
    to: int
    city: int | None = None


class Line:
    """Some actions, and the state after them."""

    __slots__ = ("actions", "state")

    def __init__(self, state: FondationsState, actions: tuple[str, ...] = ()) -> None:
        self.state = state.copy()
        self.actions = actions

    def then(self, *actions: str) -> Self:
        """A new line, longer by these legal actions."""
        line = type(self)(self.state, self.actions)
        line.play(*actions)
        return line

    def play(self, *actions: str) -> None:
        for action in actions:
            self.state.play(action)
        self.actions += actions

    def attempt(self, action: str) -> bool:
        """Play the action if it is legal."""
        legal = action in self.state.legal(self.state.player)
        if legal:
            self.play(action)
        return legal

    def bear(self, trips: Iterable[Trip]) -> bool:
        """Play the births or the muster that these trips start with."""
        board = self.state.position.board
        return all(
            self.attempt(f"{'birth' if piece == 'unit' else 'muster'} {board.sites[city]} {board.corners[start]}")
            for _, piece, start, _, city in trips
            if city is not None
        )

    def bear_aside(self, trips: Iterable[Trip]) -> None:
        """Play the births that are left, where they are least in the way of these trips."""
        position, wanted = self.state.position, {trip.to for trip in trips}
        while self.state.to_bear:
            ways = [way for way in position.board.births[self.state.to_bear[0]] if position.crowd[way[0]] < ROOM]
            self.play(min(ways, key=lambda way: (way[0] in wanted, position.crowd[way[0]]))[1])

    def travel(self, trips: Iterable[Trip]) -> bool:
        """Play the moves of these trips, in an order that lets each through. False if some cannot be made."""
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
