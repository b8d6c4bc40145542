"""Small tables for the tests: a road of provinces named a, b, c and so on."""

from string import ascii_lowercase

import msgspec

from tablee import games
from tablee.games.lotus.claims import begin_year
from tablee.games.lotus.state import LotusState
from tablee.games.lotus.tiles import AID

LOTUS = games.get("lotus")


def road(length, tiles, **changes):
    ids = ascii_lowercase[:length]
    return {
        "neighbours": {id: [*ids[max(0, n - 1) : n], *ids[n + 1 : n + 2]] for n, id in enumerate(ids)},
        "dragons": [],
        "tiles": tiles,
        "bag": ["village"] * length,
        "emperor": 0,
        "aid": msgspec.to_builtins(AID),
    } | changes


def table(drawing, players=3, **changes):
    """A year's first claim. Each word is a province: `.` is empty, `palace` is open, and `palace:1` is seat 1's."""
    words = {id: word.split(":") for id, word in zip(ascii_lowercase, drawing.split(), strict=False) if word != "."}
    setup = road(len(drawing.split()), {id: word[0] for id, word in words.items()}, **changes)
    position = LOTUS.start(players, setup).position
    for id, (_, *owners) in words.items():
        for owner in owners:
            position.give(id, int(owner))
    position.year = 0
    begin_year(position)
    return LotusState(position)


def act(state, *actions):
    """Each action by the first seat that is to act."""
    return [event for action in actions for event in state.apply(state.to_act()[0], action)]


def claim_all(state):
    events = []
    while state.view(None)["phase"] == "claim":
        events += act(state, state.legal(state.to_act()[0])[0])
    return events


def win(state, winner):
    """Everyone claims the one open province, and `winner` gets it with nothing spent. Returns the last events."""
    claim_all(state)
    while (view := state.view(None))["phase"] == "strike":
        for seat in view["to_act"]:
            state.apply(seat, state.legal(seat)[0])
        events = act(state, f"expel {next(seat for seat in view['to_act'] if seat != winner)}")
    return events


def each(state, field):
    return [player[field] for player in state.view(None)["players"]]


def of_type(events, kind):
    return [event for event in events if event["type"] == kind]
