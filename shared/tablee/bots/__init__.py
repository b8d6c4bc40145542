"""The registry of bots. Each game's own module is internal."""

from collections.abc import Mapping as _Mapping
from typing import Any as _Any

from tablee import games as _games
from tablee.bots.base import Bot
from tablee.bots.base import RandomBot as _RandomBot
from tablee.bots.fondations import LEVELS as _FONDATIONS
from tablee.bots.lotus import LEVELS as _LOTUS
from tablee.bots.mu import LEVELS as _MU
from tablee.engine.errors import quoted as _quoted

__all__ = ["Bot", "get", "levels"]

_LEVELS = ("random", "easy", "normal", "hard")
_BOTS: dict[str, _Mapping[str, type[Bot[_Any]]]] = {"mu": _MU, "fondations": _FONDATIONS, "lotus": _LOTUS}


def levels(game: str) -> list[str]:
    """The bots that play this game, weakest first."""
    return ["random", *_BOTS.get(_games.get(game).name, ())]


def get(game: str, level: str) -> type[Bot]:
    """The class of a bot, or LookupError. A level that the game lacks is played by the next weaker that it has."""
    own = levels(game)
    if level not in _LEVELS:
        raise LookupError(f"unknown bot {_quoted(level)}: choose from {', '.join(own)}")
    level = next(each for each in _LEVELS[_LEVELS.index(level) :: -1] if each in own)
    return _RandomBot if level == "random" else _BOTS[game][level]
