"""Internal: the bots of Fondations."""

from tablee.bots.base import Bot
from tablee.bots.fondations.normal import NormalBot

__all__: list[str] = []

LEVELS: dict[str, type[Bot]] = {"normal": NormalBot}
