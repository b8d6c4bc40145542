"""A map's picture, with its provinces' names and shapes."""

from collections.abc import Collection, Hashable, Mapping
from functools import cache, lru_cache
from typing import NamedTuple

import msgspec
from pygame import Vector2

from tablee.games.lotus.json_types import LotusView, PlaceJson
from tablee.games.lotus.maps import maps
from tablee_assets import ROOT
from tablee_client.games.lotus.own_map.outlines import land
from tablee_client.games.lotus.own_map.painting import painting, roads
from tablee_client.games.lotus.own_map.placing import SIZE, Borders, Places, fitted, from_borders
from tablee_client.stage import sprites
from tablee_client.stage.canvas import Picture, SvgSource, sprite


class Shape(msgspec.Struct, frozen=True):
    outline: tuple[tuple[float, float], ...]
    centre: tuple[float, float]


class _Shapes(msgspec.Struct):
    provinces: dict[str, Shape]


class MapArt(NamedTuple):
    key: Hashable
    picture: Picture
    shapes: dict[str, Shape]
    # By language. A province of an old record may have none.
    names: Mapping[str, Mapping[str, str]]
    # Whether it is one of our paintings, on which every border is plain to see.
    painted: bool = False
    roads: Picture | None = None


def map_art(view: LotusView) -> MapArt:
    known = maps().get(name := view["map"] or "")
    borders = {id: set(others) for id, others in view["neighbours"].items()}
    if known and borders == {id: set(each.neighbours) for id, each in known.provinces.items()}:
        return our_art(name)
    return _own_art(msgspec.json.encode((view["neighbours"], view.get("places", {}), view["dragons"])))


@cache
def our_art(name: str) -> MapArt:
    shapes = msgspec.json.decode((ROOT / "maps" / f"{name}.json").read_bytes(), type=_Shapes).provinces
    names = {id: each.name for id, each in maps()[name].provinces.items()}
    return MapArt(name, sprite(f"lotus/maps/{name}"), shapes, names, painted=True)


def drawn_art(places: Places, borders: Borders, dragons: Collection[str], names: Mapping[str, str]) -> MapArt:
    """With each province just where it is given."""
    found = land(places, borders)
    shapes = {
        id: Shape(tuple((x, y) for x, y in outline), (found.middles[id].x, found.middles[id].y))
        for id, outline in found.outlines.items()
    }
    picture, by_language = _picture(painting(found, dragons)), {id: {"en": name} for id, name in names.items()}
    return MapArt(
        (picture.key, *names.values()),
        picture,
        shapes,
        by_language,
        roads=_picture(roads(found)) if found.roads else None,
    )


def _picture(svg: str) -> Picture:
    return Picture(("map", hash(svg)), SIZE, lambda size: sprites.rasterise_text(svg, size), SvgSource(lambda: svg))


@lru_cache(4)
def _own_art(encoded: bytes) -> MapArt:
    """The fields come as JSON, which can be a key of the cache."""
    borders, given, dragons = msgspec.json.decode(
        encoded, type=tuple[dict[str, list[str]], dict[str, PlaceJson], list[str]]
    )
    placed = given.keys() >= borders.keys()
    places = {id: Vector2(given[id]["x"], given[id]["y"]) for id in borders} if placed else from_borders(borders)
    return drawn_art(fitted(places), borders, dragons, {id: each["name"] for id, each in given.items()})
