"""What a clan may do in each part of its turn, as action strings."""

from functools import cache
from itertools import combinations_with_replacement, compress

from tablee.games.fondations.actions import Attack, Found, Lay, Recruit, Settle, Siege, Slay, Upgrade
from tablee.games.fondations.point_actions import BUILD_COST, FIGHT_COST
from tablee.games.fondations.state_data import CORNER_CAPACITY, STRENGTH, Position


def lays(position: Position) -> list[str]:
    return [Lay(site).text for site in position.board.layable_sites()]


def settlings(position: Position) -> list[str]:
    return [Settle(name).text for site, name in enumerate(position.board.sites) if site not in position.founders]


def births(position: Position, cities: tuple[int, ...]) -> list[str]:
    occupancy, actions = position.occupancy, position.board.birth_actions
    return [action for site in cities for corner, action in actions[site] if occupancy[corner] < CORNER_CAPACITY]


def musters(position: Position, seat: int) -> list[str]:
    if not position.may_muster(seat):
        return []
    occupancy, actions, sites = position.occupancy, position.board.muster_actions, position.muster_sites(seat)
    return [action for site in sites for corner, action in actions[site] if occupancy[corner] < CORNER_CAPACITY]


def steps(position: Position, seat: int) -> list[str]:
    """Those of the units, of the armies, and of the founder."""
    occupancy, actions = position.occupancy, position.board.step_actions
    found = []
    for exits in compress(actions["unit"], position.units[seat]):
        for to, action in exits:
            if occupancy[to] < CORNER_CAPACITY:
                found.append(action)
    if position.has_army(seat):
        for exits in compress(actions["army"], position.mobile_armies(seat)):
            for to, action in exits:
                if occupancy[to] < CORNER_CAPACITY:
                    found.append(action)
    if (founder := position.founders[seat]) is not None:
        for to, action in actions["founder"][founder]:
            if position.founder_may_enter(seat, to):
                found.append(action)
    return found


def point_actions(position: Position, seat: int, points: int, may_build: bool = True) -> list[str]:
    found, at_war = [], position.war[seat]
    if points >= BUILD_COST:
        if may_build and not at_war:
            found += builds(position, seat)
        if STRENGTH in position.units[seat]:
            found += recruits(position, seat)
    if points >= FIGHT_COST and at_war:
        found += attacks(position, seat) + sieges(position, seat) + slayings(position, seat)
    return found


def builds(position: Position, seat: int) -> list[str]:
    """Upgrades of the clan's cities, and a founding where its founder stands. Each needs a unit on every corner."""
    board, units, tiers = position.board, position.units[seat], position.tiers[seat]
    squares, founder = [*compress(board.squares, tiers)], position.founders[seat]
    if founder is not None and not tiers[founder]:
        squares.append(board.squares[founder])
    found = []
    for site, a, b, c, d in squares:
        if units[a] and units[b] and units[c] and units[d] and position.may_build(seat, site):
            found.append((Upgrade if tiers[site] else Found)(board.sites[site]).text)
    return found


def recruits(position: Position, seat: int) -> list[str]:
    if not position.army_stock(seat):
        return []
    units = position.units[seat]
    held = compress(enumerate(position.board.corners), units)
    return [Recruit(name).text for corner, name in held if units[corner] == STRENGTH]


def attacks(position: Position, seat: int) -> list[str]:
    """One for each corner that both clans stand on."""
    names, occupancy = position.board.corners, position.occupancy
    units, armies = position.units[seat], position.armies[seat]
    return [
        Attack(names[corner]).text
        for corner in position.corners_with_several_pieces()
        if 0 < units[corner] + armies[corner] < occupancy[corner]
    ]


def sieges(position: Position, seat: int) -> list[str]:
    """For each enemy city: each army, then any four units, on its free corners."""
    board, units, armies = position.board, position.units[seat], position.armies[seat]
    found = []
    for site, a, b, c, d in compress(board.squares, position.tiers[1 - seat]):
        if units[a] or units[b] or units[c] or units[d] or armies[a] or armies[b] or armies[c] or armies[d]:
            free, name = position.free_corners(seat, site), board.sites[site]
            found += [Siege(name, "army", (board.corners[corner],)).text for corner in free if armies[corner]]
            for group in _groups_of_four(tuple([units[corner] for corner in free])):
                found.append(Siege(name, "unit", tuple([board.corners[free[index]] for index in group])).text)
    return found


@cache
def _groups_of_four(counts: tuple[int, ...]) -> list[tuple[int, ...]]:
    """Every choice of four units from corners that hold this many. A unit is given as an index into `counts`."""
    groups = combinations_with_replacement(range(len(counts)), STRENGTH)
    return [group for group in groups if all(group.count(index) <= counts[index] for index in group)]


def slayings(position: Position, seat: int) -> list[str]:
    site = position.founders[1 - seat]
    if site is None or position.tiers[1 - seat][site] or not position.free_corners(seat, site):
        return []
    return [Slay(position.board.sites[site]).text]
