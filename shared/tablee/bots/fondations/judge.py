"""What a turn of Fondations gave up. The loss goes to the last action before which most of it could be saved."""

from collections.abc import Sequence
from typing import NamedTuple

from tablee.bots.budget import Budget
from tablee.bots.fondations import reasons
from tablee.bots.fondations.explanation import explain
from tablee.bots.fondations.learned.search import Candidate, TurnSearch
from tablee.bots.fondations.learned.settling import settlings
from tablee.bots.fondations.learned.value import chance
from tablee.bots.judging import Choice, Judge, Verdict
from tablee.games.fondations.actions import END
from tablee.games.fondations.imagine import imagine
from tablee.games.fondations.json_types import FondationsView
from tablee.games.fondations.turn_plan import TurnPlan

# Of the chance to win. This much of each loss is put down to the search's noise.
MARGIN = 0.03
# The steps that find the best turn, and those that it and the turn played are each followed for.
SEARCH_STEPS, CHECK_STEPS = 120, 120
MOST_OF_IT = 0.7
# A smaller loss stays with the turn's first action.
WORTH_TRACING = 0.04


class _Comparison(NamedTuple):
    played: Candidate
    best: Candidate
    loss: float


class FondationsJudge(Judge[FondationsView]):
    def judge(self, choices: Sequence[Choice[FondationsView]]) -> list[Verdict]:
        verdicts = [Verdict([choice.action], 0.0, None) for choice in choices]
        # The actions that lay or settle may run on into the seat's first turn.
        start = sum(choice.view["phase"] in ("lay", "settle") for choice in choices)
        for index, (view, _legal, action) in enumerate(choices[:start]):
            if view["phase"] == "settle":
                verdicts[index] = _settling(view, action)
        if start == len(choices):
            return verdicts
        index, found = start, self._compare(choices[start:])
        for later in range(len(choices) - 1, start, -1) if found.loss > WORTH_TRACING else ():
            if (rest := self._compare(choices[later:])).loss >= MOST_OF_IT * found.loss:
                index, found = later, rest
                break
        if found.loss > 0:
            reason = explain(choices[index].view["player"], found.played, found.best)
            best = found.best.plan.whole_turn()
            # The loss goes to the action at which the two turns part.
            while len(best) > 1 and index + 1 < len(choices) and best[0] == choices[index].action:
                index, best = index + 1, best[1:]
            verdicts[index] = Verdict(best, found.loss, reason)
        return verdicts

    def _compare(self, choices: Sequence[Choice[FondationsView]]) -> _Comparison:
        state = imagine(choices[0].view)
        plan = TurnPlan(state).then(*[choice.action for choice in choices if choice.action != END])
        if choices[-1].action != END and not plan.state.ending:
            # The record stops in mid-turn.
            plan.play(*TurnSearch(plan.state, self.rng).run(Budget(0, SEARCH_STEPS)).plan.actions)
        search = TurnSearch(state, self.rng)
        best, played = search.run(Budget(0, SEARCH_STEPS)), search.candidate(plan)
        if played is not best and search.check(played):
            for each in (played, best):
                for _ in range(CHECK_STEPS - each.branch.visits):
                    search.tree.grow(each.branch)
        return _Comparison(played, best, chance(best.value) - chance(played.value) - MARGIN)


def _settling(view: FondationsView, action: str) -> Verdict:
    values = settlings(imagine(view))
    best = max(values, key=values.__getitem__)
    loss = chance(values[best]) - chance(values[action]) - MARGIN
    return (
        Verdict([best], loss, reasons.GoodSiteGiven(1 - view["player"])) if loss > 0 else Verdict([action], 0.0, None)
    )
