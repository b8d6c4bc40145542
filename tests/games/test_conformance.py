"""What every registered game must do, on seeded random games."""

import copy
import gzip
import json
from pathlib import Path
from random import Random

import msgspec
import pytest

from tablee import IllegalAction, InvalidSetup, games, read_record, write_record
from tablee.engine.view_cache import ViewCache
from tablee.lab.cli import main as lab
from tests.support.seeded_games import random_record

TABLES = [(name, players) for name in games.names() for players in games.get(name).players]
STORED = sorted((Path(__file__).parents[1] / "conformance").glob("*.json"))
every_table = pytest.mark.parametrize(("name", "players"), TABLES)


def positions(name, players, seeds=2, most=80):
    """States spread over whole games, each with the game's seats and a random source."""
    for seed in range(seeds):
        record = random_record(name, players, seed)
        state, rng = record.start(), Random(seed)
        chosen = set(rng.sample(range(len(record.actions)), min(most, len(record.actions))))
        for step, (seat, action) in enumerate(record.actions):
            if step in chosen:
                yield state, rng
            state.apply(seat, action)
        yield state, rng


def everything(state, players):
    seats = range(players)
    return [state.view(seat) for seat in (None, *seats)], [list(state.legal(seat)) for seat in seats], state.result()


@pytest.mark.parametrize("path", STORED, ids=lambda path: path.stem)
def test_a_stored_game_has_the_same_legal_actions_at_every_step(path, capsys):
    def steps(text):
        lines = map(json.loads, text.splitlines())
        return [({seat: sorted(each) for seat, each in line["legal"].items()}, line["result"]) for line in lines]

    assert lab(["replay", str(path), "--trace"]) == 0
    assert steps(capsys.readouterr().out) == steps(gzip.decompress(path.with_suffix(".trace.gz").read_bytes()))


@every_table
def test_a_game_ends_and_its_record_replays_to_the_same_result(name, players, tmp_path):
    for seed in range(5):
        record = random_record(name, players, seed, most=20_000)
        result = record.replay().result()
        assert len(result.scores) == players
        assert result.winners and result.winners == sorted(result.winners)
        write_record(record, tmp_path / "game.json")
        assert read_record(tmp_path / "game.json").replay().result() == result


@every_table
def test_a_deal_is_plain_data_decided_by_its_seed(name, players):
    game = games.get(name)
    setup = game.deal(players, 2**200 + 7)
    assert json.loads(json.dumps(setup)) == setup == game.deal(players=players, seed=2**200 + 7)
    untouched = copy.deepcopy(setup)
    state = game.start(players, setup)
    seat = state.to_act()[0]
    state.apply(seat, state.legal(seat)[0])
    assert setup == untouched


@every_table
def test_the_views_that_are_sent_together_are_those_of_each_seat_alone(name, players):
    cache = ViewCache(encodes=True)
    for state, rng in positions(name, players, seeds=1, most=1000):
        seats = rng.sample([None, *range(players)], 2)
        common, others = msgspec.json.decode(msgspec.json.encode(games.get(name).views_to_send(state, seats, cache)))
        assert [dict(**common, **own) for own in others] == [state.view(seat) for seat in seats]


@every_table
def test_every_legal_action_applies_and_leaves_the_original_of_a_copy_alone(name, players):
    for state, _ in positions(name, players):
        before = everything(state, players)
        assert state.to_act() == [seat for seat in range(players) if state.legal(seat)]
        assert bool(state.to_act()) == (state.result() is None)
        for seat in state.to_act():
            assert len(set(state.legal(seat))) == len(state.legal(seat))
            for action in state.legal(seat):
                events = state.copy().apply(seat, action)
                assert events and json.loads(json.dumps(events)) == events
        assert everything(state, players) == before


@every_table
def test_any_other_action_is_refused_and_changes_nothing(name, players):
    met = {"", "pass", "end", "nonsense 1"}
    for state, rng in positions(name, players, seeds=1):
        before = everything(state, players)
        for seat in (*range(players), -1, players, None):
            legal = state.legal(seat)
            near = [change for action in legal[:2] for change in (action + " ", action.upper(), action + " 1")]
            for action in [*rng.sample(sorted(met), min(20, len(met))), *near, None, 3, []]:
                if action not in legal:
                    with pytest.raises(IllegalAction):
                        state.apply(seat, action)
            met.update(legal)
        assert everything(state, players) == before


@every_table
def test_redrawing_the_secrets_changes_nothing_that_a_seat_sees(name, players):
    game = games.get(name)
    for state, rng in positions(name, players):
        for seat in (None, *range(players)):
            view = json.loads(json.dumps(state.view(seat)))
            imagined = game.imagine(view, rng)
            assert imagined.view(seat) == view == state.view(seat)
            assert (imagined.to_act(), imagined.result()) == (state.to_act(), state.result())
            if seat is not None:
                assert sorted(imagined.legal(seat)) == sorted(state.legal(seat))
                assert imagined.secret(seat) == state.secret(seat)


@every_table
def test_a_secret_choice_looks_the_same_to_everyone_else_until_all_are_in(name, players):
    game = games.get(name)
    for state, rng in positions(name, players):
        for seat in state.to_act():
            if state.secret(seat) and len(state.to_act()) > 1:
                verb = state.legal(seat)[0].split()[0]
                choices = [action for action in state.legal(seat) if action.startswith(verb)]
                one, two = state.copy(), state.copy()
                events = one.apply(seat, rng.choice(choices)), two.apply(seat, rng.choice(choices))
                for other in {None, *range(players)} - {seat}:
                    assert one.view(other) == two.view(other)
                    assert game.visible(events[0], other) == game.visible(events[1], other)


@every_table
def test_an_imagined_state_plays_on_to_a_result(name, players):
    game = games.get(name)
    for state, rng in positions(name, players, seeds=1, most=12):
        imagined = game.imagine(state.view(rng.choice([None, *range(players)])), rng)
        while seats := imagined.to_act():
            imagined.apply(seats[0], rng.choice(imagined.legal(seats[0])))
        assert imagined.result().winners


@every_table
def test_spoiling_a_view_or_a_list_of_actions_spoils_no_state(name, players):
    def spoil(value):
        if isinstance(value, dict | list):
            for inner in list(value.values() if isinstance(value, dict) else value):
                spoil(inner)
            value.clear()

    for state, _ in positions(name, players, seeds=1, most=10):
        before = copy.deepcopy(everything(state, players))
        spoil(list(everything(state, players)[:2]))
        assert everything(state, players) == before


@every_table
def test_an_action_that_can_be_undone_can_be_left_out_of_the_record(name, players):
    record = random_record(name, players, 3, most=150)
    state, undone = record.start(), 0
    for step, _ in enumerate(record.play(state), 1):
        for seat in filter(state.can_undo, range(players)):
            shorter = copy.copy(record)
            shorter.actions = record.actions[:step]
            _, action = shorter.actions.pop(max(i for i, (actor, _) in enumerate(shorter.actions) if actor == seat))
            again = shorter.replay()
            again.apply(seat, action)
            assert everything(again, players) == everything(state, players)
            undone += 1
    assert undone


@pytest.mark.parametrize("name", games.names())
def test_what_cannot_start_a_game_is_an_invalid_setup(name):
    game = games.get(name)
    players = game.players[0]
    setup = game.deal(players, 1)
    for attempt in (
        lambda: game.deal(players - 1, 1),
        lambda: game.deal(game.players[-1] + 1, 1),
        lambda: game.deal(players, 1, {"turbo": True}),
        lambda: game.deal(players, 1, {"map": "nowhere"}),
        lambda: game.start(players - 1, setup),
        lambda: game.start(players, setup, rules=game.rules + 1),
        lambda: game.start(players, {}),
        lambda: game.start(players, None),
    ):
        with pytest.raises(InvalidSetup):
            attempt()
    assert game.start(players, setup | {"from a later version": 1}, rules=1).to_act()
    with pytest.raises(LookupError):
        game.start(players, setup).view(-1)


def test_an_unknown_game_is_a_lookup_error_that_lists_the_games():
    with pytest.raises(LookupError, match="mu"):
        games.get("chess")
