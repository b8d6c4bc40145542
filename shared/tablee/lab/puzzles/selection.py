"""Choosing thirty varied puzzles from all that were mined."""

from collections.abc import Sequence
from itertools import groupby

from tablee.games.fondations.actions import Birth, Step, parse_action
from tablee.games.fondations.puzzles.goals import Goal
from tablee.games.fondations.puzzles.puzzle import Puzzle

# The scarcest come first, since no game gives two puzzles.
QUOTAS: dict[Goal, int] = {"win_in_two": 3, "defend": 6, "two_tiers": 3, "raze": 4, "build": 2, "win": 12}
# In points of difficulty: how far off a puzzle may be, and still be taken before one whose solution is like another's.
_WORTH_OF_VARIETY = 3


class TooFewPuzzles(Exception):
    pass


def select(mined: Sequence[Puzzle]) -> list[Puzzle]:
    """Each goal's puzzles are spread evenly over its range of difficulty. The easiest comes first."""
    chosen: list[Puzzle] = []
    for goal, quota in QUOTAS.items():
        known = [each.difficulty for each in mined if each.goal == goal]
        for rank in reversed(range(quota)):
            games, kinds = {each.game for each in chosen}, {_kind(each) for each in chosen}
            left = [each for each in mined if each.goal == goal and each.game not in games]
            if not left:
                raise TooFewPuzzles(f"fewer than {quota} games give a puzzle with the goal {goal}")
            wanted = min(known) + (max(known) - min(known)) * rank / (quota - 1)
            costs = [abs(each.difficulty - wanted) + _WORTH_OF_VARIETY * (_kind(each) in kinds) for each in left]
            chosen.append(left[costs.index(min(costs))])
    return sorted(chosen, key=lambda each: (each.difficulty, each.game))


def _kind(puzzle: Puzzle) -> tuple[str, ...]:
    """What its solution does, without the places and the births."""
    actions = [action for action in map(parse_action, puzzle.solution) if not isinstance(action, Birth)]
    return tuple(
        word for word, _run in groupby(each.piece if isinstance(each, Step) else each.verb for each in actions)
    )
