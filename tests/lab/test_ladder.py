import json

import pytest

from tablee.lab.cli import main
from tablee.lab.ladder import Step, fit_ratings


def test_ratings_follow_the_elo_scale_against_one_copy_or_two():
    # Odds of 3 to 1 are 191 points. Against two copies, they win 60%.
    steps = [Step("b", "a", 1, 40000, 30000), Step("c", "b", 2, 40000, 24000), Step("d", "a", 2, 30000, 10000)]
    assert fit_ratings(steps, "a") == {"a": 800, "b": 991, "c": 1182, "d": 800}
    assert steps[1].head_to_head == 0.75


def test_matches_that_disagree_are_fitted_together():
    ratings = fit_ratings([Step("b", "a", 1, 1000, 750), Step("a", "b", 1, 1000, 750)], "a")
    assert ratings == {"a": 800, "b": 800}


def test_winning_every_game_gives_a_finite_rating():
    assert fit_ratings([Step("b", "a", 1, 10, 10)], "a")["b"] == 1329


def test_the_command_repeats_exactly_and_rates_a_bot_with_two_names_once(capsys):
    chains = "--bots random,easy --bots easy,tablee.bots.lotus.easy:EasyBot"
    arguments = f"ladder lotus {chains} --games 3 --jobs 1".split()
    reports = []
    for _ in range(2):
        assert main([*arguments, "--json"]) == 0
        reports.append(json.loads(capsys.readouterr().out))
    ratings, (step,) = reports[0].values()
    assert reports[0] == reports[1]
    assert (step["bot"], step["against"], step["copies"]) == ("easy", "random", 2)
    assert 800 == ratings["random"] < ratings["easy"] == ratings["tablee.bots.lotus.easy:EasyBot"]
    assert main(arguments) == 0
    assert "2 × random" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("--bots easy", "at least two"),
        ("--bots easy,genius", "unknown bot 'genius'"),
        ("--bots random,easy --bots normal,hard", "shares no bot"),
    ],
)
def test_a_ladder_that_cannot_be_rated_is_refused_before_any_game(capsys, arguments, cause):
    assert main(["ladder", "mu", *arguments.split()]) != 0
    assert cause in capsys.readouterr().err
