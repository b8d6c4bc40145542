"""Internal: the bots of The White Lotus."""

from tablee.bots.lotus.base import LotusBot
from tablee.bots.lotus.easy import EasyBot
from tablee.bots.lotus.hard import HardBot
from tablee.bots.lotus.normal import NormalBot

__all__: list[str] = []

LEVELS: dict[str, type[LotusBot]] = {"easy": EasyBot, "normal": NormalBot, "hard": HardBot}
