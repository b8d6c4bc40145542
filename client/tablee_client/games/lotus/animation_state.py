"""What is drawn otherwise than the view says, while an event is animated."""

from dataclasses import dataclass, field
from typing import Literal, get_args

from tablee.games.lotus.json_types import LotusView, Phase, Vote
from tablee.games.lotus.tiles import Kind

CounterName = Literal["influence", "combat", "markers", "victories"]
COUNTERS: tuple[CounterName, ...] = get_args(CounterName)
# Two steps of the year ask nobody to act, and so are no phase of the view.
ShownPhase = Phase | Literal["privilege", "income"]


@dataclass
class AnimationState:
    # By seat and counter, what the view has there but is drawn as gone, or as not yet there.
    off_counter: dict[tuple[int, CounterName], int] = field(default_factory=dict)
    throne_lifted: bool = False
    tile_lifted: bool = False
    # The last contender is taking the province.
    conflict_over: bool = False
    automatic_step: Literal["privilege", "income"] | None = None
    # The vote being animated, once its totals are counted.
    counted_vote: Vote | None = None

    def reset(self) -> None:
        vars(self).update(vars(AnimationState()))

    def count(self, view: LotusView, seat: int, counter: CounterName) -> int:
        return view["players"][seat][counter] - self.off_counter.get((seat, counter), 0)

    def emperor(self, view: LotusView) -> int | None:
        return None if self.throne_lifted else view["emperor"]

    def drawn(self, view: LotusView) -> Kind | None:
        return None if self.tile_lifted else view["drawn"]

    def conflict(self, view: LotusView) -> str | None:
        return None if self.conflict_over else view["conflict"]

    def phase(self, view: LotusView) -> ShownPhase:
        return "resolve" if self.conflict_over else self.automatic_step or view["phase"]

    def last_vote(self, view: LotusView) -> Vote | None:
        return self.counted_vote or view["last_vote"]
