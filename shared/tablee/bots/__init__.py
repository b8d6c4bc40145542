"""The bots of every game. Each game's own module is internal."""

from tablee import games as _games
from tablee.bots.base import Bot
from tablee.bots.base import RandomBot as _RandomBot
from tablee.bots.game_bots import GameBots as _GameBots
from tablee.bots.registry import bots_of as _bots_of
from tablee.bots.rivals import RIVALS as _RIVALS
from tablee.engine.errors import quoted as _quoted
from tablee.engine.json_types import View as _View

__all__ = ["Bot", "estimate", "get", "levels"]

_LEVELS = ("random", "easy", "normal", "hard", "master")


def levels(game: str) -> list[str]:
    """The bots that play this game, weakest first."""
    return ["random", *_of(game).levels]


def get(game: str, level: str) -> type[Bot]:
    """The class of a level or a rival, or LookupError. A level that the game lacks is played by the next weaker."""
    own = levels(game)
    if level in _RIVALS and level in _of(game).rivals:
        return _of(game).rivals[level]
    if level not in _LEVELS:
        raise LookupError(f"unknown bot {_quoted(level)}: choose from {', '.join(own)}")
    level = next(each for each in _LEVELS[_LEVELS.index(level) :: -1] if each in own)
    return _RandomBot if level == "random" else _of(game).levels[level]


def estimate(view: _View) -> list[float]:
    """Each seat's chance to win, from this view alone. The list sums to 1. LookupError if the game has no estimate."""
    if (of_game := _of(view["game"]).estimate) is None:
        raise LookupError(f"{view['game']} has no estimate")
    return of_game(view)


def _of(game: str) -> _GameBots:
    return _bots_of(_games.get(game).name)
