"""What the three levels share: how they talk, and how a decision reaches the method that makes it."""

from abc import abstractmethod
from collections.abc import Callable, Sequence
from random import Random
from typing import NamedTuple

from tablee.bots.base import Bot
from tablee.bots.lotus.envoy import Envoy
from tablee.bots.lotus.judgement import Judge
from tablee.bots.lotus.word import Word
from tablee.engine.game import Json
from tablee.engine.json_types import View
from tablee.games.lotus.imagine import open_position
from tablee.games.lotus.position import Order


class Turn(NamedTuple):
    judge: Judge
    word: Word
    me: int
    think_ms: int


class Prince(Bot):
    def __init__(self, rng: Random) -> None:
        super().__init__(rng)
        self._offers: list[Json] = []

    def talk(self, view: View, offers: Sequence[Json]) -> list[Json]:
        envoy = Envoy(view, offers, self.sides, self.rng)
        said = envoy.speak()
        self._offers = envoy.offers
        return said

    def choose(self, view: View, legal: Sequence[str], think_ms: int) -> str:
        if len(legal) == 1:
            return legal[0]
        me, phase = view["seat"], view["phase"]
        turn = Turn(Judge(open_position(view)), Word(view, self._offers), me, think_ms)
        left = turn.word.left[me]
        if phase == "strike":
            target, amount = self.strike(turn)
            return f"strike {target} {0 if view['conflict'] in left else amount}"
        if phase == "fight":
            return "fight {} {}".format(*self.fight(turn, view["leader"]))
        if phase == "offer":
            return "rebel" if self.leads(turn) else "decline"
        # In one order, so that the choice hangs on the position alone.
        options = sorted(action.split()[1] for action in legal)
        if phase == "claim":
            options = [id for id in options if id not in left] or options
        elif phase == "expel" and view["conflict"] in left and str(me) in options:
            options = [str(me)]
        return f"{phase} {options[0] if len(options) == 1 else self.pick(turn, options)}"

    def best(self, options: Sequence[str], rate: Callable[[str], float], blur: float = 0.01) -> str:
        """Chance settles what is within `blur` of a tie, so that no seat or province is favoured."""
        return max(options, key=lambda option: rate(option) + blur * self.rng.random())

    @abstractmethod
    def strike(self, turn: Turn) -> Order: ...

    @abstractmethod
    def fight(self, turn: Turn, leader: int) -> Order: ...

    @abstractmethod
    def leads(self, turn: Turn) -> bool: ...

    @abstractmethod
    def sides(self, judge: Judge, word: Word, me: int, leader: int) -> dict[int, float]:
        """The points to expect from aiming at each head of a rebellion."""

    @abstractmethod
    def pick(self, turn: Turn, options: Sequence[str]) -> str:
        """The province to claim, resolve, seize or lay on, or the seat to expel."""
