"""What a seat may know, built up field by field. docs/formats/mu.md describes it."""

from collections.abc import Iterable, Sequence
from itertools import filterfalse

import msgspec

from tablee.engine.game import check_viewer
from tablee.engine.view_cache import ViewCache
from tablee.games.mu.city import City
from tablee.games.mu.city_geometry import LINES, SIDES, SLOTS
from tablee.games.mu.harvest import Harvest, harvest
from tablee.games.mu.json_types import (
    CardsView,
    CityFields,
    ClashView,
    HarvestView,
    MuPlayerView,
    MuView,
    OwnView,
    ProjectView,
    PublicFields,
    UnseenView,
    ViewerFields,
)
from tablee.games.mu.player import Player
from tablee.games.mu.schedule import CLASH_ROUND, direction
from tablee.games.mu.state_data import Position


def build_view(position: Position, to_act: list[int], seat: int | None) -> MuView:
    cache = ViewCache()
    cards: CardsView = msgspec.json.decode(position.cards.encoded)
    (viewer,) = viewer_fields(position, [seat], cache)
    return {**public_fields(position, to_act, cache), "cards": cards, **viewer}


def public_fields(position: Position, to_act: list[int], cache: ViewCache) -> PublicFields:
    return {
        "game": "mu",
        "phase": position.phase,
        "round": position.round,
        "pick": position.pick,
        "direction": direction(position.round),
        "to_act": to_act,
        "clashes": cache.part("clashes", (position.fought, position.phase == "window"), lambda: _clashes(position)),
        "players": [_cached_player_view(player, cache) for player in position.players],
    }


def viewer_fields(position: Position, seats: Sequence[int | None], cache: ViewCache) -> list[ViewerFields]:
    """For each of these seats, all that differs from one seat's view to another's."""
    # Cards are turned up only by the reveal that ends a pick, which is never undone.
    moment = position.round, position.pick, position.phase
    not_face_up = cache.part("not face up", moment, lambda: _not_face_up(position))
    return [_viewer_fields(position, seat, not_face_up, cache) for seat in seats]


def player_view(player: Player) -> MuPlayerView:
    return _cached_player_view(player, ViewCache())


def _cached_player_view(player: Player, cache: ViewCache) -> MuPlayerView:
    city = player.city
    in_city = city.slots[:], city.sources, city.damaged, city.markers
    owned = player.projects.copy(), player.victories
    waiting = player.rally, len(player.hand), player.play is None, player.building, player.tokens, player.target

    def build() -> MuPlayerView:
        seat = player.seat
        count = cache.part(("harvest", seat), (in_city, owned), lambda: harvest(player))
        return {
            **cache.part(("city", seat), in_city, lambda: _city_fields(city)),
            "projects": cache.part(("projects", seat), owned, lambda: _projects(player)),
            "victories": player.victories,
            "rally": player.rally,
            "hand_size": len(player.hand),
            "picked": player.play is not None,
            "building": player.building.id if player.building else None,
            "tokens": list(player.tokens),
            "target": player.target,
            "window": player.window,
            "harvest": harvest_view(count),
            "score": count.score,
        }

    return cache.part(player.seat, (in_city, owned, waiting, player.window), build)


def _city_fields(city: City) -> CityFields:
    rim = city.rim
    return {
        "rim": {"north": [*rim.north], "east": [*rim.east], "south": [*rim.south], "west": [*rim.west]},
        "city": {SLOTS[slot]: card.id for slot, card in enumerate(city.slots) if card is not None},
        "sources": [
            {"symbol": made.symbol, "slot": SLOTS[made.slot], "side": SIDES[made.side]} for made in city.sources
        ],
        "damaged": [SLOTS[slot] for slot in city.damaged],
        "markers": list(city.markers),
        "force": {line: city.force(line) for line in LINES},
    }


def _projects(player: Player) -> list[ProjectView]:
    return [{"id": id, "tokens": list(each.tokens), "used": each.used} for id, each in player.projects.items()]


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


def _clashes(position: Position) -> list[ClashView]:
    return [
        {
            "round": CLASH_ROUND[clash],
            "line": line if position.is_face_up(clash) else None,
            "forces": list(position.fought[clash]) if clash < len(position.fought) else None,
        }
        for clash, line in enumerate(position.clashes)
    ]


def _viewer_fields(position: Position, seat: int | None, not_face_up: UnseenView, cache: ViewCache) -> ViewerFields:
    check_viewer(seat, len(position.players))
    if seat is None:
        return {"seat": None, "own": None, "unseen": not_face_up}
    player = position.players[seat]
    seen = player.hand, player.passed, player.discarded, not_face_up

    def build() -> ViewerFields:
        unseen = cache.part(("unseen", seat), seen, lambda: _unseen_view(player, not_face_up))
        return {"seat": seat, "own": _own_view(player), "unseen": unseen}

    return cache.part(("viewer", seat), (seen, player.play, player.keep), build)


def _own_view(player: Player) -> OwnView:
    return {
        "hand": list(player.hand),
        "play": player.play,
        "keep": player.keep,
        "passed": [{"round": each.round, "pick": each.pick, "cards": list(each.cards)} for each in player.passed],
        "discarded": list(player.discarded),
    }


def _not_face_up(position: Position) -> UnseenView:
    face_up: set[str] = set()
    for player in position.players:
        face_up.update(player.projects, [card.id for card in (*player.city.slots, player.building) if card is not None])
    return _without(position.cards.buildings, position.cards.projects, face_up)


def _unseen_view(player: Player, not_face_up: UnseenView) -> UnseenView:
    seen = {*player.hand, *player.discarded}.union(*[passed.cards for passed in player.passed])
    return _without(not_face_up["buildings"], not_face_up["projects"], seen)


def _without(buildings: Iterable[str], projects: Iterable[str], seen: set[str]) -> UnseenView:
    is_seen = seen.__contains__
    return {"buildings": [*filterfalse(is_seen, buildings)], "projects": [*filterfalse(is_seen, projects)]}
