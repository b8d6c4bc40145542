"""What a seat may know, built up field by field. docs/formats/mu.md describes it."""

import msgspec

from tablee.engine.game import check_viewer
from tablee.games.mu.city_geometry import LINES, SIDES, SLOTS
from tablee.games.mu.harvest import Harvest, harvest
from tablee.games.mu.json_types import (
    CardsView,
    ClashView,
    HarvestView,
    MuPlayerView,
    MuView,
    OwnView,
    PublicFields,
    UnseenView,
    ViewerFields,
)
from tablee.games.mu.player import Player
from tablee.games.mu.schedule import CLASH_ROUND, direction
from tablee.games.mu.state_data import Position


class PlayerViewCache:
    """Builds a player's view again only once what it shows has changed. Its views are shared: never change them."""

    def __init__(self) -> None:
        self._kept: dict[int, tuple[object, MuPlayerView]] = {}

    def view(self, player: Player) -> MuPlayerView:
        city = player.city
        shown = (
            (city.rim, city.slots[:], city.sources, city.damaged, city.markers),
            (player.projects.copy(), player.victories, player.rally, len(player.hand), player.play is None),
            (player.building, player.tokens, player.target, player.window),
        )
        kept = self._kept.get(player.seat)
        if kept is None or kept[0] != shown:
            kept = self._kept[player.seat] = shown, player_view(player)
        return kept[1]


def build_view(position: Position, to_act: list[int], seat: int | None) -> MuView:
    cards: CardsView = msgspec.json.decode(position.cards.encoded)
    players = [player_view(player) for player in position.players]
    return {**public_fields(position, to_act, players), "cards": cards, **viewer_fields(position, seat)}


def public_fields(position: Position, to_act: list[int], players: list[MuPlayerView]) -> PublicFields:
    return {
        "game": "mu",
        "phase": position.phase,
        "round": position.round,
        "pick": position.pick,
        "direction": direction(position.round),
        "to_act": to_act,
        "clashes": [_clash_view(position, clash) for clash in range(len(position.clashes))],
        "players": players,
    }


def viewer_fields(position: Position, seat: int | None) -> ViewerFields:
    """All that differs from one seat's view to another's."""
    check_viewer(seat, len(position.players))
    own = None if seat is None else _own_view(position.players[seat])
    return {"seat": seat, "own": own, "unseen": _unseen_view(position, seat)}


def player_view(player: Player) -> MuPlayerView:
    city, rim, count = player.city, player.city.rim, harvest(player)
    return {
        "rim": {"north": [*rim.north], "east": [*rim.east], "south": [*rim.south], "west": [*rim.west]},
        "city": {SLOTS[slot]: card.id for slot, card in enumerate(city.slots) if card is not None},
        "sources": [
            {"symbol": made.symbol, "slot": SLOTS[made.slot], "side": SIDES[made.side]} for made in city.sources
        ],
        "damaged": [SLOTS[slot] for slot in city.damaged],
        "markers": list(city.markers),
        "projects": [
            {"id": id, "tokens": list(each.tokens), "used": each.used} for id, each in player.projects.items()
        ],
        "victories": player.victories,
        "rally": player.rally,
        "hand_size": len(player.hand),
        "picked": player.play is not None,
        "building": player.building.id if player.building else None,
        "tokens": list(player.tokens),
        "target": player.target,
        "window": player.window,
        "force": {line: city.force(line) for line in LINES},
        "harvest": harvest_view(count),
        "score": count.score,
    }


def harvest_view(count: Harvest) -> HarvestView:
    return {
        "food": count.food,
        "need": count.need,
        "fed": count.fed,
        "leftover": count.leftover,
        "faith": count.faith,
        "projects": count.projects,
        "victories": count.victories,
    }


def _clash_view(position: Position, clash: int) -> ClashView:
    return {
        "round": CLASH_ROUND[clash],
        "line": position.clashes[clash] if position.is_face_up(clash) else None,
        "forces": list(position.fought[clash]) if clash < len(position.fought) else None,
    }


def _own_view(player: Player) -> OwnView:
    return {
        "hand": list(player.hand),
        "play": player.play,
        "keep": player.keep,
        "passed": [{"round": each.round, "pick": each.pick, "cards": list(each.cards)} for each in player.passed],
        "discarded": list(player.discarded),
    }


def _unseen_view(position: Position, seat: int | None) -> UnseenView:
    seen: set[str] = set()
    for player in position.players:
        seen.update(player.projects, [card.id for card in (*player.city.slots, player.building) if card is not None])
    if seat is not None:
        player = position.players[seat]
        seen.update(player.hand, player.discarded, *(passed.cards for passed in player.passed))
    return {
        "buildings": [id for id in position.cards.buildings if id not in seen],
        "projects": [id for id in position.cards.projects if id not in seen],
    }
