"""Lines of play: actions in a row."""

from collections.abc import Iterable

from tablee.games.fondations.actions import Birth, EndTurn, Step, parse_action
from tablee.games.fondations.state import FondationsState

Line = tuple[str, ...]


def after(state: FondationsState, line: Iterable[str]) -> FondationsState:
    """A new state. May raise IllegalAction."""
    state = state.copy()
    for action in line:
        state.apply(state.player, action)
    return state


def moves(line: Iterable[str]) -> list[Line]:
    """What a player does at once: one action, or the steps of one piece."""
    found: list[Line] = []
    for text in line:
        action, last = parse_action(text), parse_action(found[-1][-1]) if found else None
        if (
            isinstance(action, Step)
            and isinstance(last, Step)
            and (last.piece, last.to) == (action.piece, action.start)
        ):
            found[-1] += (text,)
        else:
            found.append((text,))
    return found


def choices(line: Iterable[str]) -> int:
    """The number of moves, without the births and the end, which every turn has."""
    return sum(not isinstance(parse_action(move[0]), Birth | EndTurn) for move in moves(line))
