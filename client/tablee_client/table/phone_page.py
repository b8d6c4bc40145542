"""The parts from which a game describes one seat's page on a phone."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, Protocol

from pygame import FRect

from tablee_client.stage.canvas import Canvas, Picture
from tablee_client.stage.ui import Press


@dataclass
class Button:
    """Its key is that of the same thing on the big screen, so that a hint marks both."""

    key: str
    label: str
    press: Press = None
    picture: Picture | None = None
    # Shown by a long press, or by any press if there is nothing else to do.
    tip: str = ""
    chosen: bool = False
    primary: bool = False
    # A word on it, with its colour.
    tag: tuple[str, str] | None = None
    # Where it lies on a board.
    box: FRect | None = None


class Row(NamedTuple):
    key: str
    title: str
    buttons: Sequence[Button]
    # "cards" are four to a line and "wide" ones two. "chips" and a "list" have small pictures.
    style: str = "chips"


class Board(NamedTuple):
    """A drawing with regions to press. It is panned if it would be narrower than `least_width` pixels."""

    key: str
    title: str
    size: tuple[float, float]
    paint: Callable[[Canvas], None]
    buttons: Sequence[Button]
    least_width: int = 0
    # The point that is brought into sight.
    centre: tuple[float, float] | None = None


class Amount(NamedTuple):
    key: str
    label: str
    value: int
    most: int
    change: Callable[[int], object]


class TextField(NamedTuple):
    key: str
    label: str
    button: str
    most: int
    submit: Callable[[str], object]


class Lines(NamedTuple):
    key: str
    # Each with its colour.
    lines: Sequence[tuple[str, str]]


Block = Row | Board | Amount | TextField | Lines


@dataclass
class Page:
    # What to do now, or whom the table waits for.
    status: str
    blocks: list[Block] = field(default_factory=list)
    # At the foot, under the thumb.
    actions: list[Button] = field(default_factory=list)
    # It shows the latest offer itself, which then needs no notice.
    shows_offer: bool = False


class PhoneView(Protocol):
    """It is made from a scene that only its seat's updates reach, and that is never drawn."""

    def page(self) -> Page:
        """The status is empty if the scene's prompt says it all."""
