from random import Random

import pytest

from tablee import bots, games
from tablee.bots.fondations import planner
from tablee.games.fondations.advice import founder_in_reach, routes
from tests.games.fondations.drawing import drawn
from tests.support.playing import play, random_record

GAME = games.get("fondations")
Normal = bots.get("fondations", "normal")


def take_turn(state, rng, stop=None):
    seat = state.player
    while state.to_act() == [seat]:
        action = Normal(rng).choose(state.view(seat), state.legal(seat), 50)
        if action == stop:
            return
        state.apply(seat, action)


@pytest.mark.parametrize("board", GAME.options(2)["map"])
@pytest.mark.parametrize("seat", [0, 1])
def test_the_bot_beats_random_outright_on_every_map(board, seat):
    levels = ["random", "normal"] if seat else ["normal", "random"]
    result = random_record("fondations", 2, 1, levels=levels, options={"map": board}).replay().result()
    assert result.winners == [seat] and result.reason in ("conquest", "founder")


def test_the_same_rng_plays_the_same_game_whatever_was_planned_before():
    first, other, again = (random_record("fondations", 2, seed, 250, ["normal"] * 2).actions for seed in (1, 2, 1))
    assert first == again != other


def test_a_bot_that_forgets_its_plan_after_every_action_still_wins():
    state, rng = GAME.start(2, GAME.deal(2, 0)), Random(0)
    while state.to_act():
        planner._planned.clear()
        seat = state.player
        level = "random" if seat == 0 else "normal"
        state.apply(seat, bots.get("fondations", level)(rng).choose(state.view(seat), state.legal(seat), 50))
    assert state.result().winners == [1] and state.result().reason in ("conquest", "founder")


@pytest.mark.parametrize(
    ("north", "sites", "reason"),
    [
        pytest.param("+ + + + + + + +", "KF . . . . f k", "founder", id="muster, walk and slay"),
        pytest.param("+ + A Uu + +", "KF . . cf k", "founder", id="raze the founder's city and slay"),
        pytest.param("+ + A Au + +", "KF . . kf .", "conquest", id="clear a corner and besiege three times"),
        pytest.param("+ + + A + A + + + + + +", "KF . c . . c . . . . f", "conquest", id="raze two cities"),
    ],
)
def test_the_bot_takes_a_win_that_is_on_the_board(north, sites, reason):
    state = drawn(f"{north} \n {sites} \n +", births=True)
    take_turn(state, Random(0))
    assert state.result().winners == [0]
    assert state.result().reason == reason


@pytest.mark.parametrize("seed", range(3))
def test_the_bot_gets_its_founder_out_of_reach_even_if_that_delays_a_founding(seed):
    state = drawn(
        """
        +   +   +   U   U   +   +   +
          T   .   .   F   .   .   kf
        +   +   +   U   U   +   +   +
        """,
        births=True,
    )
    assert founder_in_reach(state.view(0))
    take_turn(state, Random(seed), stop="end")
    assert not founder_in_reach(state.view(0))


def test_the_bot_builds_elsewhere_when_enemy_units_fill_a_corner_of_its_city():
    state, rng = GAME.start(2, GAME.deal(2, 0, {"map": "field"})), Random(0)
    play(state, 0, "settle 1,1")
    play(state, 1, "settle 2,1")
    state.position.add(1, "unit", state.position.board.corner["2,1"], 4)
    while state.to_act():
        if state.player == 0:
            take_turn(state, rng)
        else:
            # The squatter sends every unit that it can onto the corners of the bot's cities.
            while state.phase == "births":
                play(state, 1, state.legal(1)[-1])
            squat(state)
            play(state, 1, "end")
    assert state.result().winners == [0] and state.view(0)["players"][0]["war"]


def squat(state):
    board = state.position.board
    wanted = [board.corners[corner] for site in state.position.cities(0) for corner in board.corners_of[site]]
    for start in [corner for corner in state.view(1)["corners"] if corner not in wanted]:
        ways = routes(state.view(1), "unit", start)
        play(state, 1, *next((ways[corner] for corner in wanted if corner in ways), ()))


def test_the_first_seat_settles_its_enemy_in_the_middle_and_the_second_far_away():
    state = GAME.start(2, {"sites": [f"{x},{y}" for x in range(9) for y in range(2)]})
    for seat in (0, 1):
        state.apply(seat, Normal(Random(0)).choose(state.view(seat), state.legal(seat), 50))
    assert [clan["founder"][0] for clan in state.view(0)["players"]] in (["0", "4"], ["8", "4"])


@pytest.mark.parametrize("board", ["ring", "field", "crossroads"])
def test_both_seats_have_a_second_city_and_a_capital_after_their_eighth_turn(board):
    state, rng = GAME.start(2, GAME.deal(2, 0, {"map": board})), Random(0)
    while state.turn < 16:
        take_turn(state, rng)
    assert [(clan["score"], clan["war"]) for clan in state.view(0)["players"]] == [(4, True), (4, True)]
