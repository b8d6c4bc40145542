"""`tablee-lab learn`, on a small recipe of its own."""

import json
from math import exp
from random import Random

import pytest

from tablee.bots.network import load_network
from tablee.lab.cli import main
from tablee.lab.learning import command, self_play
from tablee.lab.learning.accuracy import accuracy
from tablee.lab.learning.recipe import Lineup, Recipe

pytest.importorskip("numpy")
NAMES = ("score", "round")


@pytest.fixture
def learn(monkeypatch, tmp_path, capsys):
    def features(view):
        return [[player["score"], view["round"]] for player in view["players"]]

    lineups = [Lineup(["random"] * 2), Lineup(["random"] * 3, explore=0.1)]
    recipe = Recipe(lineups, 8, features, NAMES, tmp_path / "weights.json", hidden=2, epochs=3, trace_decay=0.8)
    for module in (command, self_play):
        monkeypatch.setattr(module, "recipe_of", lambda game: recipe)
    return lambda *flags: (main(["learn", "mu", "--jobs", "1", *map(str, flags)]), capsys.readouterr())


def test_the_same_seed_gives_the_same_weights_from_played_and_from_kept_games(learn, tmp_path):
    status, printed = learn("--keep", tmp_path / "games", "--json")
    assert status == 0 and json.loads(printed.out)["held_out"] == 2
    assert len([*(tmp_path / "games").iterdir()]) == 8
    assert "Brier score" in learn("--keep", tmp_path / "games", "--output", tmp_path / "again.json")[1].out
    assert (tmp_path / "again.json").read_bytes() == (tmp_path / "weights.json").read_bytes()
    behind, ahead = load_network(tmp_path / "weights.json", NAMES).chances([[10, 3], [30, 3]])
    assert behind < ahead and behind + ahead == pytest.approx(1)
    with pytest.raises(ValueError, match="other features"):
        load_network(tmp_path / "weights.json", ("score",))


def test_bad_input_is_named_and_writes_no_weights(learn, tmp_path):
    (tmp_path / "1-0.json").write_text("{")
    for flags, cause in [
        (["--keep", tmp_path], "1-0.json"),
        (["--games", 3], "at least 8 games"),
        (["--output", tmp_path / "missing" / "weights.json"], "no such folder"),
    ]:
        status, printed = learn(*flags)
        assert status != 0 and cause in printed.err
    assert not (tmp_path / "weights.json").exists()


def test_hidden_units_learn_what_a_line_cannot():
    from tablee.lab.learning.training import Positions, Settings, fit

    rng, games = Random(1), []
    for number in range(3000):
        values = [rng.uniform(-2, 2) for _ in range(2 + number % 2)]
        [winner] = rng.choices(range(len(values)), [exp(3 * abs(value)) for value in values])
        games.append(([[[50 + 10 * value] for value in values]], [seat == winner for seat in range(len(values))]))
    line, net = (accuracy(fit(Positions(games), ("x",), Settings(units, 10), 1), games) for units in (0, 6))
    assert net.brier < 0.7 * line.brier
    assert all(abs(tenth.mean - tenth.won) < 0.06 for tenth in net.tenths.values())
