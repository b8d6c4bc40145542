"""The events that a seat gets lead from each of its views to the next."""

from pathlib import Path
from typing import get_args, get_type_hints

import pytest

from tablee import games, read_record
from tablee.games.mu.json_types import MuEvent
from tests.support.seeded_games import random_record

MU = games.get("mu")
STORED = Path(__file__).parents[2] / "conformance"


def stored_record(number):
    """These games have cards of their own, with many more effects than a deal."""
    return read_record(STORED / f"mu-{number:02}.json")


def opens_a_window_silently(before, events, after):
    """Only the window before a face-down Clash has an event."""
    types = [event["type"] for event in events]
    opened = after["phase"] == "window" and (before["phase"] != "window" or "clash" in types)
    return opened and types[-1] != "turned_up"


def check_every_view(record):
    """The types of the events that were met."""
    state, met = record.start(), set()
    views = {seat: state.view(seat) for seat in (None, *range(len(record.players)))}
    for step, (actor, action) in enumerate(record.actions):
        events = state.apply(actor, action)
        met.update(event["type"] for event in events)
        for seat, view in views.items():
            expected = state.view(seat)
            silent_window = opens_a_window_silently(view, events, expected)
            for event in MU.visible(events, seat):
                MU.apply_event(view, event)
            # No event tells whom the game waits for, until its end.
            if expected["phase"] != "over":
                view["to_act"] = expected["to_act"]
            if silent_window:
                view["phase"] = "window"
                for player in view["players"]:
                    player["window"] = True
            assert view == expected, f"seat {seat}, step {step}: {action}"
    return met


@pytest.mark.parametrize("players", MU.players)
def test_events_lead_to_the_next_view_in_a_dealt_game(players):
    assert "harvest" in check_every_view(random_record("mu", players, seed=players))


def test_events_of_every_type_lead_to_the_next_view_in_stored_games():
    met = set().union(*(check_every_view(stored_record(number)) for number in (1, 2, 3, 4)))
    assert met == {get_args(get_type_hints(event)["type"])[0] for event in get_args(MuEvent)}


def test_an_event_of_a_later_version_changes_nothing():
    state = MU.start(2, MU.deal(2, 1))
    view = state.view(0)
    MU.apply_event(view, {"type": "earthquake", "seat": 0})
    assert view == state.view(0)
