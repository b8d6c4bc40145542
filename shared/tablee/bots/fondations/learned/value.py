"""What the learned network makes of a position, as the log odds that the clan to play wins."""

from functools import cache
from math import tanh
from pathlib import Path

from tablee.bots.fondations.learned.features import NAMES, STARTS, blocking, groups
from tablee.bots.fondations.learned.model import node_of
from tablee.bots.fondations.learned.packed_network import PackedNetwork
from tablee.bots.network import load_network
from tablee.games.fondations.state import FondationsState

WEIGHTS = Path(__file__).parent.with_name("estimate.json")
# A game that is won.
WON = 30.0


@cache
def network() -> PackedNetwork:
    return PackedNetwork(load_network(WEIGHTS, NAMES), STARTS)


def value(state: FondationsState, seat: int) -> float:
    """For the seat, at the start of a turn or the end of the game."""
    if ending := state.ending:
        return 0.0 if len(ending.winners) > 1 else WON if seat in ending.winners else -WON
    node = node_of(state)
    odds = network().log_odds(groups(node, blocking(state, node)))
    return odds if seat == state.player else -odds


def chance(log_odds: float) -> float:
    return (1 + tanh(log_odds / 2)) / 2
