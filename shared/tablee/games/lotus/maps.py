"""Our maps, and how the tiles are dealt on them."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import cache
from random import Random
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from tablee.engine.errors import InvalidSetup
from tablee.engine.parsing import Id, Names, load_content
from tablee.games.lotus import setup_problems
from tablee.games.lotus.json_types import LotusSetup
from tablee.games.lotus.setup import check_map
from tablee.games.lotus.tiles import AID, BOX, KINDS, Kind, Worth

FULL_MAP_PROVINCES = 31
STARTING_TILES = tuple(kind for kind in KINDS if kind != "village")
# Our variant, with one tile a province. More palaces, or more starting tiles, favour the first Emperor.
SHORT_BOX: dict[Kind, int] = {"palace": 2, "temple": 4, "fortress": 3, "paddy": 4, "village": 6}


class Province(Struct, frozen=True):
    name: Names
    x: int
    y: int
    neighbours: tuple[Id, ...]


class Map(Struct, frozen=True):
    name: Names
    players: Annotated[tuple[Annotated[int, Meta(ge=3, le=6)], ...], Meta(min_length=1)]
    dragons: tuple[Id, ...]
    starts: tuple[Id, ...]
    provinces: dict[Id, Province]

    def __post_init__(self) -> None:
        for name in (self.name, *(province.name for province in self.provinces.values())):
            if not name.keys() >= {"en", "fr"}:
                raise InvalidSetup(setup_problems.UntranslatedMap())
        check_map(self.neighbours, self.dragons, self.starts)
        if not 0 <= len(self.starts) - len(STARTING_TILES) <= self.box["village"]:
            raise InvalidSetup(setup_problems.WrongStartCount())
        if len(self.provinces) > sum(self.box.values()):
            raise InvalidSetup(setup_problems.TooManyProvinces())

    @property
    def neighbours(self) -> dict[str, list[str]]:
        return {id: list(province.neighbours) for id, province in self.provinces.items()}

    @property
    def short(self) -> bool:
        return len(self.provinces) < FULL_MAP_PROVINCES

    @property
    def box(self) -> dict[Kind, int]:
        return SHORT_BOX if self.short else BOX


@cache
def maps() -> dict[str, Map]:
    """By the name that the option `map` takes."""
    return load_content("tablee.games.lotus", "maps.toml", dict[str, Map])


def names_for(players: int) -> list[str]:
    """The maps for this many players, the full one first."""
    return sorted((name for name, each in maps().items() if players in each.players), key=lambda n: maps()[n].short)


def deal(name: str, players: int, rng: Random) -> LotusSetup:
    chosen = maps()[name]
    return {"map": name, **deal_tiles(chosen.neighbours, chosen.dragons, chosen.starts, chosen.box, AID, players, rng)}


def deal_tiles(
    neighbours: dict[str, list[str]],
    dragons: Sequence[str],
    starts: Sequence[str],
    box: Mapping[Kind, int],
    aid: Mapping[Kind, Worth],
    players: int,
    rng: Random,
) -> LotusSetup:
    """One of each building starts on the map, then villages. A box that is short of them gives its commonest tiles."""
    first: list[Kind] = [kind for kind in STARTING_TILES if box.get(kind)]
    del first[len(starts) :]
    while len(first) < len(starts):
        left = Counter(box) - Counter(first)
        first.append("village" if left["village"] else left.most_common(1)[0][0])
    bag = list((Counter(box) - Counter(first)).elements())
    rng.shuffle(first)
    rng.shuffle(bag)
    return {
        "neighbours": neighbours,
        "dragons": list(dragons),
        "tiles": dict(zip(starts, first, strict=True)),
        "bag": bag,
        "emperor": rng.randrange(players),
        "aid": msgspec.to_builtins(aid),
    }
