"""Exhaustive search of whole turns, on the engine's own legal actions.

Only two things are left out: a position that was already searched, and one that `bounds` shows to be hopeless.
"""

from collections.abc import Hashable, Iterator
from math import inf
from typing import NamedTuple

from tablee.games.fondations.actions import END
from tablee.games.fondations.puzzles.goals import AGAINST_A_REPLY, Task
from tablee.games.fondations.puzzles.lines import Line, moves
from tablee.games.fondations.state import FondationsState

# So many winning turns are kept, to be tried first in the next position.
_KEPT_WINS = 6


class OutOfBudget(Exception):
    """The search was given up, and has proved nothing."""


class Solutions(NamedTuple):
    # That a player who picks each action at random meets the goal.
    chance: float
    # None if there is no solution.
    shortest: Line | None


class Verdict(NamedTuple):
    """On a turn that has ended."""

    holds: bool
    # The enemy's turn that refutes it. If a win in two holds, the reply that leaves the longest win that was found.
    reply: Line = ()


_NONE = Solutions(0, None)


class Search:
    def __init__(self, budget: float = inf, prunes: bool = True) -> None:
        """The budget is in actions played. Another thread may set it to 0, to stop the search."""
        self.budget = budget
        self.played = 0
        self._prunes = prunes
        self._wins: list[list[Line]] = [[], []]
        self._solutions: dict[tuple[Task, Hashable], Solutions] = {}
        self._verdicts: dict[tuple[Task, Hashable], Verdict] = {}

    def solutions(self, state: FondationsState, task: Task) -> Solutions:
        """Of the rest of this turn."""
        if task.is_met(state):
            return Solutions(1, ())
        if state.ending or state.player != task.seat:
            return Solutions(1, ()) if self.verdict(state, task).holds else _NONE
        key = task, _key(state)
        if key not in self._solutions:
            self._solutions[key] = _NONE if self._is_hopeless(state, task) else self._try_each_action(state, task)
        return self._solutions[key]

    def verdict(self, state: FondationsState, task: Task) -> Verdict:
        """The state is at the start of the enemy's turn."""
        if state.ending or task.goal not in AGAINST_A_REPLY:
            return Verdict(task.is_met(state))
        key = task, _key(state)
        if key not in self._verdicts:
            if win := self.win(state):
                self._verdicts[key] = Verdict(False, win)
            else:
                self._verdicts[key] = Verdict(True) if task.goal == "defend" else self._try_each_reply(state)
        return self._verdicts[key]

    def win(self, state: FondationsState) -> Line | None:
        """Any way for the player to win outright in the rest of this turn."""
        kept, task = self._wins[state.player], Task.at(state, "win")
        if state.ending or self._is_hopeless(state, task):
            return None
        for line in kept:
            if win := self._adapt(state, line):
                break
        else:
            line = win = self._first_win(state, task, set()) or ()
        if not win:
            return None
        kept[:] = [line, *(other for other in kept if other != line)][:_KEPT_WINS]
        return win

    def turns(self, state: FondationsState) -> Iterator[tuple[Line, FondationsState]]:
        """A turn for each position that the player can end in, at least, with the state after it."""
        seen, waiting = set[Hashable](), [(Line(), state)]
        while waiting:
            line, here = waiting.pop()
            for action in here.legal(state.player):
                there = self._play(here, action)
                if (key := _key(there)) not in seen:
                    seen.add(key)
                    if action == END or there.ending:
                        yield (*line, action), there
                    else:
                        waiting.append(((*line, action), there))

    def _try_each_action(self, state: FondationsState, task: Task) -> Solutions:
        actions, total, lines = state.legal(task.seat), 0.0, []
        for action in actions:
            chance, rest = self.solutions(self._play(state, action), task)
            if rest is not None:
                total += chance
                lines.append((action, *rest))
        if not lines:
            return _NONE
        least = min(map(len, lines))
        shortest = min((line for line in lines if len(line) == least), key=lambda line: len(moves(line)))
        return Solutions(total / len(actions), shortest)

    def _try_each_reply(self, state: FondationsState) -> Verdict:
        most, best = (0, 0), Line()
        for reply, there in self.turns(state):
            win = self.win(there)
            if win is None:
                return Verdict(False, reply)
            # Of replies that lose alike, the one that does most is the better to watch.
            if (resistance := (len(win), len(reply))) > most:
                most, best = resistance, reply
        return Verdict(True, best)

    def _first_win(self, state: FondationsState, task: Task, seen: set[Hashable]) -> Line | None:
        hopeful = []
        for action in state.legal(task.seat):
            if action == END:
                continue
            there = self._play(state, action)
            if there.ending:
                return (action,)
            if (key := _key(there)) not in seen:
                seen.add(key)
                needed = task.steps_needed(there)
                if needed <= there.steps or not self._prunes:
                    hopeful.append((needed, there.points, action, there))
        for _needed, _points, action, there in sorted(hopeful):
            if rest := self._first_win(there, task, seen):
                return (action, *rest)
        return None

    def _adapt(self, state: FondationsState, line: Line) -> Line | None:
        """Those of the line's actions that are legal here, if they win."""
        state, played = state.copy(), []
        for action in line:
            if state.allows(action):
                self.played += 1
                state.play(action)
                played.append(action)
        return tuple(played) if state.ending else None

    def _is_hopeless(self, state: FondationsState, task: Task) -> bool:
        return self._prunes and task.steps_needed(state) > state.steps

    def _play(self, state: FondationsState, action: str) -> FondationsState:
        self.played += 1
        if self.played > self.budget:
            raise OutOfBudget
        state = state.copy()
        state.play(action)
        return state


def _key(state: FondationsState) -> Hashable:
    """All that decides what may follow, in a game that is far from blocked."""
    position = state.position
    left = state.steps, state.points, state.to_bear, state.opening
    return position.key(state.player), left, position.resting, position.barred
