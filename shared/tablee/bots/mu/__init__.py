"""Internal: the bots of Mū."""

from tablee.bots.base import Bot
from tablee.bots.mu.easy import EasyBot
from tablee.bots.mu.hard import HardBot
from tablee.bots.mu.normal import NormalBot
from tablee.games.mu.json_types import MuView

__all__: list[str] = []

LEVELS: dict[str, type[Bot[MuView]]] = {"easy": EasyBot, "normal": NormalBot, "hard": HardBot}
