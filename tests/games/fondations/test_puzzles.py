"""The puzzles that ship, and the search that proves them."""

from collections import Counter
from math import log2

import pytest

from tablee.games.fondations.actions import END
from tablee.games.fondations.house_rules import BALANCED
from tablee.games.fondations.puzzles.goals import Task
from tablee.games.fondations.puzzles.lines import after, choices
from tablee.games.fondations.puzzles.puzzle import puzzles
from tablee.games.fondations.puzzles.search import OutOfBudget, Search
from tablee.lab.puzzles.__main__ import main
from tablee.lab.puzzles.mining import played_turns
from tablee.lab.puzzles.selection import QUOTAS, select
from tests.games.fondations.positions import drawn

ONE_TURN = ("build", "raze", "two_tiers", "win")


def test_thirty_puzzles_of_rising_difficulty_come_from_thirty_games():
    assert len({each.id for each in puzzles()}) == len({each.game for each in puzzles()}) == len(puzzles()) == 30
    assert Counter(each.goal for each in puzzles()) == QUOTAS
    assert all(each.view["house_rules"] == BALANCED for each in puzzles())
    assert select(puzzles()[::-1]) == list(puzzles()) == sorted(puzzles(), key=lambda each: each.difficulty)


def test_every_solution_is_legal_and_meets_its_goal():
    for puzzle in puzzles():
        start, end = puzzle.start(), after(puzzle.start(), puzzle.solution)
        seat, before, now = start.player, start.position, end.position
        met = {
            "build": now.score(seat) == before.score(seat) + 1,
            "raze": len(now.cities(1 - seat)) == len(before.cities(1 - seat)) - 1,
            "two_tiers": now.score(1 - seat) == before.score(1 - seat) - 2,
            "defend": puzzle.goal == "defend" and not end.ending and Search().win(end) is None,
        }.get(puzzle.goal, end.ending and end.ending.winners == (seat,))
        assert met, puzzle.id
        assert puzzle.solution.count(END) == {"defend": 1, "win_in_two": 2}.get(puzzle.goal, 0)


def test_the_search_finds_a_win_that_first_makes_room_on_a_full_corner():
    picture = """
        +    +    uuuu  uuuu  +
          CF   .      f     c
        +    A    UUuu  uuuu  +
    """
    state = drawn(picture, war=[0])
    line = Search().solutions(state, Task.at(state, "win")).shortest
    assert line == ("move unit 2,1 1,1", "move army 1,1 2,1", "attack 2,1", "slay 2,0")


def test_a_search_that_runs_out_proves_nothing():
    state = puzzles()[-1].start()
    with pytest.raises(OutOfBudget):
        Search(budget=10).solutions(state, Task.at(state, "defend"))


def check_pruning(state, goal):
    """Equal chances mean that no solution was pruned, since each adds to the chance."""
    task = Task.at(state, goal)
    pruned, full = Search().solutions(state, task), Search(prunes=False).solutions(state, task)
    assert pruned == full, (goal, state.view(None))
    return full.shortest is not None


def test_pruning_loses_no_solution_of_the_last_two_steps():
    for puzzle in puzzles():
        if puzzle.goal in ONE_TURN:
            state, line = puzzle.start(), list(puzzle.solution)
            while state.to_bear or sum(action.startswith("move") for action in line) > 2:
                state.play(line.pop(0))
            state.steps = min(state.steps, 2)
            assert check_pruning(state, puzzle.goal)


@pytest.mark.slow
def test_pruning_loses_no_solution_in_games():
    solvable = Counter()
    for turn in (turn for number in range(4) for turn in played_turns(2, number)[-16:]):
        state = turn.state.copy()
        # Few enough to search with no pruning.
        state.steps = 1 if state.to_bear else 2
        if len(state.to_bear) <= 2:
            solvable.update(goal for goal in ONE_TURN if check_pruning(state, goal))
    assert solvable.keys() == set(ONE_TURN)


@pytest.mark.slow
@pytest.mark.parametrize("number", range(1, 31))
def test_each_puzzle_is_proved_again(number):
    puzzle = puzzles()[number - 1]
    state, solution = puzzle.start(), puzzle.solution
    task = Task.at(state, puzzle.goal)
    assert (Search().win(state) is not None) == (puzzle.goal == "win")
    if puzzle.goal == "win_in_two":
        replies = 0
        search = Search()
        for _reply, there in search.turns(after(state, solution[: solution.index(END) + 1])):
            assert after(there, search.win(there)).ending.winners == (task.seat,)
            replies += 1
        assert replies > 1
        return
    chance, shortest = Search().solutions(state, task)
    assert len(shortest) == len(solution)
    assert round(-log2(chance) + choices(solution), 1) == puzzle.difficulty


@pytest.mark.slow
def test_too_few_games_write_nothing(tmp_path, capsys):
    assert main([str(tmp_path / "puzzles.json"), "--games", "1"]) == 1
    assert "try more --games" in capsys.readouterr().err
    assert not list(tmp_path.iterdir())
