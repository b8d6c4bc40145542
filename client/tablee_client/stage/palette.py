"""The arcade's colours."""

from functools import lru_cache

from pygame import Color

NIGHT = "#141a2e"
DUSK = "#232c4d"
# A row of a list, on DUSK.
ROW = "#2b3559"
SLATE = "#3a4670"
MIST = "#aab2d0"
PAPER = "#f4ead5"
INK = "#2a2238"
GOLD = "#e9b44c"
GLOW = "#ffe9a0"
RED = "#d9483b"
ROSE = "#ff9b8f"
GREEN = "#8fdc7a"
# For hints and the coach. No land, sea or seat has it.
PINK = "#ff7ad9"
WHITE = "#ffffff"
# The players' colours. Those that are given out first are the easiest to tell apart.
COLOURS = ("#e69f00", "#56b4e9", "#009e73", "#cc79a7", "#d55e00", "#f0e442")


@lru_cache(256)
def mix(colour: str, other: str, share: float) -> str:
    red, green, blue, _ = Color(colour).lerp(other, share)
    return f"#{red:02x}{green:02x}{blue:02x}"
