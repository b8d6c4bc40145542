"""The ways in which a game ends."""

from tablee.engine.game import Result
from tablee.games.fondations.position import Position

REPEATS = 3
QUIET_TURNS = 50
TURNS = 300


def outright(position: Position, seat: int) -> Result | None:
    """The win that the seat's action has just brought, if any."""
    if position.founders[1 - seat] is None:
        reason = "founder"
    elif not any(position.tiers[1 - seat]):
        reason = "conquest"
    else:
        return None
    return Result([position.score(0), position.score(1)], [seat], reason)


def blocked(position: Position, repeats: int, quiet_turns: int, turns: int) -> Result | None:
    """The result if the game is blocked at the start of this turn."""
    if repeats >= REPEATS:
        reason = "repetition"
    elif quiet_turns >= QUIET_TURNS:
        reason = "no_progress"
    elif turns >= TURNS:
        reason = "turn_limit"
    else:
        return None
    ranks = [(position.score(seat), position.pieces(seat)) for seat in (0, 1)]
    return Result([score for score, _ in ranks], [seat for seat in (0, 1) if ranks[seat] == max(ranks)], reason)
