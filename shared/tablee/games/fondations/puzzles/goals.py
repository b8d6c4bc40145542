"""What a puzzle asks for."""

from typing import Literal, NamedTuple, Self

from tablee.games.fondations.puzzles import bounds
from tablee.games.fondations.state import FondationsState

# `defend` is to leave the enemy no win in its next turn. `win_in_two` is to win in the next turn after any reply.
Goal = Literal["build", "raze", "two_tiers", "win", "defend", "win_in_two"]
# These are judged when the turn has ended, by a search of the enemy's turn.
AGAINST_A_REPLY: tuple[Goal, ...] = ("defend", "win_in_two")


class Task(NamedTuple):
    """A goal, and what stood on the board when it was set."""

    goal: Goal
    seat: int
    tiers: int
    enemy_tiers: int
    enemy_cities: int

    @classmethod
    def at(cls, state: FondationsState, goal: Goal) -> Self:
        position, seat = state.position, state.player
        return cls(goal, seat, position.score(seat), position.score(1 - seat), len(position.cities(1 - seat)))

    def is_met(self, state: FondationsState) -> bool:
        """As far as the board shows. A win meets any goal."""
        if state.ending:
            return state.ending.winners == (self.seat,)
        match self.goal:
            case "build":
                return state.position.score(self.seat) > self.tiers
            case "raze":
                return len(state.position.cities(1 - self.seat)) < self.enemy_cities
            case "two_tiers":
                return self.tiers_destroyed(state) >= 2
            case _:
                return False

    def tiers_destroyed(self, state: FondationsState) -> int:
        return self.enemy_tiers - state.position.score(1 - self.seat)

    def steps_needed(self, state: FondationsState) -> int:
        """A lower bound, for the rest of this turn."""
        match self.goal:
            case "win":
                return bounds.steps_to_win(state)
            case "build":
                return min(bounds.steps_to_build(state), bounds.steps_to_win(state))
            case "raze":
                return min(bounds.steps_to_raze(state), bounds.steps_to_win(state))
            case "two_tiers":
                cities, left = state.position.cities(1 - self.seat), 2 - self.tiers_destroyed(state)
                return min(bounds.steps_to_besiege(state, cities, left), bounds.steps_to_win(state))
            case _:
                return 0
