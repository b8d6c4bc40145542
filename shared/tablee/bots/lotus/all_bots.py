"""The levels, rivals, estimate and judge of this game."""

from tablee.bots.game_bots import GameBots
from tablee.bots.lotus import estimate
from tablee.bots.lotus.easy import EasyBot
from tablee.bots.lotus.hard import HardBot
from tablee.bots.lotus.judge import LotusJudge
from tablee.bots.lotus.master import MasterBot
from tablee.bots.lotus.normal import NormalBot
from tablee.bots.lotus.rivals import RIVALS
from tablee.games.lotus.json_types import LotusView

BOTS = GameBots[LotusView](
    {"easy": EasyBot, "normal": NormalBot, "hard": HardBot, "master": MasterBot},
    rivals=RIVALS,
    estimate=estimate.estimate,
    judge=LotusJudge,
)
