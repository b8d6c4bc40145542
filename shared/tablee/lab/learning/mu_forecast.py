"""Mū's forecast, by fitted value iteration: from the last pick back to the first, on cities from self-play.

A city's target is the mean value of the best card of a hand, by the weights already fitted for one pick later.
"""

from collections.abc import Sequence
from operator import mul
from random import Random

import numpy as np

from tablee import Record
from tablee.bots.mu.estimate import option_values
from tablee.bots.mu.forecast import NAMES, STAGES, Forecast, Outlook
from tablee.bots.mu.open_slots import best_of_weights
from tablee.bots.network import Network
from tablee.games.mu.actions import Place, parse_action
from tablee.games.mu.city_geometry import SLOTS
from tablee.games.mu.player import Player
from tablee.games.mu.schedule import PROJECT_ROUND
from tablee.games.mu.setup import HAND, PICKS
from tablee.games.mu.state import MuState

CARDS_TRIED = 12
RIDGE = 0.003


def fit_forecast(records: Sequence[Record], seed: int) -> tuple[Network, ...]:
    rng, by_game = Random(seed), [*map(_picks, records)]
    stages = [Network(NAMES, (0.0,) * len(NAMES))] * STAGES
    for stage in range(STAGES):
        rows, targets = [], []
        for picks in by_game:
            forecast = Forecast(picks[-1 - stage], stages)
            table = [*map(forecast.outlook, forecast.state.players)]
            seat = rng.randrange(len(table))
            rows.append(forecast.features(table[seat]))
            # This stage's weights are still zero, so its value is only what is counted.
            targets.append(_next_value(forecast, table, seat, rng) - table[seat].value)
        stages[stage] = Network(NAMES, _least_squares(rows, targets))
    return tuple(stages)


def _picks(record: Record) -> list[MuState]:
    """The state as each pick begins."""
    state = record.start()
    assert isinstance(state, MuState)
    found = {(0, 0): state.copy()}
    for _ in record.play(state):
        if state.phase == "pick" and (state.round, state.pick) not in found:
            found[state.round, state.pick] = state.copy()
    return [*found.values()]


def _next_value(forecast: Forecast, table: list[Outlook], seat: int, rng: Random) -> float:
    state, player = forecast.state, forecast.state.players[seat]
    drafting = state.round == PROJECT_ROUND
    held = {id for each in state.players for id in (*each.projects, *(card.id for card in each.city.slots if card))}
    deck = [id for id in (state.cards.projects if drafting else state.cards.buildings) if id not in held]
    best = []
    for card in rng.sample(deck, min(CARDS_TRIED, len(deck))):
        options = forecast.options(table[seat], card)
        values = option_values(forecast, options, table, seat)
        best.append((max(values), card, options[values.index(max(values))]))
    best.sort(key=lambda each: -each[0])
    # The Projects that are passed on are those that nobody wants.
    weights = best_of_weights(len(best), (HAND - state.pick) * (1 - drafting * state.pick / (2 * PICKS)))
    mean: float = sum(map(mul, weights, [outlook.value for _, _, outlook in best]))
    if drafting:
        return mean
    # Real tokens cannot wait in a pool. One of the cards tells what that costs.
    [(_, card, outlook)] = rng.choices(best, weights)
    trial = player.copy()
    trial.building = state.cards.buildings[card]
    trial.act(Place(SLOTS[outlook.slot]), [])
    return mean + _with_tokens_placed(forecast, trial) - outlook.value


def _with_tokens_placed(forecast: Forecast, player: Player) -> float:
    value = forecast.outlook(player).value
    while actions := player.waiting_actions():
        # The order of the symbols seldom matters, and Food is the one not to lose.
        last = actions[-1].split()[:2]
        trials = []
        for action in actions:
            if player.target or action.split()[:2] == last:
                trial = player.copy()
                trial.act(parse_action(action), [])
                trials.append((forecast.outlook(trial).value, trial))
        value, player = max(trials, key=lambda each: each[0])
    return value


def _least_squares(rows: Sequence[Sequence[float]], targets: Sequence[float]) -> tuple[float, ...]:
    """Ridge regression. The first feature is the constant."""
    features, wanted = np.array(rows)[:, 1:], np.array(targets)
    mean, spread = features.mean(0), np.maximum(features.std(0), 0.1)
    scaled = (features - mean) / spread
    penalty = (1 + RIDGE * len(rows)) * np.eye(len(mean))
    weights = np.linalg.solve(scaled.T @ scaled + penalty, scaled.T @ (wanted - wanted.mean())) / spread
    return tuple(round(float(weight), 4) for weight in (wanted.mean() - weights @ mean, *weights))
