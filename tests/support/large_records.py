"""Records that are within the limits, and far from the usual."""

from msgspec import to_builtins

from tablee import games
from tests.support.seeded_games import random_record


def lotus_in_a_row(provinces, players, influence=0, most=10_000):
    """One tile is laid each year, everyone contests it, and nobody spends anything."""
    ids = [f"p{number}" for number in range(provinces)]
    setup = {
        "neighbours": {id: ids[max(0, n - 1) : n] + ids[n + 1 : n + 2] for n, id in enumerate(ids)},
        "dragons": [],
        "tiles": {"p0": "fortress"},
        "bag": ["fortress"] * provinces,
        "emperor": 0,
        "aid": {"fortress": {"points": 1, "influence": influence, "combat": 0}},
    }
    state, actions = games.get("lotus").start(players, setup), []
    while (seats := state.to_act()) and len(actions) < most:
        seat, phase = seats[0], state.position.phase
        if phase == "strike":
            action = f"strike {max(set(state.position.contenders()) - {seat})} 0"
        else:
            action = "decline" if phase == "offer" else state.legal(seat)[-1]
        if phase == "strike" and not state.position.empty:
            break
        state.apply(seat, action)
        actions.append([seat, action])
    return {"format": 1, "game": "lotus", "players": ["Player"] * players, "setup": setup, "actions": actions}


def mu_with_a_long_name(letters=220_000):
    record = to_builtins(random_record("mu", 2, 1, most=0))
    card = record["setup"]["buildings"][0]
    record["setup"]["buildings"][0] = card | {"name": {"en": "x" * letters, "fr": "x"}}
    return record
