"""What each game's package of bots provides."""

from collections.abc import Callable, Mapping
from typing import Generic, NamedTuple

from tablee.bots.base import Bot
from tablee.bots.judging import Judge
from tablee.bots.rivals import Rival
from tablee.engine.game import V


class GameBots(NamedTuple, Generic[V]):
    # Weakest first.
    levels: Mapping[str, type[Bot[V]]]
    rivals: Mapping[Rival, type[Bot[V]]] = {}
    estimate: Callable[[V], list[float]] | None = None
    judge: type[Judge[V]] | None = None
