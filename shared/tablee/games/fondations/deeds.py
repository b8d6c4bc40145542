"""What the actions that cost points do to a position. Each takes the words of an action that is legal."""

from collections.abc import Callable

from tablee.engine.json_types import Event
from tablee.games.fondations.legal import POINTS
from tablee.games.fondations.position import CAPITAL, CITY, STRENGTH, Position, fight


def build(position: Position, seat: int, name: str) -> list[Event]:
    """Found or upgrade."""
    site = position.board.site[name]
    for corner in position.board.corners_of[site]:
        position.add(seat, "unit", corner, -1)
    position.tiers[seat][site] += 1
    tier = position.tiers[seat][site]
    if tier == CITY:
        return [{"type": "founded", "seat": seat, "site": name}]
    events: list[Event] = [{"type": "upgraded", "seat": seat, "site": name, "tier": tier}]
    if tier == CAPITAL:
        position.war[seat] = True
        events.append({"type": "war", "seat": seat})
    return events


def recruit(position: Position, seat: int, name: str) -> list[Event]:
    corner = position.board.corner[name]
    position.add(seat, "unit", corner, -STRENGTH)
    position.add(seat, "army", corner)
    return [{"type": "recruited", "seat": seat, "corner": name}]


def attack(position: Position, seat: int, name: str) -> list[Event]:
    corner = position.board.corner[name]
    before = [position.troops(0, corner), position.troops(1, corner)]
    # The outcome is the same whichever side attacks.
    after = fight(*before)
    for side, troops in enumerate(after):
        position.station(corner, side, troops)
    shown = {"before": list(map(list, before)), "after": list(map(list, after))}
    return [{"type": "attacked", "seat": seat, "corner": name, **shown}]


def siege(position: Position, seat: int, name: str, party: str, *corners: str) -> list[Event]:
    site, piece = position.board.site[name], "army" if party == "army" else "unit"
    for corner in corners:
        position.add(seat, piece, position.board.corner[corner], -1)
    position.tiers[1 - seat][site] -= 1
    tier = position.tiers[1 - seat][site]
    return [{"type": "besieged", "seat": seat, "site": name, "piece": piece, "corners": list(corners), "tier": tier}]


def slay(position: Position, seat: int, name: str) -> list[Event]:
    corner = position.free_corners(seat, position.board.site[name])[0]
    position.founders[1 - seat] = None
    return [{"type": "slain", "seat": seat, "site": name, "corner": position.board.corners[corner]}]


# Each verb's cost and effect.
DEEDS: dict[str, tuple[int, Callable[..., list[Event]]]] = {
    "found": (POINTS, build),
    "upgrade": (POINTS, build),
    "recruit": (POINTS, recruit),
    "attack": (1, attack),
    "siege": (1, siege),
    "slay": (1, slay),
}
