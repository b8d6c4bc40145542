"""What a clan may do in each part of its turn."""

from functools import cache
from itertools import combinations_with_replacement, compress

from tablee.games.fondations.position import CITADEL, ROOM, STRENGTH, Position

STEPS = 4
POINTS = 4
_SEVERAL = bytes(count > 1 for count in range(256))


def births(position: Position, cities: tuple[int, ...]) -> list[str]:
    crowd, ways = position.crowd, position.board.births
    return [action for site in cities for corner, action in ways[site] if crowd[corner] < ROOM]


def musters(position: Position, seat: int) -> list[str]:
    if not position.war[seat] or not position.army_stock(seat):
        return []
    crowd, ways, tiers = position.crowd, position.board.musters, position.tiers[seat]
    bases = [site for site in position.cities(seat) if tiers[site] >= CITADEL]
    return [action for site in bases for corner, action in ways[site] if crowd[corner] < ROOM]


def moves(position: Position, seat: int) -> list[str]:
    crowd, ways = position.crowd, position.board.moves
    found = []
    for exits in compress(ways["unit"], position.units[seat]):
        for to, action in exits:
            if crowd[to] < ROOM:
                found.append(action)
    if (armies := position.armies[seat]).count(0) < len(armies):
        found += [action for exits in compress(ways["army"], armies) for to, action in exits if crowd[to] < ROOM]
    if (founder := position.founders[seat]) is not None:
        for to, action in ways["founder"][founder]:
            if position.founder_enters(seat, to):
                found.append(action)
    return found


def actions(position: Position, seat: int, points: int) -> list[str]:
    found = []
    if points == POINTS:
        if not position.war[seat]:
            found += builds(position, seat)
        if STRENGTH in position.units[seat]:
            found += recruits(position, seat)
    if points and position.war[seat]:
        found += attacks(position, seat) + sieges(position, seat) + slayings(position, seat)
    return found


def builds(position: Position, seat: int) -> list[str]:
    """Foundings and upgrades."""
    board, units, tiers = position.board, position.units[seat], position.tiers[seat]
    sites, founder = [*compress(board.squares, tiers)], position.founders[seat]
    if founder is not None and not tiers[founder]:
        sites.append(board.squares[founder])
    found = []
    for site, a, b, c, d in sites:
        if units[a] and units[b] and units[c] and units[d] and position.may_build(seat, site):
            found.append(f"{'upgrade' if tiers[site] else 'found'} {board.sites[site]}")
    return found


def recruits(position: Position, seat: int) -> list[str]:
    if not position.army_stock(seat):
        return []
    units = position.units[seat]
    manned = compress(enumerate(position.board.corners), units)
    return [f"recruit {name}" for corner, name in manned if units[corner] == STRENGTH]


def attacks(position: Position, seat: int) -> list[str]:
    names, crowd, units, armies = position.board.corners, position.crowd, position.units[seat], position.armies[seat]
    shared = compress(range(len(crowd)), crowd.translate(_SEVERAL))
    return [f"attack {names[corner]}" for corner in shared if 0 < units[corner] + armies[corner] < crowd[corner]]


def sieges(position: Position, seat: int) -> list[str]:
    board, units, armies = position.board, position.units[seat], position.armies[seat]
    found = []
    for site, a, b, c, d in compress(board.squares, position.tiers[1 - seat]):
        if not (units[a] or units[b] or units[c] or units[d] or armies[a] or armies[b] or armies[c] or armies[d]):
            continue
        free, name = position.free_corners(seat, site), board.sites[site]
        found += [f"siege {name} army {board.corners[corner]}" for corner in free if armies[corner]]
        for party in _parties(tuple(units[corner] for corner in free)):
            found.append(f"siege {name} units {' '.join(board.corners[free[index]] for index in party)}")
    return found


@cache
def _parties(counts: tuple[int, ...]) -> list[tuple[int, ...]]:
    """Every way to take four units from heaps of these sizes."""
    parties = combinations_with_replacement(range(len(counts)), STRENGTH)
    return [party for party in parties if all(party.count(heap) <= counts[heap] for heap in party)]


def slayings(position: Position, seat: int) -> list[str]:
    site = position.founders[1 - seat]
    if site is None or position.tiers[1 - seat][site] or not position.free_corners(seat, site):
        return []
    return [f"slay {position.board.sites[site]}"]
