from random import Random

import pytest

from tablee import bots, games
from tablee.bots.fondations import turn_planner
from tablee.games.fondations.advice import founder_in_reach, routes
from tablee.lab.balance.fondations import observe
from tablee.lab.bot_match import Match
from tests.games.fondations.positions import drawn
from tests.support.seeded_games import play, random_record

GAME = games.get("fondations")
Normal = bots.get("fondations", "normal")


def ask(state, level, rng, iterations=None):
    """A bot made anew, with no time to think."""
    bot = bots.get("fondations", level)(rng)
    bot.iterations = iterations
    return bot.choose(state.view(state.player), state.legal(state.player), 0)


def match(*names, seed=1, iterations=5, board="ridge"):
    return Match("fondations", names, seed, 0, iterations, {"map": board})


def take_turn(state, rng, stop=None, level="normal", iterations=None):
    seat = state.player
    while state.to_act() == [seat]:
        action = ask(state, level, rng, iterations)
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
        turn_planner._planned.clear()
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
@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
def test_the_bot_takes_a_win_that_is_on_the_board(north, sites, reason, level):
    state = drawn(f"{north} \n {sites} \n +", births=True)
    take_turn(state, Random(0), level=level)
    assert state.result().winners == [0]
    assert state.result().reason == reason


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("level", ["normal", "hard"])
def test_the_bot_gets_its_founder_out_of_reach_even_if_that_delays_a_founding(seed, level):
    state = drawn(
        """
        +   +   +   U   U   +   +   +
          T   .   .   F   .   .   kf
        +   +   +   U   U   +   +   +
        """,
        births=True,
    )
    assert founder_in_reach(state.view(0))
    take_turn(state, Random(seed), stop="end", level=level)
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
        found = routes(state.view(1), "unit", start)
        play(state, 1, *next((found[corner] for corner in wanted if corner in found), ()))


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


def test_hard_repeats_a_game_exactly_whatever_was_played_before():
    first, other, again = (match("hard", "normal", seed=seed, board="field").play(1).actions for seed in (1, 2, 1))
    assert first == again != other


def test_a_plan_is_made_once_a_turn_and_serves_only_its_own_level_and_game(monkeypatch):
    planners = []

    def plan(bot, state, rng, think_ms):
        planners.append(type(bot).__name__)
        return (state.legal(0)[0], "end") if state.opening else ("end",)

    for level in ("normal", "hard"):
        monkeypatch.setattr(bots.get("fondations", level), "plan", plan)
    state, rng = drawn("+ + + + \n CF . cf \n +", births=True), Random(0)
    state.apply(0, ask(state, "hard", rng, 5))
    ask(state, "normal", rng, 5)
    ask(state, "hard", Random(0), 5)
    assert planners == ["HardBot", "NormalBot", "HardBot"]
    assert ask(state, "hard", rng, 5) == "end" and len(planners) == 3
    ask(state, "hard", rng, 5)
    assert len(planners) == 4


@pytest.mark.parametrize("levels", [["random", "random"], ["easy", "normal"]])
def test_hard_can_take_over_at_any_moment_of_a_turn(levels):
    record = random_record("fondations", 2, 3, 300, levels, options={"map": "field"})
    state = record.start()
    for seat, action in record.actions:
        assert ask(state, "hard", Random(0), 2) in state.legal(seat)
        state.apply(seat, action)


def test_hard_gathers_its_units_into_an_army_when_it_cannot_muster():
    state = drawn("UU U U + + + + + + + \n CF . . . . . . . cf \n +", war=(0, 1))
    take_turn(state, Random(0), level="hard", iterations=20)
    assert sum(state.position.armies[0]) == 1


@pytest.mark.parametrize("strategy", ["CapitalRush", "FounderRush", "Squatter"])
def test_hard_beats_a_simple_strategy(strategy):
    record = match("hard", f"tests.bots.fondations_strategies:{strategy}").play(0)
    assert record.replay().result().winners == [0]


@pytest.mark.parametrize("board", ["river", "own"])
def test_the_balance_report_names_the_map_and_sees_who_won_and_how(board):
    seen = list(observe(match("random", "normal", board=board).play(0)))
    assert {each.group for each in seen} == {f"Map: {board}"}
    values = {each.name: each.value for each in seen}
    assert (values["First seat wins"], values["Ends by conquest or slaying"], values["Shared win"]) == (0, 1, 0)
