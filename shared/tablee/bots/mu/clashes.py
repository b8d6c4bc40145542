"""The Clashes still to come, and the odds of winning or losing them."""

from collections.abc import Sequence
from functools import lru_cache
from math import sqrt
from typing import NamedTuple

from tablee.bots.mu.prospects import chance
from tablee.games.mu.board import LINES
from tablee.games.mu.schedule import CLASH_ROUND, FACE_DOWN
from tablee.games.mu.state import MuState

FORCE_PER_BUILDING = 1.3
# Less than it seems, since a ruin no longer eats.
RUIN_COST = 1.2
_NUMBER = {line: number for number, line in enumerate(LINES)}
# A line's expected Force at a Clash, and how many of its slots will have filled by then.
Strength = tuple[float, float]


class Front(NamedTuple):
    """A line that may be fought over, and how many slots will still be empty then."""

    line: str
    number: int
    odds: float
    is_next: bool
    empty: int

    def strength(self, force: float, built: float, to_build: int, rally: float) -> Strength:
        """From the line's Force and Buildings now."""
        filling = (3 - built) * max(0, to_build - self.empty) / to_build if to_build else 0.0
        return force + rally * self.is_next + FORCE_PER_BUILDING * filling, filling

    def loss(self, markers: Sequence[str]) -> float:
        """What a Damage marker here costs."""
        if any(marker.isdigit() != self.line.isdigit() for marker in markers):
            return 0.65 * RUIN_COST
        return 0.35 * RUIN_COST


def fronts(state: MuState) -> list[Front]:
    """A face-down Clash may be on any line that has not been shown."""
    fought = len(state.fought)
    hidden = [clash for clash in FACE_DOWN if clash > fought or (clash == fought and state.phase != "window")]
    shown = [line for clash, line in enumerate(state.clashes) if clash not in hidden]
    unknown = [line for line in LINES if line not in shown]
    found = []
    for clash in range(fought, len(state.clashes)):
        lines = unknown if clash in hidden else [state.clashes[clash]]
        empty = 9 - 3 * CLASH_ROUND[clash]
        found += [Front(line, _NUMBER[line], 1 / len(lines), clash == fought, empty) for line in lines]
    return found


@lru_cache(maxsize=16384)
def outcome(own: Strength, rivals: tuple[Strength, ...]) -> tuple[float, float]:
    """The chances of a Victory token and of a Damage marker."""
    force, doubt = own
    win = lose = level = 1.0
    for rival_force, rival_doubt in rivals:
        spread = 0.12 + 0.6 * sqrt(doubt + rival_doubt)
        ahead, behind = chance(force - rival_force + 0.5, spread), chance(rival_force - force + 0.5, spread)
        win *= ahead
        lose *= behind
        level *= ahead + behind - 1
    return win, lose - level
