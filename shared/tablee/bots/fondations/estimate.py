"""Each seat's chance to win a game of Fondations."""

from random import Random

from tablee.bots.budget import Budget
from tablee.bots.fondations.learned.search import TurnSearch
from tablee.bots.fondations.learned.settling import settlings
from tablee.bots.fondations.learned.value import chance, value
from tablee.games.fondations.imagine import imagine
from tablee.games.fondations.json_types import FondationsView


def estimate(view: FondationsView) -> list[float]:
    """The network knows the starts of turns, so a turn under way is first finished as seems best."""
    state = imagine(view)
    if state.ending:
        return [(seat in state.ending.winners) / len(state.ending.winners) for seat in (0, 1)]
    if state.phase == "lay":
        return [0.5, 0.5]
    if state.phase == "settle":
        odds = max(settlings(state).values())
    elif state.opening:
        odds = value(state, state.player)
    else:
        odds = value(TurnSearch(state, Random(0)).run(Budget(0, iterations=0)).after, state.player)
    first = chance(-odds if state.player else odds)
    return [first, 1 - first]
