"""The set-up: all that chance decides, and every card in play."""

from functools import cached_property
from operator import attrgetter
from random import Random
from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct

from tablee.engine.errors import InvalidSetup
from tablee.engine.game import Json
from tablee.engine.parsing import check_distinct, parse_setup
from tablee.games.mu import problems
from tablee.games.mu.board import LINES, SIDES
from tablee.games.mu.cards import TYPES, Building, Project, Rim
from tablee.games.mu.content import copies, plain_content, recognise

HAND = 4
PICKS = 3
BUILDING_ROUNDS = 3
CLASHES = 5
_IN_BUILDING = ("symbols", "edges", "name")
_IN_PROJECT = ("slots", "effect", "name")

Projects = Annotated[tuple[Project, ...], Meta(max_length=200)]
Buildings = Annotated[tuple[Building, ...], Meta(max_length=300)]


class Unused(Struct, frozen=True):
    buildings: Buildings = ()
    projects: Projects = ()


class Setup(Struct, frozen=True):
    rims: tuple[Rim, ...]
    starting_projects: Annotated[tuple[Project, ...], Meta(max_length=4)]
    projects: Projects
    buildings: Buildings
    clashes: tuple[Literal["a", "b", "c", "1", "2", "3"], ...]
    unused: Unused | None = None


class Catalogue(Struct, frozen=True, dict=True):
    """Every card of the set-up by id, in an order that tells nothing of where each is."""

    buildings: dict[str, Building]
    projects: dict[str, Project]

    @cached_property
    def encoded(self) -> bytes:
        return msgspec.json.encode(self)


def catalogue(setup: Setup) -> Catalogue:
    unused = setup.unused or Unused()
    buildings = setup.buildings + unused.buildings
    projects = setup.starting_projects + setup.projects + unused.projects
    check_distinct("card", [card.id for card in buildings] + [card.id for card in projects])
    return Catalogue(
        {card.id: card for card in sorted(buildings, key=attrgetter("id"))},
        {card.id: card for card in sorted(projects, key=attrgetter("id"))},
    )


def read_setup(players: int, data: Json) -> Setup:
    setup = parse_setup(recognise(data), Setup)
    if len(setup.rims) != players:
        raise InvalidSetup(problems.WrongRimCount(players, len(setup.rims)), "setup.rims")
    if len(setup.projects) < (least := HAND * players):
        raise InvalidSetup(problems.TooFewProjects(players, least, len(setup.projects)), "setup.projects")
    if len(setup.buildings) < (least := HAND * BUILDING_ROUNDS * players):
        raise InvalidSetup(problems.TooFewBuildings(players, least, len(setup.buildings)), "setup.buildings")
    if len(setup.clashes) != CLASHES:
        raise InvalidSetup(problems.WrongClashCount(CLASHES, len(setup.clashes)), "setup.clashes")
    check_distinct("Clash", setup.clashes, "setup.clashes")
    return setup


def deal(players: int, rng: Random) -> Json:
    box = plain_content()
    taken_out = 2 * (5 - players)
    deck: list[Json] = []
    unused: list[Json] = []
    for kind in TYPES:
        cards = [card for card in box["buildings"] if card["type"] == kind]
        rng.shuffle(cards)
        unused += cards[:taken_out]
        deck += cards[taken_out:]
    rng.shuffle(deck)
    return {
        "rims": copies([rng.choice(board["faces"]) for board in rng.sample(box["boards"], players)], *SIDES),
        "starting_projects": copies(box["starting_projects"], *_IN_PROJECT),
        "projects": copies(rng.sample(box["projects"], len(box["projects"])), *_IN_PROJECT),
        "buildings": copies(deck, *_IN_BUILDING),
        "clashes": rng.sample(list(LINES), CLASHES),
        "unused": {"buildings": copies(unused, *_IN_BUILDING), "projects": []},
    }
