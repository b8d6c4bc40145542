"""Each game's bots, by the game's name."""

from typing import Any

from tablee.bots import fondations, lotus, mu
from tablee.bots.game_bots import GameBots

BOTS: dict[str, GameBots[Any]] = {"mu": mu.BOTS, "fondations": fondations.BOTS, "lotus": lotus.BOTS}
