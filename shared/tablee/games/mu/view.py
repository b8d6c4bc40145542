"""What a seat may know, built up field by field. docs/formats/mu.md describes it."""

from collections.abc import Iterable, Sequence
from functools import partial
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
    PassedView,
    ProjectView,
    PublicFields,
    UnseenView,
    ViewerFields,
)
from tablee.games.mu.player import Player
from tablee.games.mu.schedule import CLASH_ROUND, direction
from tablee.games.mu.state_data import Position


def build_view(position: Position, to_act: list[int], seat: int | None) -> MuView:
    cache, versions = ViewCache(), [None] * len(position.players)
    cards: CardsView = msgspec.json.decode(position.cards.encoded)
    check_viewer(seat, len(versions))
    viewer = _viewer_fields(position, _not_face_up(position), cache, seat)
    return {**public_fields(position, to_act, versions, cache), "cards": cards, **viewer}


def public_fields(position: Position, to_act: list[int], versions: Sequence[object], cache: ViewCache) -> PublicFields:
    """`versions` holds, for each player, a value that differs whenever that player may have changed."""
    return {
        "game": "mu",
        "phase": position.phase,
        "round": position.round,
        "pick": position.pick,
        "direction": direction(position.round),
        "to_act": to_act,
        "clashes": cache.field("clashes", (position.fought, position.phase == "window"), lambda: _clashes(position)),
        "players": cache.each("players", versions, lambda seat: player_view(position.players[seat], cache)),
    }


def viewer_fields(
    position: Position, seats: Sequence[int | None], versions: Sequence[object], cache: ViewCache
) -> list[ViewerFields]:
    """For each of these seats, all that differs from one seat's view to another's."""
    # Cards are turned up only by the reveal that ends a pick.
    moment = position.round, position.pick, position.phase == "pick"
    not_face_up = cache.part("not face up", moment, lambda: _not_face_up(position))
    return cache.for_viewers("viewers", versions, partial(_viewer_fields, position, not_face_up, cache), seats)


def player_view(player: Player, cache: ViewCache | None = None) -> MuPlayerView:
    seat, city, cache = player.seat, player.city, cache or ViewCache()
    in_city = city.slots[:], city.sources, city.damaged, city.markers
    owned = [*player.projects.values()]
    count = cache.part(("harvest", seat), (in_city, owned, player.victories), lambda: harvest(player))
    return {
        **cache.part(("city", seat), in_city, lambda: _city_fields(city, cache)),
        "projects": cache.field(("projects", seat), owned, lambda: _projects(player)),
        "victories": player.victories,
        "rally": player.rally,
        "hand_size": len(player.hand),
        "picked": player.play is not None,
        "building": player.building.id if player.building else None,
        "tokens": list(player.tokens),
        "target": player.target,
        "window": player.window,
        "harvest": cache.field(("harvest view", seat), count, lambda: harvest_view(count)),
        "score": count.score,
    }


def _city_fields(city: City, cache: ViewCache) -> CityFields:
    rim, finished = city.rim, cache.finished
    return {
        "rim": finished({"north": [*rim.north], "east": [*rim.east], "south": [*rim.south], "west": [*rim.west]}),
        "city": finished({SLOTS[slot]: card.id for slot, card in enumerate(city.slots) if card is not None}),
        "sources": finished(
            [{"symbol": made.symbol, "slot": SLOTS[made.slot], "side": SIDES[made.side]} for made in city.sources]
        ),
        "damaged": [SLOTS[slot] for slot in city.damaged],
        "markers": list(city.markers),
        "force": finished({line: city.force(line) for line in LINES}),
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


def _viewer_fields(position: Position, not_face_up: UnseenView, cache: ViewCache, seat: int | None) -> ViewerFields:
    if seat is None:
        return {"seat": None, "own": None, "unseen": not_face_up}
    player = position.players[seat]
    held = player.hand, player.passed, player.discarded
    return {
        "seat": seat,
        "own": cache.field(("own", seat), (held, player.play, player.keep), lambda: _own_view(player, cache)),
        "unseen": cache.field(("unseen", seat), (held, not_face_up), lambda: _unseen_view(player, not_face_up)),
    }


def _own_view(player: Player, cache: ViewCache) -> OwnView:
    return {
        "hand": list(player.hand),
        "play": player.play,
        "keep": player.keep,
        "passed": cache.field(("passed", player.seat), player.passed, lambda: _passed(player)),
        "discarded": list(player.discarded),
    }


def _passed(player: Player) -> list[PassedView]:
    return [{"round": each.round, "pick": each.pick, "cards": list(each.cards)} for each in player.passed]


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
