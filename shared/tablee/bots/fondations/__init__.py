"""Internal: the bots of Fondations."""

from tablee.bots.base import Bot
from tablee.bots.fondations.easy import EasyBot
from tablee.bots.fondations.hard import HardBot
from tablee.bots.fondations.normal import NormalBot

__all__: list[str] = []

LEVELS: dict[str, type[Bot]] = {"easy": EasyBot, "normal": NormalBot, "hard": HardBot}
