"""Positions of Fondations, drawn in text.

Rows of corners alternate with rows of sites. Seat 0 is in capitals and seat 1 in small letters.
A corner is `+`, or its pieces: `U` for each unit and `A` for each army.
A site is `.`, or `C`, `T` or `K` for a city, a citadel or a capital, and `F` for a founder. `~` is no site.
"""

from tablee.games.fondations.board import board_of
from tablee.games.fondations.house_rules import HouseRules
from tablee.games.fondations.state import FondationsState


def drawn(picture, *, war=(), births=False, house_rules=(), **counters):
    """Seat 0's turn: at its start, or with the births already over. A clan with a capital is at war."""
    rows = [line.split() for line in picture.strip().splitlines()]
    sites = {f"{x},{y}": cell for y, row in enumerate(rows[1::2]) for x, cell in enumerate(row) if cell != "~"}
    state = FondationsState(board_of(tuple(sites)), house_rules=HouseRules(**dict.fromkeys(house_rules, True)))
    position = state.position
    for site, cell in enumerate(sites.values()):
        for mark in cell.strip("."):
            if mark in "Ff":
                position.founders[mark.islower()] = site
            else:
                position.tiers[mark.islower()][site] = "CTK".index(mark.upper()) + 1
    for y, row in enumerate(rows[::2]):
        for x, cell in enumerate(row):
            for mark in cell.strip("+"):
                piece = {"U": "unit", "A": "army"}[mark.upper()]
                position.add(mark.islower(), piece, position.board.corner[f"{x},{y}"])
    position.war = [seat in war or 3 in position.tiers[seat] for seat in (0, 1)]
    for counter, value in counters.items():
        assert hasattr(state, counter)
        setattr(state, counter, value)
    state.begin_turn_unless_blocked()
    if not births:
        state.phase, state.to_bear, state.opening = "movement", (), False
    return state


def legal_with(state, verb):
    return sorted(action for action in state.legal(state.player) if action.startswith(verb))


def pass_turn(state):
    """Bear wherever there is space, and end the turn."""
    while state.phase == "births":
        state.apply(state.player, state.legal(state.player)[0])
    return state.apply(state.player, "end")
