"""Laying and settling. Seat 0 musters first, so it wants the cities close, and seat 1 wants them far apart."""

from collections.abc import Sequence
from random import Random

from tablee.games.fondations.actions import parse_action, place_of
from tablee.games.fondations.board import Board
from tablee.games.fondations.state import FondationsState


def lay(state: FondationsState, legal: Sequence[str], rng: Random) -> str:
    """Seat 0 packs the board, and seat 1 stretches it."""
    sites, sign = state.position.board.sites, 1 if state.player else -1

    def stretch(action: str) -> float:
        board = Board((*sites, place_of(parse_action(action))))
        return sign * sum(board.site_steps[-1]) / len(sites) + rng.random()

    return max(legal, key=stretch)


def settle(state: FondationsState, legal: Sequence[str], rng: Random) -> str:
    """Seat 0 gives a site with nowhere far from it; seat 1 gives a site far from its own."""
    board, own = state.position.board, state.position.founders[state.player]

    def value(action: str) -> float:
        gaps = board.gaps[board.site[place_of(parse_action(action))]]
        return (-max(gaps) if own is None else gaps[own]) + rng.random()

    return max(legal, key=value)
