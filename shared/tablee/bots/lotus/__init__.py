"""Internal: the bots of The White Lotus."""

from tablee.bots.base import Bot
from tablee.bots.lotus.easy import EasyBot
from tablee.bots.lotus.hard import HardBot
from tablee.bots.lotus.normal import NormalBot

__all__: list[str] = []

LEVELS: dict[str, type[Bot]] = {"easy": EasyBot, "normal": NormalBot, "hard": HardBot}
