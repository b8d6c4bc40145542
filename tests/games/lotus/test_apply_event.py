"""Applying an action's events to a view gives the engine's next view. Events tell every field, so none is exempt."""

from copy import deepcopy
from pathlib import Path
from typing import get_args, get_type_hints

import pytest

from tablee import read_record
from tablee.games.lotus.json_types import LotusEvent
from tests.games.lotus.tables import LOTUS, claim_all, table
from tests.support.seeded_games import random_record

EVENT_TYPES = {get_args(get_type_hints(event)["type"])[0] for event in get_args(LotusEvent)}
STORED = sorted((Path(__file__).parents[2] / "conformance").glob("lotus-*.json"))


def follow(record, seats):
    """Keep each seat's view up to date from events alone. Returns the types of event that were met."""
    state, met = record.start(), set()
    views = {seat: state.view(seat) for seat in seats}
    for events in record.play(state):
        met.update(event["type"] for event in events)
        for seat, view in views.items():
            for event in LOTUS.visible(events, seat):
                LOTUS.apply_event(view, event)
            assert view == state.view(seat), events
    return met


@pytest.mark.parametrize(("players", "seed"), [(3, 1), (4, 3), (5, 1), (6, 1)])
def test_every_seat_follows_a_whole_game_with_every_type_of_event(players, seed):
    record = random_record("lotus", players, seed, options={"map": LOTUS.options(players)["map"][-1]})
    assert follow(record, [None, *range(players)]) == EVENT_TYPES


@pytest.mark.parametrize("path", STORED, ids=lambda path: path.stem)
def test_a_seat_follows_a_stored_game(path):
    assert "ended" in follow(read_record(path), [1])


def test_an_event_is_neither_changed_nor_kept_in_the_view():
    state = table("village . .")
    claim_all(state)
    view = state.view(None)
    events = LOTUS.visible([each for seat in range(3) for each in state.apply(seat, f"strike {int(not seat)} 1")], None)
    sent = deepcopy(events)
    for event in events:
        LOTUS.apply_event(view, event)
    assert view["last_vote"]["out"] == 0
    view["last_vote"]["orders"].clear()
    assert events == sent


def test_an_event_from_a_later_version_changes_nothing():
    state = table("village . .")
    view = state.view(0)
    LOTUS.apply_event(view, {"type": "new"})
    assert view == state.view(0)
