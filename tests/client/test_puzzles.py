"""Puzzles, played by clicks."""

import json

import pygame
import pytest

from tablee.games.fondations.actions import END, Birth, EndTurn, Muster, Siege, Step, parse_action
from tablee.games.fondations.puzzles.goals import Task
from tablee.games.fondations.puzzles.lines import after, moves
from tablee.games.fondations.puzzles.puzzle import puzzles
from tablee.games.fondations.puzzles.search import Search
from tablee_client.games.fondations.selection import button_key
from tablee_client.screens.puzzles.feed import OVER, Status
from tablee_client.screens.puzzles.list_screen import PuzzleListScreen
from tablee_client.screens.puzzles.table_screen import PuzzleScreen


def first_with(goal):
    return next(index for index, each in enumerate(puzzles()) if each.goal == goal)


def open_puzzle(user, index):
    if not isinstance(user.top, PuzzleListScreen):
        user.nav.show_puzzles()
    user.click(f"puzzle:{index + 1}")
    assert user.reach(PuzzleScreen).index == index
    return puzzles()[index]


def settle(user):
    user.until(lambda: user.top.scene.turn or user.top.status in OVER, seconds=2)
    user.frame(0.5)
    return user.top.status


def play(user, line):
    """One click for each place, and more where a corner has several kinds of piece or a siege has a choice."""
    for text in line:
        settle(user)
        action, selection = parse_action(text), user.top.scene.selection
        if isinstance(action, Step):
            spot = "site" if action.piece == "founder" else "corner"
            for _ in range(2):
                if not selection.piece or selection.piece.kind != action.piece:
                    user.click(f"{spot}:{action.start}")
            user.click(f"{spot}:{action.to}")
        elif isinstance(action, Birth | Muster):
            if isinstance(action, Muster):
                user.click(f"muster:{action.site}")
            elif selection.birth_site != action.site:
                user.click(f"site:{action.site}")
            user.click(f"corner:{action.corner}")
        else:
            user.click("end" if isinstance(action, EndTurn) else button_key(action))
            if isinstance(action, Siege):
                for corner in action.corners * 3:
                    if selection.pending != action:
                        user.click(f"corner:{corner}")
            if "confirm" in user.spots:
                user.click("confirm")
        user.until(lambda text=text: text in user.top.feed.line, patience=2)
    return settle(user)


def do_nothing(user):
    if settle(user) is Status.PLAYING and "births" in user.spots:
        user.click("births")
    return play(user, [END])


def solve(user, puzzle):
    turn = puzzle.solution[: puzzle.solution.index(END) + 1] if END in puzzle.solution else puzzle.solution
    status = play(user, turn)
    if puzzle.goal == "win_in_two":
        assert status is Status.PLAYING and "Now win" in user.top.words
        state = user.top.feed.state
        status = play(user, Search().solutions(state, Task.at(state, "win")).shortest)
    return status


def test_a_solved_puzzle_is_kept_and_back_leads_to_where_the_player_came_from(open_window):
    user = open_window()
    user.click("past")
    came_from = user.top
    assert solve(user, open_puzzle(user, 0)) is Status.SOLVED
    user.click("next")
    assert user.reach(PuzzleScreen).index == 1
    user.press(pygame.K_ESCAPE)
    user.reach(PuzzleListScreen)
    user.click("back")
    assert user.top is came_from
    user.nav.show_puzzles()
    progress = user.top.progress
    assert (progress.count, progress.has_star(0), progress.next_unsolved()) == (1, True, 1)


def test_a_solution_that_is_not_the_stored_one_is_accepted(user):
    puzzle = open_puzzle(user, first_with("win"))
    start, task = puzzle.start(), Task.at(puzzle.start(), "win")
    others = (action for action in start.legal(start.player) if action not in (*puzzle.solution, END))
    lines = ((action, Search().solutions(after(start, [action]), task).shortest) for action in others)
    first, rest = next(each for each in lines if each[1])
    assert play(user, (first, *rest)) is Status.SOLVED


def test_a_failed_try_names_its_mistake_and_hints_lead_to_a_solution_without_a_star(user):
    index = first_with("build")
    puzzle = open_puzzle(user, index)
    start, task = puzzle.start(), Task.at(puzzle.start(), "build")
    steps = [action for action in start.legal(start.player) if action.startswith("move unit")]
    wrong = next(each for each in steps if Search().solutions(after(start, [each]), task).chance < 1)
    there = parse_action(wrong)
    assert play(user, [wrong, Step("unit", there.to, there.start).text] * 2) is Status.FAILED
    assert user.top.words == "Nothing was built. It went wrong at move 1: a unit’s steps."
    user.press(pygame.K_z)
    assert settle(user) is Status.PLAYING and len(user.top.feed.line) == 3
    user.click("hint")
    user.until(lambda: "No solution is left" in user.top.words)
    user.click("try-again")
    settle(user)
    user.press(pygame.K_h)
    user.until(lambda: "Ask again" in user.top.words)
    for move in moves(puzzle.solution):
        user.click("hint")
        user.until(lambda: "arrows" in user.top.words)
        play(user, move)
    assert user.top.words == "Solved, with help."
    assert json.loads((user.app.data / "puzzles.json").read_text()) == {
        "format": 1,
        "solved": [puzzle.id],
        "unaided": [],
    }


def test_the_enemy_shows_its_win_and_undo_takes_it_back(user):
    puzzle = open_puzzle(user, first_with("defend"))
    assert do_nothing(user) is Status.FAILED
    assert user.top.scene.view["ending"]["winners"] == [1 - puzzle.view["player"]]
    assert user.top.words.startswith("That let the enemy")
    while user.top.feed.line:
        user.click("undo")
        assert settle(user) is Status.PLAYING
    assert user.top.scene.view == puzzle.view
    assert solve(user, puzzle) is Status.SOLVED


def test_watching_the_solution_solves_nothing_and_a_damaged_file_is_left_alone(user):
    path = user.app.data / "puzzles.json"
    path.write_text("{")
    user.nav.show_puzzles()
    progress = user.top.progress
    assert "puzzles.json" in user.app.ui.notice
    puzzle = open_puzzle(user, 0)
    user.click("solution", "answer:1")
    assert settle(user) is Status.SOLUTION_SHOWN
    assert user.top.feed.line == puzzle.solution and progress.count == 0
    user.click("try-again")
    assert solve(user, puzzle) is Status.SOLVED
    assert (progress.count, progress.has_star(0), path.read_text()) == (1, False, "{")


@pytest.mark.slow
def test_every_puzzle_can_be_failed_and_then_solved_by_clicks(user):
    user.nav.show_puzzles()
    user.click("next")
    for index, puzzle in enumerate(puzzles()):
        assert user.reach(PuzzleScreen).index == index
        assert do_nothing(user) is Status.FAILED, index
        user.click("try-again")
        assert solve(user, puzzle) is Status.SOLVED, index
        user.click("next")
    assert user.reach(PuzzleListScreen).progress.count == 30
    assert "next" not in user.spots
