"""What the arcade knows of a game, away from its table."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, NamedTuple

from tablee.engine.json_types import Options
from tablee_client.stage.canvas import Picture
from tablee_client.table.lesson import Lesson
from tablee_client.table.scene import Scene


class MapChoice(NamedTuple):
    """A value of the option `map`, as the set-up shows it."""

    value: str
    name: str
    note: str
    picture: Picture


class RulePage(NamedTuple):
    """Its texts are translated when shown. Each paragraph has a sprite beside it."""

    title: str
    phases: tuple[str, ...]
    paragraphs: tuple[tuple[str, str], ...]


@dataclass(frozen=True)
class GameDescriptor:
    """A game, as the arcade presents it. Its texts are translated when shown."""

    title: str
    blurb: str
    credit: str
    usual_players: int
    scene: type[Scene[Any, Any, Any]]
    rules: tuple[RulePage, ...]
    # Given the players and the options.
    minutes: Callable[[int, Options], int]
    # Given the players, and whether several share a screen. The first is the default.
    maps: Callable[[int, bool], list[MapChoice]] = lambda players, couch: []
    # How people at one screen can keep their secrets: "curtain", "look_away" or "blind", each with its label.
    sharing_modes: tuple[tuple[str, str], ...] = ()
    # The guided first game.
    lesson: Lesson[Any] | None = None
