"""Errors that have a code, a place and fields, so that each language can word them."""

import reprlib
from typing import ClassVar

from msgspec import Struct, structs


class Problem(Struct):
    """What is wrong. Each subclass is one code, with its fields and two wordings that use them.

    A field that repeats a value from outside holds it `quoted`.
    """

    # For the commands and the wire, always in English.
    message: ClassVar[str]
    # For players. The client translates it.
    sentence: ClassVar[str]

    def __str__(self) -> str:
        return clipped(self.message.format_map(structs.asdict(self)))


class CodedError(ValueError):
    """A problem, or a bare message. `place` is the path of a field in the file, such as `setup.rims[0]`."""

    heading: ClassVar[str] = "bad data"

    def __init__(self, problem: Problem | str = "", place: str = "") -> None:
        super().__init__(clipped(f"{self.heading}: {problem} (at {place})") if place else str(problem))
        self.problem = problem
        self.place = place

    def as_problem(self) -> Problem:
        """For an error that is known to have a code."""
        assert isinstance(self.problem, Problem)
        return self.problem


class IllegalAction(CodedError):
    """The seat may not take this action now. The state is unchanged."""


class InvalidSetup(CodedError):
    """No game can start from these players, options, rules or cards."""

    heading = "bad set-up"


class InvalidRecord(CodedError):
    """The data is not a record that can be read."""

    heading = "bad record"


_SHORT = reprlib.Repr()
_SHORT.maxstring = _SHORT.maxother = 60


def quoted(value: object) -> str:
    """A value from outside, made short and printable for a one-line message."""
    return _SHORT.repr(value)


def clipped(message: str) -> str:
    """A message that may repeat a huge value, cut down to its two ends."""
    return message if len(message) <= 400 else f"{message[:200]}...{message[-197:]}"


class GameOver(Problem):
    message = "the game is over"
    sentence = "The game is over."


class NotToAct(Problem):
    message = "seat {seat} is not to act"
    sentence = "Seat {seat} is not to act."
    seat: str


class NotAllowed(Problem):
    message = "seat {seat} may not play {action} now"
    sentence = "The rules do not allow {action} now."
    seat: str
    action: str


def illegal(seat: object, action: object, to_act: list[int]) -> IllegalAction:
    if not to_act:
        return IllegalAction(GameOver())
    if seat not in to_act:
        return IllegalAction(NotToAct(quoted(seat)))
    return IllegalAction(NotAllowed(quoted(seat), quoted(action)))
