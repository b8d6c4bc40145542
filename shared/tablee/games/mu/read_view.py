"""The rules' own objects, read back from a view."""

from collections.abc import Iterable

import msgspec

from tablee.games.mu.cards import Rim
from tablee.games.mu.city import City, Source
from tablee.games.mu.city_geometry import NEIGHBOURS, SIDES, SLOT
from tablee.games.mu.json_types import CardsView, MuPlayerView, MuView, SourceView
from tablee.games.mu.player import Player
from tablee.games.mu.project import OwnedProject
from tablee.games.mu.setup import Catalogue


def own_seat(view: MuView) -> int:
    """The seat of a view that is known not to be a spectator's."""
    assert view["seat"] is not None
    return view["seat"]


def read_cards(cards: CardsView) -> Catalogue:
    return msgspec.convert(cards, Catalogue)


def read_some_cards(cards: CardsView, ids: Iterable[str]) -> Catalogue:
    """Much quicker than reading them all."""
    some: CardsView = {"buildings": {}, "projects": {}}
    for id in ids:
        if id in cards["buildings"]:
            some["buildings"][id] = cards["buildings"][id]
        else:
            some["projects"][id] = cards["projects"][id]
    return read_cards(some)


def read_source(source: SourceView) -> Source:
    slot, side = SLOT[source["slot"]], SIDES.index(source["side"])
    return Source(source["symbol"], slot, side, NEIGHBOURS[slot][side])


def read_player(seat: int, shown: MuPlayerView, cards: Catalogue) -> Player:
    """What everyone knows of a player. The hand is left empty."""
    city = City(msgspec.convert(shown["rim"], Rim))
    for slot, id in shown["city"].items():
        city.slots[SLOT[slot]] = cards.buildings[id]
    city.sources = tuple(map(read_source, shown["sources"]))
    city.damaged = tuple(SLOT[slot] for slot in shown["damaged"])
    city.markers = tuple(shown["markers"])
    projects = {
        each["id"]: OwnedProject(cards.projects[each["id"]], tuple(each["tokens"]), each["used"])
        for each in shown["projects"]
    }
    player = Player(seat, city, projects)
    player.victories, player.rally = shown["victories"], shown["rally"]
    player.building = cards.buildings[shown["building"]] if shown["building"] else None
    player.tokens, player.target, player.window = tuple(shown["tokens"]), shown["target"], shown["window"]
    return player
