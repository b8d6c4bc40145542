"""Finding puzzles in games, proving them and measuring their difficulty."""

from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from math import comb, log2
from random import Random
from typing import NamedTuple

from tablee.games.fondations import legal
from tablee.games.fondations.actions import END
from tablee.games.fondations.advice import default_births
from tablee.games.fondations.ending import QUIET_TURNS, TURNS
from tablee.games.fondations.imagine import imagine
from tablee.games.fondations.puzzles.goals import Goal, Task
from tablee.games.fondations.puzzles.lines import Line, after, choices
from tablee.games.fondations.puzzles.puzzle import Puzzle
from tablee.games.fondations.puzzles.search import OutOfBudget, Search
from tablee.games.fondations.state import STEPS, FondationsState
from tablee.lab.bot_match import Match

# Neither level reads a clock, so the games repeat exactly.
_PAIRS = (("normal", "normal"), ("normal", "easy"))
# In actions played. They also limit how long the window takes to judge a try.
_BUDGETS: dict[Goal, int] = {
    "build": 10_000,
    "raze": 10_000,
    "two_tiers": 15_000,
    "win": 30_000,
    "defend": 150_000,
    "win_in_two": 150_000,
}
# A goal is no longer looked for once it has so many puzzles to choose from.
_ENOUGH: dict[Goal, int] = {"build": 12, "raze": 20, "two_tiers": 14, "win": 70, "defend": 10, "win_in_two": 4}
# The most positions that a turn may be expected to have, if all must be searched.
_LARGEST_TURN = 15_000
# A defence or a first turn is too easy if one of so many random turns does as well.
_RANDOM_DEFENCES, _RANDOM_FIRST_TURNS = 40, 100


class PlayedTurn(NamedTuple):
    """A turn of a game, from its start or from the end of its births."""

    game: int
    step: int
    state: FondationsState
    line: Line
    # Whether its player won in its next turn.
    wins_next: bool


def mine(seed: int, games: int) -> Iterator[list[Puzzle]]:
    """Each game's puzzles, one for each goal at most."""
    counts = Counter[Goal]()
    for number in range(games):
        found: dict[Goal, Puzzle] = {}
        for turn in reversed(played_turns(seed, number)):
            for goal in _BUDGETS:
                if goal not in found and counts[goal] < _ENOUGH[goal]:
                    with suppress(OutOfBudget):
                        if puzzle := _puzzle(turn, goal):
                            found[goal] = puzzle
        counts.update(found.keys())
        yield list(found.values())


def played_turns(seed: int, number: int) -> list[PlayedTurn]:
    """Those that are far from a blocked game. A turn's start comes after the end of its births."""
    match = Match("fondations", _PAIRS[number // 2 % len(_PAIRS)], seed, 0, 1, {"variant": "balanced"})
    record = match.play(number)
    state, actions, starts = record.start(), [action for _seat, action in record.actions], []
    assert isinstance(state, FondationsState)
    for step, action in enumerate(actions):
        far_from_blocked = state.quiet_turns < QUIET_TURNS - 4 and state.turn < TURNS - 4 and state.repeats == 1
        if state.steps == STEPS and (state.opening or not state.to_bear) and far_from_blocked:
            starts.append((step, imagine(state.view(None))))
        state.play(action)
    turns = []
    for step, start in sorted(starts, key=lambda each: (each[1].turn, each[1].opening)):
        rest = actions[step:]
        line = tuple(rest[: rest.index(END) + 1] if END in rest else rest)
        turns.append(PlayedTurn(number, step, start, line, rest.count(END) == 2 and rest[-1] != END))
    return turns


def _puzzle(turn: PlayedTurn, goal: Goal) -> Puzzle | None:
    state, task, search = turn.state, Task.at(turn.state, goal), Search(_BUDGETS[goal])
    if not _is_promising(turn, task, search) or (goal != "win" and search.win(state)):
        return None
    if goal == "win_in_two":
        chance, solution = _win_in_two(turn, task, search)
    else:
        chance, solution = search.solutions(state, task)
    if solution is None or len(solution) < 2:
        return None
    own_turns = _own_turns(solution)
    difficulty = -log2(chance) + sum(map(choices, own_turns))
    return Puzzle(goal, round(difficulty, 1), turn.game, turn.step, solution, state.view(task.seat))


def _is_promising(turn: PlayedTurn, task: Task, search: Search) -> bool:
    """Cheap tests, which only choose where to search."""
    state = turn.state
    if task.goal == "win":
        return search.win(state) is not None
    played = after(state, turn.line)
    if played.ending:
        return False
    if task.goal == "win_in_two":
        return turn.wins_next and _turn_size(played) <= _LARGEST_TURN
    if task.goal != "defend":
        return task.is_met(played) and choices(turn.line) >= 3
    if _turn_size(state) > _LARGEST_TURN or not state.position.war[1 - task.seat]:
        return False
    idle = after(state, [*(birth.text for birth in default_births(state.view(None))), END])
    threatened = search.win(idle) is not None and search.verdict(played, task).holds
    return threatened and not _solved_at_random(state, task, search, _RANDOM_DEFENCES)


def _win_in_two(turn: PlayedTurn, task: Task, search: Search) -> tuple[float, Line | None]:
    """The game's own turn is proved. There are too many first turns to judge them all, so they are sampled."""
    played = after(turn.state, turn.line)
    holds, reply = search.verdict(played, task)
    if not holds or _solved_at_random(turn.state, task, Search(search.budget), _RANDOM_FIRST_TURNS):
        return 0, None
    last = after(played, reply)
    chance, win = Search(search.budget).solutions(last, Task.at(last, "win"))
    assert win is not None
    return chance / _RANDOM_FIRST_TURNS, turn.line + reply + win


def _solved_at_random(start: FondationsState, task: Task, search: Search, tries: int) -> bool:
    rng = Random(0)
    for _ in range(tries):
        state = start.copy()
        while state.to_act() == [task.seat]:
            state.play(rng.choice(state.legal(task.seat)))
        if search.verdict(state, task).holds:
            return True
    return False


def _turn_size(state: FondationsState) -> int:
    """Roughly how many positions the turn has."""
    births = len(state.to_bear)
    return (1 << 2 * births) * comb(len(legal.steps(state.position, state.player)) + 3 * births + 2, STEPS)


def _own_turns(solution: Line) -> list[Line]:
    ends = [index for index, action in enumerate(solution) if action == END]
    return [solution[: ends[0]], solution[ends[1] + 1 :]] if len(ends) == 2 else [solution]
