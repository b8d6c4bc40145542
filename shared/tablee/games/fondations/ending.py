"""How a game ends."""

from typing import NamedTuple

from tablee.games.fondations.json_types import EndReason
from tablee.games.fondations.state_data import Position

# The limits at which a game is blocked.
REPEATS = 3
QUIET_TURNS = 50
TURNS = 300
# The other reasons are those of a blocked game.
OUTRIGHT_REASONS: tuple[EndReason, ...] = ("conquest", "founder")


class Ending(NamedTuple):
    reason: EndReason
    winners: tuple[int, ...]


def outright_win(position: Position, seat: int) -> Ending | None:
    """The win that the seat's action has just brought, if any."""
    if position.founders[1 - seat] is None:
        return Ending("founder", (seat,))
    if not any(position.tiers[1 - seat]):
        return Ending("conquest", (seat,))
    return None


def blocked(position: Position, repeats: int, quiet_turns: int, turns: int) -> Ending | None:
    """The ending if the game is blocked at the start of this turn."""
    if repeats >= REPEATS:
        return Ending("repetition", _leaders(position))
    if quiet_turns >= QUIET_TURNS:
        return Ending("no_progress", _leaders(position))
    if turns >= TURNS:
        return Ending("turn_limit", _leaders(position))
    return None


def _leaders(position: Position) -> tuple[int, ...]:
    """The higher score, then more units and armies on the board; else both."""
    ranks = [(position.score(seat), position.pieces(seat)) for seat in (0, 1)]
    return tuple(seat for seat in (0, 1) if ranks[seat] == max(ranks))
