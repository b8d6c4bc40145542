"""Internal: the bots of Fondations."""

from tablee.bots.base import Bot
from tablee.bots.fondations.easy import EasyBot
from tablee.bots.fondations.hard import HardBot
from tablee.bots.fondations.normal import NormalBot
from tablee.games.fondations.json_types import FondationsView

__all__: list[str] = []

LEVELS: dict[str, type[Bot[FondationsView]]] = {"easy": EasyBot, "normal": NormalBot, "hard": HardBot}
