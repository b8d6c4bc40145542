"""The Clashes still to come, and the odds of winning or losing them."""

from collections.abc import Sequence
from functools import lru_cache
from math import sqrt
from typing import NamedTuple

from tablee.bots.mu.city_counts import LINE_NUMBER
from tablee.bots.mu.project_evaluator import chance_ahead
from tablee.games.mu.city_geometry import LINES, ROWS, Line
from tablee.games.mu.schedule import CLASH_ROUND, FACE_DOWN
from tablee.games.mu.state import MuState

FORCE_PER_BUILDING = 1.3
# Less than it seems, since a ruin no longer eats.
RUIN_COST = 1.2
# A line's expected Force at a Clash, and how many of its slots will have filled by then.
Strength = tuple[float, float]


class PossibleClash(NamedTuple):
    """A line that may be fought over, and how many slots will still be empty then."""

    line: Line
    line_number: int
    odds: float
    is_next: bool
    empty: int

    def strength(self, force: float, built: float, to_build: int, rally: float) -> Strength:
        """From the line's Force and Buildings now."""
        filling = (3 - built) * max(0, to_build - self.empty) / to_build if to_build else 0.0
        return force + rally * self.is_next + FORCE_PER_BUILDING * filling, filling

    def marker_cost(self, markers: Sequence[Line]) -> float:
        """What a Damage marker here costs."""
        if any((marker in ROWS) != (self.line in ROWS) for marker in markers):
            return 0.65 * RUIN_COST
        return 0.35 * RUIN_COST


def possible_clashes(state: MuState) -> list[PossibleClash]:
    """A face-down Clash may be on any line that has not been shown."""
    fought = len(state.fought)
    hidden = [clash for clash in FACE_DOWN if not state.is_face_up(clash)]
    face_up = [line for clash, line in enumerate(state.clashes) if clash not in hidden]
    unknown = [line for line in LINES if line not in face_up]
    found = []
    for clash in range(fought, len(state.clashes)):
        lines = unknown if clash in hidden else [state.clashes[clash]]
        empty = 9 - 3 * CLASH_ROUND[clash]
        found += [PossibleClash(line, LINE_NUMBER[line], 1 / len(lines), clash == fought, empty) for line in lines]
    return found


@lru_cache(maxsize=16384)
def clash_odds(own: Strength, rivals: tuple[Strength, ...]) -> tuple[float, float]:
    """The chances of a Victory token and of a Damage marker."""
    force, filling = own
    win = lose = level = 1.0
    for rival_force, rival_filling in rivals:
        spread = 0.12 + 0.6 * sqrt(filling + rival_filling)
        ahead, behind = chance_ahead(force - rival_force + 0.5, spread), chance_ahead(rival_force - force + 0.5, spread)
        win *= ahead
        lose *= behind
        level *= ahead + behind - 1
    return win, lose - level
