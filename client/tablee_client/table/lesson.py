"""What a game's lesson is made of. The learner has seat 0.

Texts are translated when shown. In them, `{rival}` and `{other}` are the names of seats 1 and 2.
"""

from collections.abc import Callable
from typing import Generic, NamedTuple

from pygame import FRect

from tablee.engine.game import V
from tablee.engine.json_types import Setup

LEARNER = 0


class Say(NamedTuple):
    """One idea, which waits for Next."""

    words: str
    # The keys of the spots that it speaks of. Keys joined by "+" share one frame.
    look: str = ""


class Do(NamedTuple):
    """The learner's move. It ends when its actions are played."""

    words: str
    # What any other press is told.
    why: str
    # The keys of the spots to press, in order.
    presses: str
    actions: tuple[str, ...]
    look: str = ""
    # Whether the scene is shown every legal action, and not only the one that is wanted.
    in_full: bool = False


class Play(NamedTuple):
    """Scripted moves, as "seat action; seat action". An action "verb *" takes the first such while there is one."""

    moves: str
    seen: bool = True


class JumpTo(NamedTuple, Generic[V]):
    """Go to a later position: one that is imagined from a changed copy of the present view."""

    position: Callable[[V], V]


class Propose(NamedTuple):
    """A rival's ready-made offer."""

    seat: int
    kind: str
    about: int | str | None = None


class Chapter(NamedTuple, Generic[V]):
    title: str
    icon: str
    steps: tuple[Say | Do | Play | JumpTo[V] | Propose, ...]


class Lesson(NamedTuple, Generic[V]):
    players: int
    setup: Callable[[], Setup]
    chapters: tuple[Chapter[V], ...]
    # Where the coach stands clear of the play, given the table's area and its view.
    coach_area: Callable[[FRect, V], FRect]
    # The rest name kinds of spot, as a key's part before its colon. These change nothing, and are never refused.
    always_allowed: tuple[str, ...] = ()
    # Things that reach beyond their spots, and are framed widely.
    framed_widely: tuple[str, ...] = ()
    # Things that lie just under what they concern, and are pointed at from below.
    pointed_from_below: tuple[str, ...] = ()


def kind_of(key: str) -> str:
    return key.partition(":")[0]
