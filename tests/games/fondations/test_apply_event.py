"""Events lead from each view to the engine's next."""

import copy
from pathlib import Path
from typing import get_args, get_type_hints

import pytest

from tablee import games, read_record
from tablee.games.fondations.json_types import EndReason, FondationsEvent
from tests.games.fondations.positions import drawn
from tests.support.seeded_games import random_record

GAME = games.get("fondations")
VIEWERS = (0, 1, None)
STORED = sorted((Path(__file__).parents[2] / "conformance").glob("fondations-*.json"))


def repeats_untold(events):
    """The one exemption: counting a new turn's repetitions needs the past positions, which no view or event holds."""
    last = events[-1]
    return last["turn"] > 0 if last["type"] == "turn" else last.get("reason") in ("no_progress", "turn_limit")


def check_game(state, actions):
    """Follow the game from each seat, and return its events."""
    views, met = [state.view(seat) for seat in VIEWERS], []
    for actor, action in actions:
        events = state.apply(actor, action)
        met += events
        for seat, view in zip(VIEWERS, views, strict=True):
            for event in GAME.visible(events, seat):
                GAME.apply_event(view, event)
            expected = state.view(seat)
            if repeats_untold(events):
                view["repeats"] = expected["repeats"]
            assert view == expected, action
    return met


def test_every_event_and_every_ending_gives_the_engines_next_view():
    records = [*map(read_record, STORED), random_record("fondations", 2, 1, options={"map": "own"})]
    records.append(random_record("fondations", 2, 2, levels=["easy", "normal"]))
    met = [event for record in records for event in check_game(record.start(), record.actions)]
    met += check_game(drawn("+ + + \n CF cf \n + + +", turn=299), [(0, "end")])
    types = {get_args(get_type_hints(event)["type"])[0] for event in get_args(FondationsEvent)}
    assert {event["type"] for event in met} == types
    assert {event["reason"] for event in met if event["type"] == "ended"} == set(get_args(EndReason))


@pytest.mark.parametrize("board", ["random", "own"])
def test_events_give_the_engines_next_view_under_the_house_rules(board):
    record = random_record("fondations", 2, 2, 400, ["normal", "normal"], options={"map": board, "variant": "balanced"})
    met = check_game(record.start(), record.actions)
    assert [event.get("declared") for event in met if event["type"] == "war"] == [True, None]
    assert any(event["type"] == "born" and event["piece"] == "army" for event in met)


def test_an_event_does_not_show_what_the_next_one_tells():
    state = drawn("U U + \n TF cf \n U U +")
    view = state.view(0)
    upgraded, war = state.apply(0, "upgrade 0,0")
    GAME.apply_event(view, upgraded)
    assert view["cities"]["0,0"] == {"seat": 0, "tier": 3} and not view["players"][0]["war"]
    GAME.apply_event(view, war)
    assert view["players"][0]["war"]


def test_an_event_from_a_later_version_changes_nothing():
    view = drawn("+ + + \n CF cf \n + + +", births=True).view(0)
    before = copy.deepcopy(view)
    GAME.apply_event(view, {"type": "earthquake", "seat": 0})
    assert view == before
