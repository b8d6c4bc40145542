"""Turns that end in a deed: a building, an army, a fight, a siege or a slaying."""

from collections.abc import Iterator
from itertools import compress

from tablee.games.fondations import legal
from tablee.games.fondations.assault import assault, slaying
from tablee.games.fondations.board import Piece
from tablee.games.fondations.legal import POINTS
from tablee.games.fondations.line import Line, Trip
from tablee.games.fondations.position import CITADEL, ROOM, STRENGTH, fight
from tablee.games.fondations.state import FondationsState


def tactics(state: FondationsState) -> Iterator[Line]:
    """Each uses only the steps that it needs, and does not end the turn. A slaying comes first."""
    if state.position.war[state.player]:
        yield from _assaults(state)
        yield from _raids(state)
    elif state.points == POINTS:
        yield from _buildings(state)


def _assaults(state: FondationsState) -> Iterator[Line]:
    if line := slaying(state):
        yield line
    position, enemy = state.position, 1 - state.player
    for site in position.cities(enemy):
        for sieges in range(1, position.tiers[enemy][site] + 1):
            if not (line := assault(state, site, sieges)):
                break
            yield line
        else:
            if line and (more := _second_city(state, line)):
                yield more


def _second_city(state: FondationsState, razing: Line) -> Line | None:
    """After razing one city, the siege of another with the steps and points that are left."""
    position, enemy = razing.state.position, 1 - state.player
    if razing.state.ending:
        return None
    rest = reopened(state, razing)
    for site in position.cities(enemy):
        more = assault(rest, site, position.tiers[enemy][site])
        if more and (line := merged(state, razing, more.actions)):
            return line
    return None


def reopened(state: FondationsState, line: Line) -> FondationsState:
    """The state after a line's deeds, as if its unused steps could still be taken."""
    rest = line.state.copy()
    rest.steps = state.steps - sum(action.startswith("move") for action in line.actions)
    rest.phase = "movement"
    return rest


def merged(state: FondationsState, line: Line, more: tuple[str, ...]) -> Line | None:
    """The line with more actions, every move before the first deed; None if that is not legal."""
    whole = Line(state)
    actions = sorted(line.actions + more, key=lambda action: not action.startswith(("birth", "muster", "move")))
    return whole if all(map(whole.attempt, actions)) else None


def _raids(state: FondationsState) -> Iterator[Line]:
    """Attacks on each corner that the enemy holds, by the nearest armies or else the nearest units."""
    position, seat = state.position, state.player
    for corner in compress(range(len(position.crowd)), position.crowd):
        units, armies = defenders = position.troops(1 - seat, corner)
        if not units and not armies:
            continue
        own_units, own_armies = position.troops(seat, corner)
        parties: list[tuple[Piece, int]] = [("army", armies + 1 - own_armies)]
        parties.append(("army", armies - own_armies) if armies else ("unit", units - own_units))
        for piece, count in parties:
            count = max(count, 0)
            after = (own_units + count, own_armies) if piece == "unit" else (own_units, own_armies + count)
            if position.crowd[corner] + count > ROOM or fight(after, defenders)[1] == defenders:
                continue
            line = gather(state, piece, [corner] * count)
            if line and line.attempt(f"attack {position.board.corners[corner]}"):
                yield line


def _buildings(state: FondationsState) -> Iterator[Line]:
    position, seat = state.position, state.player
    board, units, founder = position.board, position.units[seat], position.founders[seat]
    if founder is None or sum(units) + len(state.to_bear) < STRENGTH:
        return
    walks = position.routes(seat, "founder", founder, state.steps)
    walks[founder] = []
    for site, name in enumerate(board.sites):
        city = position.tiers[seat][site]
        if (city or site in walks) and position.may_build(seat, site):
            square, walk = board.corners_of[site], [] if city else walks[site]
            line = gather(state, "unit", [corner for corner in square if not units[corner]], square, len(walk))
            if line and all(map(line.attempt, [*walk, f"{'upgrade' if city else 'found'} {name}"])):
                yield line


def gather(
    state: FondationsState, piece: Piece, corners: list[int], held: tuple[int, ...] = (), reserve: int = 0
) -> Line | None:
    """Bring a piece to each of `corners`, leaving one on each that is `held`, and `reserve` steps unused."""
    position, seat, budget = state.position, state.player, state.steps - reserve
    board, counts = position.board, (position.units if piece == "unit" else position.armies)[seat]
    # For each piece: the city that bears it, if any, and each corner that it may start from.
    pieces: list[list[tuple[int | None, int]]] = [
        [(None, start)]
        for start in compress(range(len(counts)), counts)
        if start not in corners
        for _ in range(counts[start] - (start in held))
    ]

    def cradles(cities: list[int]) -> list[tuple[int | None, int]]:
        return [(city, start) for city in cities for start in board.corners_of[city] if position.crowd[start] < ROOM]

    if piece == "unit":
        pieces += [cradles([city]) for city in state.to_bear]
    elif state.opening and legal.musters(position, seat):
        pieces.append(cradles([city for city in position.cities(seat) if position.tiers[seat][city] >= CITADEL]))
    offers = []
    for to in corners:
        away = board.corner_steps[to]
        nearest = (min(starts, key=lambda start: away[start[1]]) for starts in pieces)
        trips = [(Trip(away[start], piece, start, to, city), number) for number, (city, start) in enumerate(nearest)]
        # Each other corner takes one piece at most, so the nearest few are enough.
        offers.append(sorted(trips, key=lambda offer: (offer[0].steps, offer[0].city is None))[: len(corners)])
    chosen = _cheapest(offers, budget, ())
    if chosen is None:
        return None
    line = Line(state)
    if not line.bear(chosen):
        return None
    if line.state.opening and (musters := legal.musters(position, seat)):
        line.play(musters[0])
    line.bear_aside(chosen)
    return line if line.travel(chosen) else None


def _cheapest(offers: list[list[tuple[Trip, int]]], budget: int, taken: tuple[int, ...]) -> list[Trip] | None:
    """One trip from each list, by different pieces, in the fewest steps."""
    if not offers:
        return []
    best = None
    for trip, number in offers[0]:
        if number not in taken and trip.steps <= budget:
            rest = _cheapest(offers[1:], budget - trip.steps, (*taken, number))
            if rest is not None:
                best = [trip, *rest]
                budget = sum(each.steps for each in best) - 1
    return best
