"""Each game's bots, by the game's name."""

from importlib import import_module
from typing import Any

from tablee.bots.game_bots import GameBots

_GAMES = ("mu", "fondations", "lotus")


def bots_of(game: str) -> GameBots[Any]:
    """They are imported on first use, so that the window opens sooner."""
    found: GameBots[Any] = import_module(f"tablee.bots.{game}.all_bots").BOTS if game in _GAMES else GameBots({})
    return found
