"""Our own cards and boards."""

from functools import cache

from msgspec import Struct

from tablee.engine.parsing import load_content
from tablee.games.mu.cards import Building, Project, Rim


class Board(Struct, frozen=True, forbid_unknown_fields=True):
    faces: tuple[Rim, Rim]


class Content(Struct, frozen=True, forbid_unknown_fields=True):
    boards: tuple[Board, ...]
    starting_projects: tuple[Project, ...]
    projects: tuple[Project, ...]
    buildings: tuple[Building, ...]


@cache
def content() -> Content:
    return load_content("tablee.games.mu", "content.toml", Content)
