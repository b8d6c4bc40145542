"""Fits the weights with which Fondations' bots judge a position: `python -m tests.bots.fit_fondations`.

Each round plays games with the present weights, and refits them by logistic regression on TD(lambda) returns.
"""

import argparse
from random import Random

import numpy as np

from tablee import games
from tablee.bots.fondations import build_strategy, model_evaluation
from tablee.bots.fondations.hard import HardBot
from tablee.bots.fondations.model_evaluation import evaluate_war
from tablee.bots.fondations.real_turns import real_turns
from tablee.bots.fondations.war_model import war_position
from tablee.bots.fondations.weights import BY_VARIANT, Weights
from tablee.games.fondations.ending import OUTRIGHT_REASONS
from tablee.games.fondations.maps import maps

GAME = games.get("fondations")
# The points of a position that multiply its odds by e.
SCALE = 100
LAMBDA = 0.75
# How often a turn is chosen by chance, at peace and at war, and how often a clan rushes its capital.
EXPLORE = {False: 0.08, True: 0.02}
RUSH = 0.12
# How strongly the weights are held to those of the round before, and to zero.
STAY, SHRINK = 4.0, 0.5
KEPT_ROUNDS = 3
MAX_TURNS = 90


def use(variant, weights):
    BY_VARIANT[variant] = Weights(*weights)
    model_evaluation.outlook.cache_clear()


def play(rng, variant, iterations):
    """The position at each turn, whether the bot chose that turn, and the result for the clan that played last."""
    board = "random" if variant == "balanced" else rng.choice(list(maps()))
    state = GAME.start(2, GAME.deal(2, rng.getrandbits(64), {"variant": variant, "map": board}))
    bot = HardBot(rng)
    bot.iterations = iterations
    while state.phase == "settle":
        legal = state.legal(state.player)
        state.play(rng.choice(legal) if variant == "balanced" else bot.settle(state, legal, 0))
    rushes, turns = [rng.random() < RUSH for _ in range(2)], []
    while not state.ending and state.turn < MAX_TURNS:
        seat, at_war = state.player, state.position.war[state.player]
        plan = build_strategy.build(state, rng) if rushes[seat] and not at_war else None
        if not plan and rng.random() < EXPLORE[at_war]:
            plan = rng.choice(real_turns(state, rng))
        turns.append((war_position(state.position, seat), plan is None))
        for action in plan.whole_turn() if plan else bot.plan(state, rng, 0):
            state.play(action)
    winners = state.ending.winners if state.ending else (0, 1)
    won = (seat in winners) / len(winners)
    # A blocked game counts as less than a win, so that a clan that leads still attacks.
    return turns, won if state.ending and state.ending.reason in OUTRIGHT_REASONS else (won + 0.5) / 2


def chances(features, weights):
    return 1 / (1 + np.exp(-features @ weights))


def returns(game, weights):
    """For each turn that the bot chose, its features and what came of it."""
    features, chosen, target = game
    for row, value, counts in reversed(list(zip(features, chances(features, weights), chosen, strict=True))):
        if counts:
            yield row, target
        target = 1 - (LAMBDA * target + (1 - LAMBDA) * value if counts else value)


def refit(played, before):
    weights = before.copy()
    for _ in range(12):
        rows, targets = map(np.array, zip(*(pair for game in played for pair in returns(game, weights)), strict=True))
        guess = chances(rows, weights)
        slope = rows.T @ (guess - targets) + STAY * (weights - before) + SHRINK * weights
        curve = (rows.T * (guess * (1 - guess))) @ rows + (STAY + SHRINK) * np.eye(len(weights))
        weights -= np.linalg.solve(curve, slope)
    return weights


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    for name, default in (("rounds", 4), ("games", 200), ("iterations", 25), ("seed", 1)):
        parser.add_argument(f"--{name}", type=int, default=default)
    parser.add_argument("--variant", choices=BY_VARIANT, default="balanced")
    args = parser.parse_args()
    rng, weights, played = Random(args.seed), np.array(BY_VARIANT[args.variant]) / SCALE, []
    for _ in range(args.rounds):
        use(args.variant, (weights * SCALE).tolist())
        fresh = [play(rng, args.variant, args.iterations) for _ in range(args.games)]
        # The evaluation is linear, so with unit vectors for weights it gives the features.
        use(args.variant, np.eye(len(weights)))
        for turns, result in fresh:
            played.append((np.array([evaluate_war(node) for node, _ in turns]), [each for _, each in turns], result))
        weights = refit(played[-KEPT_ROUNDS * args.games :], weights)
        print(Weights(*(weights * SCALE).round(1).tolist()), flush=True)


if __name__ == "__main__":
    main()
