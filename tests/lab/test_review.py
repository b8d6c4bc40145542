"""The estimate, the rivals and the review, in every game."""

import json
from functools import cache
from random import Random

import pytest
from msgspec.structs import replace

from tablee import bots, games, write_record
from tablee.bots.rivals import RIVALS
from tablee.lab.bot_match import Match
from tablee.lab.cli import main
from tablee.review.review import BLUNDER, judged_moves
from tests.support.seeded_games import random_record

OPTIONS = {"fondations": {"variant": "balanced"}, "lotus": {"map": "china-short"}}


@cache
def played(game, seed=1):
    return Match(game, ["normal"] * games.get(game).players[0], seed, 0, 0, OPTIONS.get(game, {})).play(0)


def until(record, step, *more):
    return replace(record, actions=[*record.actions[:step], *more])


@pytest.mark.parametrize("game", games.names())
def test_every_view_has_an_estimate_and_the_last_is_the_result(game):
    for players in {games.get(game).players[0], games.get(game).players[-1]}:
        record = random_record(game, players, 3, most=160)
        state = record.start()
        for step, _events in enumerate(record.play(state)):
            chances = bots.estimate(state.view([None, *range(players)][step % (players + 1)]))
            assert len(chances) == players and min(chances) >= 0 and sum(chances) == pytest.approx(1)
    state = played(game).replay()
    assert [seat for seat, chance in enumerate(bots.estimate(state.view(None))) if chance] == state.result().winners


@pytest.mark.parametrize("game", games.names())
@pytest.mark.parametrize("rival", RIVALS)
def test_a_rival_plays_on_from_any_position(game, rival):
    bot = bots.get(game, rival)(Random(1))
    bot.iterations = 4
    record = random_record(game, games.get(game).players[-1], 5, most=200)
    for step in range(0, len(record.actions), 13):
        state = until(record, step).replay()
        seat = state.to_act()[0]
        assert bot.choose(state.view(seat), state.legal(seat), 0) in state.legal(seat)


@pytest.mark.parametrize("game", games.names())
def test_a_verdict_owes_nothing_to_what_came_later(game):
    record = played(game)
    turns = [step for step in range(1, len(record.actions)) if record.actions[step][0] != record.actions[step - 1][0]]
    first, middle, last = turns[12], turns[16], turns[20]
    short, long = (judged_moves(until(record, end), since=first) for end in (middle, last))
    assert short and short == long[: len(short)]


def test_a_verdict_of_mu_owes_nothing_to_the_hidden_cards():
    record = until(played("mu"), 1)
    projects = record.setup["projects"]
    other = replace(record, setup=record.setup | {"projects": [*projects[:4], *projects[:3:-1]]})
    assert judged_moves(record) == judged_moves(other)


def test_the_worst_slot_in_mu_is_a_blunder_with_a_reason():
    record, found = played("mu"), []
    for step, (seat, action) in enumerate(record.actions):
        if action.startswith("place") and len(legal := until(record, step).replay().legal(seat)) in (2, 3):
            found += [judged_moves(until(record, step, (seat, each)), since=step)[-1] for each in legal]
    worst = max(found, key=lambda move: move.loss)
    assert worst.loss > BLUNDER and worst.reason.code == "SlotMadeFewerSources"
    assert worst.reason.fields["more"] > worst.reason.fields["fewer"]
    assert all(move.loss == 0 for move in found if move.played[0] == move.best[0])


def test_in_fondations_the_loss_goes_to_the_action_that_caused_it():
    record = played("fondations")
    step, (seat, founding) = next(each for each in enumerate(record.actions) if each[1][1].startswith("found"))
    moves = judged_moves(until(record, step, (seat, "end")), since=step)
    (mistake,) = [move for move in moves if move.loss]
    assert (mistake.step, mistake.best, mistake.reason.code) == (step, [founding, "end"], "FoundingMissed")


@pytest.mark.parametrize("game", games.names())
def test_the_lab_prints_each_decision_that_had_a_choice(game, tmp_path, capsys):
    record = random_record(game, games.get(game).players[0], 2, most=40)
    write_record(record, tmp_path / "game.json")
    assert main(["review", str(tmp_path / "game.json"), "--json"]) == 0
    moves = json.loads(capsys.readouterr().out)["moves"]
    legal = [until(record, step).replay().legal(seat) for step, (seat, _) in enumerate(record.actions)]
    assert [move["step"] for move in moves] == [step for step, each in enumerate(legal) if len(each) > 1]
    assert all(move["best"] in legal[move["step"]] and 0 <= move["loss"] <= 1 for move in moves)
    assert main(["review", str(tmp_path / "game.json")]) == 0
    assert "Better: " in capsys.readouterr().out
