"""What the arcade knows of a game, away from its table."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, NamedTuple

from tablee.engine.json_types import Options
from tablee_client.stage.canvas import Picture
from tablee_client.table.lesson import Lesson
from tablee_client.table.phone_page import PhoneView
from tablee_client.table.scene import Scene


class MapChoice(NamedTuple):
    """A value of the option `map`, as the set-up shows it."""

    value: str
    name: str
    note: str
    picture: Picture
    # Whether it is listed apart, behind the descriptor's `other_maps`.
    apart: bool = False


class VariantChoice(NamedTuple):
    """A value of the option `variant`, as the set-up shows it."""

    value: str
    name: str
    sentence: str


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
    # The loaders import the table when it is first needed, so that the window opens sooner.
    load_scene: Callable[[], type[Scene[Any, Any, Any]]]
    rules: tuple[RulePage, ...]
    # Given the players and the options.
    minutes: Callable[[int, Options], int]
    # Given the players, and whether several share a screen. The first is the default.
    maps: Callable[[int, bool], list[MapChoice]] = lambda players, couch: []
    # What the maps that are listed apart are called.
    other_maps: str = ""
    # The first is the default.
    variants: Callable[[], list[VariantChoice]] = lambda: []
    # How people at one screen can keep their secrets: "curtain", "look_away" or "blind", each with its label.
    sharing_modes: tuple[tuple[str, str], ...] = ()
    # A seat's page on a phone, given a scene of its own. None for a game with no secrets.
    load_phone: Callable[[], Callable[[Any], PhoneView]] | None = None
    # What the `round` of its progress is called.
    round_name: Callable[[int], str] = str
    # A field of a review's reason, in the player's language, given the view, the field's name and its value.
    reason_term: Callable[[Any, str, int | str], str] = lambda view, field, value: str(value)
    # The guided first game.
    load_lesson: Callable[[], Lesson[Any]] | None = None

    @property
    def scene(self) -> type[Scene[Any, Any, Any]]:
        return self.load_scene()

    @property
    def phone(self) -> Callable[[Any], PhoneView] | None:
        return self.load_phone() if self.load_phone else None

    def options(self, players: int, couch: bool = False, **chosen: str | None) -> dict[str, object]:
        """The map and the variant: each as chosen if it is on offer, and otherwise the default."""
        offered = {
            "map": [each.value for each in self.maps(players, couch)],
            "variant": [each.value for each in self.variants()],
        }
        return {
            option: chosen[option] if chosen.get(option) in values else values[0]
            for option, values in offered.items()
            if values
        }
