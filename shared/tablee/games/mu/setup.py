"""The set-up: all that chance decides, and every card in play."""

from collections import Counter
from functools import cached_property
from operator import attrgetter
from random import Random
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from tablee.engine.errors import InvalidSetup
from tablee.engine.json_types import Setup
from tablee.engine.parsing import check_distinct, parse_setup
from tablee.games.mu import setup_problems
from tablee.games.mu.cards import TYPES, Building, BuildingType, Project, Rim
from tablee.games.mu.city_geometry import LINES, Line
from tablee.games.mu.content import ContentJson, copy_buildings, copy_projects, copy_rim, with_built_in_cards_parsed
from tablee.games.mu.json_types import BuildingJson, MuSetup

HAND = 4
PICKS = 3
BUILDING_ROUNDS = 3
CLASHES = 5

Projects = Annotated[tuple[Project, ...], Meta(max_length=200)]
Buildings = Annotated[tuple[Building, ...], Meta(max_length=300)]


class Unused(Struct, frozen=True):
    buildings: Buildings = ()
    projects: Projects = ()


class ParsedSetup(Struct, frozen=True):
    rims: tuple[Rim, ...]
    starting_projects: Annotated[tuple[Project, ...], Meta(max_length=4)]
    projects: Projects
    buildings: Buildings
    clashes: tuple[Line, ...]
    unused: Unused | None = None


class Catalogue(Struct, frozen=True, dict=True):
    """Every card of the set-up by id, in an order that tells nothing of where each is."""

    buildings: dict[str, Building]
    projects: dict[str, Project]

    @cached_property
    def encoded(self) -> bytes:
        return msgspec.json.encode(self)


def catalogue(setup: ParsedSetup) -> Catalogue:
    unused = setup.unused or Unused()
    buildings = setup.buildings + unused.buildings
    projects = setup.starting_projects + setup.projects + unused.projects
    check_distinct("card", [card.id for card in buildings] + [card.id for card in projects])
    return Catalogue(
        {card.id: card for card in sorted(buildings, key=attrgetter("id"))},
        {card.id: card for card in sorted(projects, key=attrgetter("id"))},
    )


def read_setup(players: int, data: Setup) -> ParsedSetup:
    setup = parse_setup(with_built_in_cards_parsed(data), ParsedSetup)
    if len(setup.rims) != players:
        raise InvalidSetup(setup_problems.WrongRimCount(players, len(setup.rims)), "setup.rims")
    if len(setup.projects) < (least := HAND * players):
        raise InvalidSetup(setup_problems.TooFewProjects(players, least, len(setup.projects)), "setup.projects")
    if len(setup.buildings) < (least := HAND * BUILDING_ROUNDS * players):
        raise InvalidSetup(setup_problems.TooFewBuildings(players, least, len(setup.buildings)), "setup.buildings")
    if len(setup.clashes) != CLASHES:
        raise InvalidSetup(setup_problems.WrongClashCount(CLASHES, len(setup.clashes)), "setup.clashes")
    check_distinct("Clash", setup.clashes, "setup.clashes")
    return setup


def deal(players: int, rng: Random, box: ContentJson) -> MuSetup:
    taken_out = _taken_out(players, box["buildings"])
    deck: list[BuildingJson] = []
    unused: list[BuildingJson] = []
    for kind in TYPES:
        cards = [card for card in box["buildings"] if card["type"] == kind]
        rng.shuffle(cards)
        unused += cards[: taken_out[kind]]
        deck += cards[taken_out[kind] :]
    rng.shuffle(deck)
    return {
        "rims": [copy_rim(rng.choice(board["faces"])) for board in rng.sample(box["boards"], players)],
        "starting_projects": copy_projects(box["starting_projects"]),
        "projects": copy_projects(rng.sample(box["projects"], len(box["projects"]))),
        "buildings": copy_buildings(deck),
        "clashes": rng.sample(list(LINES), CLASHES),
        "unused": {"buildings": copy_buildings(unused), "projects": []},
    }


def shuffled(setup: MuSetup, rng: Random) -> MuSetup:
    """The same cards and boards."""
    return setup | {
        "rims": rng.sample(setup["rims"], len(setup["rims"])),
        "projects": rng.sample(setup["projects"], len(setup["projects"])),
        "buildings": rng.sample(setup["buildings"], len(setup["buildings"])),
        "clashes": rng.sample(list(LINES), CLASHES),
    }


def _taken_out(players: int, buildings: list[BuildingJson]) -> Counter[BuildingType]:
    """Two Buildings of each type for each missing player, as far as a smaller deck can spare them."""
    counts = Counter(card["type"] for card in buildings)
    spare = len(buildings) - HAND * BUILDING_ROUNDS * players
    in_turn = [kind for taken in range(2 * (5 - players)) for kind in TYPES if counts[kind] > taken]
    return Counter(in_turn[:spare])
