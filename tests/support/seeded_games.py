"""Games played from a seed."""

from random import Random

from tablee import Record, bots, games


def random_record(name, players, seed, most=None, levels=None, options=None, setup=None):
    """A game played at random, or by one bot a seat."""
    game, rng = games.get(name), Random(seed)
    record = Record(1, name, [f"P{seat}" for seat in range(players)], setup or game.deal(players, seed, options), [])
    state = record.start()
    while state.to_act() and len(record.actions) != most:
        seat = rng.choice(state.to_act())
        if levels:
            action = bots.get(name, levels[seat])(rng).choose(state.view(seat), state.legal(seat), 10)
        else:
            action = rng.choice(state.legal(seat))
        state.apply(seat, action)
        record.actions.append((seat, action))
    return record


def play(state, seat, *actions):
    return [event for action in actions for event in state.apply(seat, action)]
