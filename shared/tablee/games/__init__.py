"""The registry of games. Each game's own package is internal."""

from typing import Any as _Any

from tablee.engine.errors import quoted as _quoted
from tablee.engine.game import Game
from tablee.games.fondations.game import Fondations as _Fondations
from tablee.games.lotus.game import Lotus as _Lotus
from tablee.games.mu.game import Mu as _Mu

__all__ = ["get", "names"]

_GAMES: dict[str, Game[_Any, _Any, _Any]] = {game.name: game for game in (_Mu(), _Fondations(), _Lotus())}


def names() -> list[str]:
    return list(_GAMES)


def get(name: str) -> Game:
    """The game of that name, or LookupError."""
    if not isinstance(name, str) or name not in _GAMES:
        raise LookupError(f"unknown game {_quoted(name)}: choose from {', '.join(_GAMES)}")
    return _GAMES[name]
