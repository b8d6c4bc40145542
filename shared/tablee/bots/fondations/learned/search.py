"""Choosing a turn: real turns first, then the model under each, for as long as the budget lasts."""

from collections.abc import Iterable
from functools import cached_property
from random import Random

from tablee.bots.budget import Budget
from tablee.bots.fondations.candidate_turns import defensive_turns
from tablee.bots.fondations.learned import tree
from tablee.bots.fondations.learned.candidates import first_plans, variations
from tablee.bots.fondations.learned.model import Node, blocked_winner, node_of
from tablee.bots.fondations.learned.tree import MODEL_WIN, Branch, Tree
from tablee.bots.fondations.learned.value import WON, value
from tablee.bots.fondations.tactics import siege_turns
from tablee.games.fondations.actions import END, Birth, Siege, parse_action
from tablee.games.fondations.ending import QUIET_TURNS
from tablee.games.fondations.state import FondationsState
from tablee.games.fondations.turn_plan import TurnPlan

# How many turns are followed at first.
WIDTH = 12
# After this many steps, and again each time that their number has grown by this factor, the best turn is varied.
FIRST_VARIATION, VARIATION_FACTOR = 24, 4
KEPT_VARIATIONS = 4
# For a clan that would not win a blocked game: what a siege gains once the quiet turns are all but used up, and what
# a birth or a siege gains once a position has been repeated, since it breaks the cycle.
LATE_SIEGE = 3.0
BREAKS_CYCLE = 1.0
# How much a turn's worth falls short for having been looked at only once.
DOUBT = 0.5


class Candidate:
    """A turn that could be played."""

    def __init__(self, plan: TurnPlan, after: FondationsState, branch: Branch, bonus: float) -> None:
        self.plan, self.after, self.branch, self.bonus = plan, after, branch, bonus

    @property
    def value(self) -> float:
        """The log odds that its player wins."""
        return -self.branch.value

    @cached_property
    def refutation(self) -> TurnPlan | None:
        """The enemy's reply that wins at once, by the real rules."""
        return (
            None if self.after.ending else next((plan for plan in siege_turns(self.after) if plan.state.ending), None)
        )


class TurnSearch:
    def __init__(self, state: FondationsState, rng: Random) -> None:
        self.state, self.rng, self._lead = state, rng, blocked_winner(node_of(state))
        self.tree = Tree([node_of(state)] if state.opening else [])
        self._known: dict[Node | bytes, Candidate] = {}
        self._varied: list[Candidate] = []
        self._steps, self._defended = 0, False
        # All the turns that were thought of, the likeliest first, and those of them that are followed.
        self.listed = self._new(first_plans(state, rng))
        self.candidates = self.listed[:WIDTH]

    def run(self, budget: Budget) -> Candidate:
        """The best turn found. Even with no budget, it avoids a defeat in the enemy's next turn if it can."""
        vary_at = FIRST_VARIATION
        while not self.candidates[0].plan.state.ending and budget.more():
            self._steps += 1
            if self._steps == vary_at:
                vary_at *= VARIATION_FACTOR
                self.vary(self.best())
            bonus = tree.EXPLORATION * self._steps**0.25
            chosen = max(
                self.candidates, key=lambda each: each.bonus - each.branch.value + bonus / each.branch.visits**0.5
            )
            self.tree.grow(chosen.branch)
        if not self._varied:
            self.vary(self.best())
        return self.best()

    def best(self) -> Candidate:
        while True:
            best = max(self.candidates, key=lambda each: each.value + each.bonus - DOUBT / each.branch.visits**0.5)
            if best.value > -WON and self.check(best):
                if best.value > -MODEL_WIN or not self._add_defences(best):
                    return best
            elif (
                best.value == -WON
                and all(each.value == -WON for each in self.candidates)
                and not self._add_defences(best)
            ):
                return best

    def check(self, candidate: Candidate) -> bool:
        """False if the turn loses at once, which its value then says."""
        if candidate.refutation:
            candidate.branch, candidate.bonus = Branch(candidate.branch.node, WON, settled=True), 0.0
        return not candidate.refutation

    def vary(self, candidate: Candidate) -> None:
        if candidate not in self._varied and not candidate.plan.state.ending:
            self._varied.append(candidate)
            self.candidates += self._new(variations(self.state, candidate.plan, self.rng))[:KEPT_VARIATIONS]

    def candidate(self, plan: TurnPlan) -> Candidate:
        """The same one for all turns that end alike."""
        key = plan.state.position.key(0)
        if key not in self._known:
            after = plan.state if plan.state.ending else plan.then(END).state
            if after.ending:
                branch = Branch(node_of(self.state), -value(after, self.state.player), settled=True)
            else:
                branch = self.tree.branch(node_of(after))
            self._known[key] = Candidate(plan, after, branch, self._bonus(plan))
        return self._known[key]

    def _new(self, plans: Iterable[TurnPlan]) -> list[Candidate]:
        found = [self.candidate(plan) for plan in plans if plan.state.position.key(0) not in self._known]
        return sorted(found, key=lambda each: -each.value - each.bonus)

    def _add_defences(self, best: Candidate) -> bool:
        """Once, when every turn so far seems to lose at once."""
        if self._defended:
            return False
        self._defended = True
        self.candidates += self.listed[WIDTH:] + self._new(defensive_turns(self.state, best.plan, self.rng))
        return True

    def _bonus(self, plan: TurnPlan) -> float:
        state = self.state
        if self._lead > 0 or (state.repeats < 2 and state.quiet_turns < QUIET_TURNS // 5):
            return 0.0
        actions = list(map(parse_action, plan.actions))
        late = LATE_SIEGE * state.quiet_turns / QUIET_TURNS * plan.state.progress
        return late + BREAKS_CYCLE * (state.repeats > 1 and any(isinstance(each, Birth | Siege) for each in actions))
