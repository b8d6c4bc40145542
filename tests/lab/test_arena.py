import json
import re
from pathlib import Path

import pytest

from tablee import games
from tablee.lab.bot_match import Match
from tablee.lab.win_rates import interval
from tests.support.commands import assert_one_line_error, run

PAGE = (Path(__file__).parents[2] / "docs" / "bots.md").read_text(encoding="utf-8")


def test_the_example_bot_of_the_docs_beats_random_by_the_command_that_they_give(tmp_path):
    (tmp_path / "greedy.py").write_text(re.search(r"```python\n(.*?)```", PAGE, re.S)[1])
    done = run(*re.search(r"```sh\n(.*greedy.*)\n", PAGE)[1].split(), cwd=tmp_path)
    assert (done.returncode, done.stderr) == (0, "")
    assert float(re.search(r"greedy:Greedy\W+([0-9.]+)", done.stdout)[1]) >= 8
    assert "95% interval" in done.stdout


@pytest.mark.parametrize("game", games.names())
def test_with_iterations_a_game_repeats_exactly_whatever_was_played_before(game):
    match = Match(game, ["hard", "easy", "normal"][: games.get(game).players[0]], 1, 50, 2, {})
    first = match.play(1)
    match.play(0)
    assert match.play(1) == first


def test_the_wins_are_printed_in_the_order_listed_however_many_cores_play():
    arguments = ["arena", "lotus", "--bots", "random,normal,random", "--games", 6, "--json", "--jobs"]
    one, two = (json.loads(run("tablee-lab", *arguments, jobs).stdout) for jobs in (1, 2))
    assert one == two
    assert one["games"] == sum(one["wins"]) == 6 and one["wins"][1] > 3


def test_every_bot_plays_each_deal_from_every_seat():
    match = Match("mu", ["random", "easy"], 1, 0, None, {})
    one, two, three = map(match.play, range(3))
    assert (one.players, two.players) == (["random", "easy"], ["easy", "random"])
    assert one.setup == two.setup != three.setup


def test_an_interval_is_wilsons():
    assert interval(50, 100) == pytest.approx((0.4038, 0.5962), abs=1e-4)
    assert interval(0, 10) == pytest.approx((0, 0.2775), abs=1e-4)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("mu --bots hard,genius", "unknown bot 'genius'"),
        ("mu --bots hard", "2 to 5 players"),
        ("mu --bots nowhere:Bot,easy", "nowhere"),
        ("mu --bots mine:Cheat,random --jobs 2", "may not play 'win'"),
        ("mu --bots mine:Broken,random --jobs 1", "ZeroDivisionError"),
        ("fondations --bots easy,easy --map moon", "moon"),
    ],
)
def test_a_mistake_or_a_failing_bot_ends_in_one_line(tmp_path, arguments, cause):
    (tmp_path / "mine.py").write_text(
        "from tablee.bots import Bot\n"
        "class Cheat(Bot):\n    def choose(self, view, legal, think_ms): return 'win'\n"
        "class Broken(Bot):\n    def choose(self, view, legal, think_ms): return 1 / 0\n"
    )
    assert_one_line_error(run("tablee-lab", "arena", *arguments.split(), cwd=tmp_path), cause)


@pytest.mark.parametrize("game", games.names())
def test_the_balance_report_gives_shares_with_their_trials(game):
    report = json.loads(run("tablee-lab", "balance", game, "--games", 3, "--jobs", 1, "--json").stdout)
    assert report["games"] == 3 and report["findings"]
    assert all(0 <= each["share"] <= 1 and each["trials"] > 0 for each in report["findings"])
