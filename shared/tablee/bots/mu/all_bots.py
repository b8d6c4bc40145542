"""The levels, rivals, estimate and judge of this game."""

from tablee.bots.game_bots import GameBots
from tablee.bots.mu.easy import EasyBot
from tablee.bots.mu.estimate import estimate
from tablee.bots.mu.hard import HardBot
from tablee.bots.mu.judge import MuJudge
from tablee.bots.mu.master import MasterBot
from tablee.bots.mu.normal import NormalBot
from tablee.bots.mu.rivals import RIVALS
from tablee.games.mu.json_types import MuView

BOTS = GameBots[MuView](
    {"easy": EasyBot, "normal": NormalBot, "hard": HardBot, "master": MasterBot}, RIVALS, estimate, MuJudge
)
