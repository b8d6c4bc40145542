"""What the engines refuse."""

import reprlib


class IllegalAction(ValueError):
    """The seat may not take this action now. The state is unchanged."""


class InvalidSetup(ValueError):
    """No game can start from these players, options, rules or cards."""


class InvalidRecord(ValueError):
    """The data is not a record that can be read."""


_SHORT = reprlib.Repr()
_SHORT.maxstring = _SHORT.maxother = 60


def quoted(value: object) -> str:
    """A value from outside, made short and printable for a one-line message."""
    return _SHORT.repr(value)


def clipped(message: str) -> str:
    """A message that may repeat a huge value, cut down to its two ends."""
    return message if len(message) <= 400 else f"{message[:200]}...{message[-197:]}"


def illegal(seat: object, action: object, to_act: list[int]) -> IllegalAction:
    if not to_act:
        return IllegalAction("the game is over")
    if seat not in to_act:
        return IllegalAction(f"seat {quoted(seat)} is not to act")
    return IllegalAction(f"seat {quoted(seat)} may not play {quoted(action)} now")
