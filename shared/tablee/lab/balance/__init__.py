"""What `tablee-lab balance` measures in each game.

A game may have a module here of its own name, whose `observe(record)` yields the game's observations.
Without one, the wins are counted by seat.
"""

from typing import NamedTuple


class Observation(NamedTuple):
    """One trial of something whose share should lie between `least` and `most`."""

    group: str
    name: str
    # From 0 to 1.
    value: float
    least: float = 0
    most: float = 1
