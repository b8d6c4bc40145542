"""The built-in cards and boards, read from content.toml."""

from contextlib import suppress
from functools import cache
from typing import TypedDict

import msgspec
from msgspec import Struct

from tablee.engine.parsing import load_content
from tablee.games.mu.cards import Building, Project, Rim
from tablee.games.mu.json_types import BuildingJson, ProjectJson, RimJson

_encode = msgspec.json.Encoder().encode


class Board(Struct, frozen=True, forbid_unknown_fields=True):
    faces: tuple[Rim, Rim]


class Content(Struct, frozen=True, forbid_unknown_fields=True):
    boards: tuple[Board, ...]
    starting_projects: tuple[Project, ...]
    projects: tuple[Project, ...]
    buildings: tuple[Building, ...]


class BoardJson(TypedDict):
    faces: list[RimJson]


class ContentJson(TypedDict):
    boards: list[BoardJson]
    starting_projects: list[ProjectJson]
    projects: list[ProjectJson]
    buildings: list[BuildingJson]


@cache
def content() -> Content:
    return load_content("tablee.games.mu", "content.toml", Content)


@cache
def content_json() -> ContentJson:
    """All callers share this data. Copy a card or a rim before handing it out."""
    data: ContentJson = msgspec.json.decode(_encode(content()))
    return data


def copy_rim(rim: RimJson) -> RimJson:
    return {side: halves.copy() for side, halves in rim.items()}


def copy_buildings(cards: list[BuildingJson]) -> list[BuildingJson]:
    """Deep copies, many times quicker than `copy.deepcopy`."""
    copies = [card.copy() for card in cards]
    for card in copies:
        card["symbols"], card["edges"] = card["symbols"].copy(), card["edges"].copy()
        if "name" in card:
            card["name"] = card["name"].copy()
    return copies


def copy_projects(cards: list[ProjectJson]) -> list[ProjectJson]:
    """See `copy_buildings`."""
    copies = [card.copy() for card in cards]
    for card in copies:
        card["slots"] = card["slots"].copy()
        if "name" in card:
            card["name"] = card["name"].copy()
        if "effect" in card:
            card["effect"] = card["effect"].copy()
    return copies


def with_built_in_cards_parsed(piles: object, nested: bool = False) -> object:
    """A set-up in which exact copies of built-in cards are replaced by the parsed ones, which all games share."""
    if not isinstance(piles, dict):
        return piles
    found = dict(piles)
    if "unused" in piles and not nested:
        found["unused"] = with_built_in_cards_parsed(piles["unused"], nested=True)
    for pile, known in _cards_by_json().items():
        if isinstance(cards := piles.get(pile), list):
            # Whatever cannot be encoded is left for the parser to refuse.
            with suppress(TypeError, ValueError, OverflowError, RecursionError):
                found[pile] = [*map(known.get, map(_encode, cards), cards)]
    return found


@cache
def _cards_by_json() -> dict[str, dict[bytes, object]]:
    box = content()
    piles = {"buildings": box.buildings, "projects": box.projects, "starting_projects": box.starting_projects}
    return {pile: {_encode(card): card for card in cards} for pile, cards in piles.items()}
