"""The levels, rivals, estimate and judge of this game."""

from tablee.bots.fondations.easy import EasyBot
from tablee.bots.fondations.estimate import estimate
from tablee.bots.fondations.hard import HardBot
from tablee.bots.fondations.judge import FondationsJudge
from tablee.bots.fondations.master import MasterBot
from tablee.bots.fondations.normal import NormalBot
from tablee.bots.fondations.rivals import RIVALS
from tablee.bots.game_bots import GameBots
from tablee.games.fondations.json_types import FondationsView

BOTS = GameBots[FondationsView](
    {"easy": EasyBot, "normal": NormalBot, "hard": HardBot, "master": MasterBot}, RIVALS, estimate, FondationsJudge
)
