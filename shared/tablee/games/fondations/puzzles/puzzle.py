"""A puzzle, and the file of those that ship."""

from collections.abc import Sequence
from functools import cache
from hashlib import sha256
from importlib.resources import files

import msgspec

from tablee.games.fondations.imagine import imagine
from tablee.games.fondations.json_types import FondationsView
from tablee.games.fondations.puzzles.goals import Goal
from tablee.games.fondations.puzzles.lines import Line
from tablee.games.fondations.state import FondationsState


class Puzzle(msgspec.Struct, frozen=True):
    goal: Goal
    difficulty: float
    # The number of the mined game, and how many of its actions lead to the position.
    game: int
    step: int
    # A shortest solution. In a win in two: the game's own turn, a reply, and a shortest win after it.
    solution: Line
    view: FondationsView

    @property
    def id(self) -> str:
        """It depends on the goal and the position alone, so what was solved stays right if the list changes."""
        state = self.start()
        facts = msgspec.json.encode((self.goal, self.view["sites"], state.position.key(state.player), state.opening))
        return sha256(facts).hexdigest()[:12]

    def start(self) -> FondationsState:
        return imagine(self.view)


@cache
def puzzles() -> tuple[Puzzle, ...]:
    """The easiest first."""
    content = files("tablee.games.fondations.puzzles").joinpath("puzzles.json").read_bytes()
    # msgspec cannot check a view's type, which has read-only keys.
    return tuple(Puzzle(**each | {"solution": tuple(each["solution"])}) for each in msgspec.json.decode(content))


def encode_puzzles(chosen: Sequence[Puzzle]) -> bytes:
    """One to a line."""
    return b"[\n" + b",\n".join(map(msgspec.json.encode, chosen)) + b"\n]\n"
