"""What the actions that cost points cost, and what they do to a position. Each action must be legal."""

from tablee.games.fondations.actions import Attack, Found, PointAction, Recruit, Siege, Slay, Upgrade
from tablee.games.fondations.json_types import Attacked, Besieged, Founded, PointEvent, Recruited, Slain, Upgraded
from tablee.games.fondations.state_data import CITY, STRENGTH, Position, fight

# To found, upgrade or recruit.
BUILD_COST = 4
# To attack, besiege or slay.
FIGHT_COST = 1


def cost(action: PointAction) -> int:
    return BUILD_COST if isinstance(action, (Found, Upgrade, Recruit)) else FIGHT_COST


def perform(position: Position, seat: int, action: PointAction) -> PointEvent:
    match action:
        case Attack():
            return _attack(position, seat, action)
        case Siege():
            return _besiege(position, seat, action)
        case Found() | Upgrade():
            return _build(position, seat, action)
        case Recruit():
            return _recruit(position, seat, action)
        case Slay():
            return _slay(position, seat, action)


def _build(position: Position, seat: int, action: Found | Upgrade) -> Founded | Upgraded:
    site = position.board.site[action.site]
    for corner in position.board.corners_of[site]:
        position.add(seat, "unit", corner, -1)
    position.tiers[seat][site] += 1
    tier = position.tiers[seat][site]
    if tier == CITY:
        return {"type": "founded", "seat": seat, "site": action.site}
    return {"type": "upgraded", "seat": seat, "site": action.site, "tier": tier}


def _recruit(position: Position, seat: int, action: Recruit) -> Recruited:
    corner = position.board.corner[action.corner]
    position.add(seat, "unit", corner, -STRENGTH)
    position.add(seat, "army", corner)
    return {"type": "recruited", "seat": seat, "corner": action.corner}


def _attack(position: Position, seat: int, action: Attack) -> Attacked:
    corner = position.board.corner[action.corner]
    before = position.troops(0, corner), position.troops(1, corner)
    # The outcome is the same whichever side attacks.
    after = fight(*before)
    for side, troops in enumerate(after):
        position.set_troops(side, corner, troops)
    return {
        "type": "attacked",
        "seat": seat,
        "corner": action.corner,
        "before": list(map(list, before)),
        "after": list(map(list, after)),
    }


def _besiege(position: Position, seat: int, action: Siege) -> Besieged:
    site = position.board.site[action.site]
    for corner in action.corners:
        position.add(seat, action.piece, position.board.corner[corner], -1)
    position.tiers[1 - seat][site] -= 1
    return {
        "type": "besieged",
        "seat": seat,
        "site": action.site,
        "piece": action.piece,
        "corners": list(action.corners),
        "tier": position.tiers[1 - seat][site],
    }


def _slay(position: Position, seat: int, action: Slay) -> Slain:
    corner = position.free_corners(seat, position.board.site[action.site])[0]
    position.founders[1 - seat] = None
    return {"type": "slain", "seat": seat, "site": action.site, "corner": position.board.corners[corner]}
