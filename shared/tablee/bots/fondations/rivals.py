"""The ladder's rivals. Each values its turns as `master` does, adds its taste, and misjudges. None reads a clock."""

from random import Random
from typing import ClassVar

from tablee.bots.budget import Budget
from tablee.bots.fondations.learned.search import Candidate, TurnSearch
from tablee.bots.fondations.master import MasterBot
from tablee.bots.fondations.turn_planner import TurnPlanner
from tablee.bots.rivals import Rival
from tablee.games.fondations.actions import Action, Attack, Birth, Found, Muster, Recruit, Siege, Upgrade, parse_action
from tablee.games.fondations.state import FondationsState


class _Styled(TurnPlanner):
    # All in log odds: the spread of its errors about a turn, and what it adds for each action of a kind.
    error: ClassVar[float]
    tastes: ClassVar[dict[type[Action], float]]
    # How often it looks for the enemy's winning reply.
    care: ClassVar[float] = 1.0
    steps: ClassVar[int] = 0

    def plan(self, state: FondationsState, rng: Random, think_ms: float) -> tuple[str, ...]:
        search = TurnSearch(state, rng)
        if self.steps:
            search.run(Budget(0, self.steps))

        def worth(turn: Candidate) -> float:
            taste = sum(self.tastes.get(type(parse_action(action)), 0.0) for action in turn.plan.actions)
            return turn.value + turn.bonus + taste + rng.gauss(0, self.error)

        ranked = sorted(search.candidates, key=worth, reverse=True)
        careful = rng.random() < self.care
        return (next(filter(search.check, ranked), ranked[0]) if careful else ranked[0]).plan.whole_turn()


class Pip(_Styled):
    """Spends its points on whatever can be done now."""

    error, care = 3.0, 0.0
    tastes: ClassVar = {Found: 1.5, Upgrade: 1.5, Recruit: 1.5, Attack: 1.5, Siege: 1.5}


class Bramble(_Styled):
    """Builds, keeps its units, and seldom strikes."""

    error, care = 1.7, 0.3
    tastes: ClassVar = {Found: 0.5, Upgrade: 0.5, Birth: 0.2, Attack: -1.5, Siege: -0.7}


class Tusk(_Styled):
    """Hurries to war, and strikes at all that it can reach."""

    error, care = 0.9, 0.6
    tastes: ClassVar = {Upgrade: 0.8, Muster: 0.5, Attack: 1.0, Siege: 1.0}


class Hazel(_Styled):
    """Heaps up units, and is slow to trade them for armies."""

    error = 0.65
    tastes: ClassVar = {Birth: 0.15, Recruit: -0.4}


class Moss(_Styled):
    """Founds one more city before it goes to war."""

    error = 0.35
    tastes: ClassVar = {Found: 0.6}


class Vixen(_Styled):
    """Raids the units that the enemy has gathered."""

    error, steps = 0.27, 5
    tastes: ClassVar = {Attack: 0.5}


class Talon(_Styled):
    """Goes for the enemy's cities."""

    error, steps = 0.05, 30
    tastes: ClassVar = {Siege: 0.3}


RIVALS: dict[Rival, type[TurnPlanner]] = {
    "pip": Pip,
    "bramble": Bramble,
    "tusk": Tusk,
    "hazel": Hazel,
    "moss": Moss,
    "vixen": Vixen,
    "talon": Talon,
    "sage": MasterBot,
}
