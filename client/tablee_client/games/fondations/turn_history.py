"""What has happened in the present turn and in the one before, for the log, the trail and the replay."""

from collections.abc import Iterable
from copy import deepcopy
from dataclasses import dataclass, field
from typing import NamedTuple

from tablee.games.fondations.json_types import FondationsEvent, FondationsView, Piece


class PastEvent(NamedTuple):
    before: FondationsView
    event: FondationsEvent


class Journey(NamedTuple):
    """One piece's steps, one after the other."""

    piece: Piece
    # From where it stood to where it stopped.
    places: list[str]


@dataclass
class PlayedTurn:
    number: int
    seat: int
    past: list[PastEvent] = field(default_factory=list)

    @property
    def events(self) -> list[FondationsEvent]:
        return [each.event for each in self.past]


def journeys(events: Iterable[FondationsEvent]) -> list[Journey]:
    """Pieces of one kind are alike, so a step from where a journey ended goes on with it."""
    found: list[Journey] = []
    for event in events:
        if event["type"] == "moved":
            begun = (
                each for each in reversed(found) if (each.piece, each.places[-1]) == (event["piece"], event["from"])
            )
            if journey := next(begun, None):
                journey.places.append(event["to"])
            else:
                found.append(Journey(event["piece"], [event["from"], event["to"]]))
    return found


class TurnHistory:
    def __init__(self, view: FondationsView) -> None:
        self.previous: PlayedTurn | None = None
        # None before the first turn. It lacks what happened before the table was opened.
        self.present: PlayedTurn | None = None
        self.follow(view)

    def add(self, before: FondationsView, event: FondationsEvent) -> None:
        if event["type"] == "turn":
            self.previous, self.present = self.present, PlayedTurn(event["turn"], event["seat"])
        elif self.present and event["type"] != "ended":
            self.present.past.append(PastEvent(deepcopy(before), event))

    def take_earlier(self, earlier: "TurnHistory") -> bool:
        """Add what happened before the table was opened. False if the turn has changed since."""
        if not (self.present and earlier.present and self.present.number == earlier.present.number):
            return False
        self.previous, self.present.past = earlier.previous, earlier.present.past + self.present.past
        return True

    def follow(self, view: FondationsView) -> None:
        """Forget the events that were taken back, or all of them if the table has jumped to another turn."""
        if view["phase"] in ("lay", "settle"):
            self.previous = self.present = None
        elif view["phase"] == "over":
            return
        elif self.present is None or self.present.number != view["turn"]:
            self.previous, self.present = None, PlayedTurn(view["turn"], view["player"])
        else:
            self.present.past = [each for each in self.present.past if _progress(each.before) < _progress(view)]


def _progress(view: FondationsView) -> tuple[int, int, int]:
    """Every action of a turn makes it greater."""
    return -len(view["to_bear"]) - view["opening"], -view["steps"], -view["points"]
