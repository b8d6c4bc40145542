"""Internal: the bots of Mū."""

from tablee.bots.base import Bot
from tablee.bots.mu.normal import NormalBot

__all__: list[str] = []

LEVELS: dict[str, type[Bot]] = {"normal": NormalBot}
