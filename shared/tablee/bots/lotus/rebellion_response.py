"""`master`'s rebellions: search the fight from each rival's seat, and answer the orders that this finds."""

from collections import Counter
from collections.abc import Sequence
from random import Random

from tablee.bots.budget import Budget
from tablee.bots.lotus.base import Decision
from tablee.bots.lotus.hard import FIGHT_TEMPERATURE
from tablee.bots.lotus.order_choice import Guesses, Payoffs, is_steady, keep_promise, sample_orders
from tablee.bots.lotus.rebellion_model import WORTH_LEADING, RebellionModel, tally_sides
from tablee.bots.lotus.rebellion_search import RebellionSearch, seizing_order
from tablee.bots.lotus.score_forecast import ScoreForecast
from tablee.bots.lotus.win_forecast import WinForecast, curve

# The orders drawn for a rival in a round: by a search from its seat, and by its habits.
SEARCHED, BY_HABIT = 32, 8
SEARCH_STEPS = 3
MOST_ROUNDS = 20


class RebellionResponse:
    """The values are those of the position once the rebellion is over."""

    def __init__(self, decision: Decision, rng: Random) -> None:
        self._decision, self._position, self._rng = decision, decision.evaluator.position, rng
        over = self._position.copy()
        over.phase = "seize"
        self._forecast, self._scores = WinForecast(over), ScoreForecast(self._position)
        self._rivals = [seat for seat in self._position.seats if seat != decision.me]
        self._lands: dict[tuple[int, frozenset[int]], list[int]] = {}
        self.point = self._forecast.points()[decision.me]

    def guesses(self, leader: int, budget: Budget) -> Guesses:
        """Plays one round, and more while the budget lasts."""
        evaluator, ledger, _, _ = self._decision
        model, rng = RebellionModel(evaluator, ledger, leader, self._rng), self._rng
        searches = {
            seat: RebellionSearch(self._decision._replace(me=seat), self._scores, leader, rng) for seat in self._rivals
        }
        # A search costs more with each rival that it imagines.
        steps = SEARCH_STEPS if len(searches) == 2 else 0
        guesses: Guesses = {seat: [] for seat in searches}
        for _ in range(MOST_ROUNDS):
            for seat, orders in guesses.items():
                payoffs = keep_promise(searches[seat].run(Budget(0, steps)), ledger.promised_targets.get(seat))
                searched = BY_HABIT if is_steady(self._position.fights[seat]) else SEARCHED
                orders += sample_orders(payoffs, FIGHT_TEMPERATURE, rng, searched)
                orders += model.guess(seat, SEARCHED + BY_HABIT - searched)
            if not budget.more():
                break
        for orders in guesses.values():
            rng.shuffle(orders)
        return guesses

    def by_habit(self, leader: int, count: int) -> Guesses:
        model = RebellionModel(self._decision.evaluator, self._decision.ledger, leader, self._rng)
        return {seat: model.guess(seat, count) for seat in self._rivals}

    def payoffs(self, leader: int, guesses: Guesses) -> Payoffs:
        """The value of each order against these."""
        position, me, payoffs = self._position, self._decision.me, {}
        votes, everyone = Counter(tally_sides(position, leader, guesses)), frozenset(position.seats)
        left: list[float] = [*position.combat]
        for seat, orders in guesses.items():
            left[seat] -= sum([amount for _, amount in orders]) / len(orders)
        curves: dict[frozenset[int], list[float]] = {}
        for target in (position.emperor, leader):
            if target == me:
                continue
            rebel, outcomes = target == position.emperor, []
            for (lead, rebels), times in votes.items():
                foes = frozenset(guesses) - rebels if rebel else rebels
                for winners in (everyone - foes, foes):
                    if winners not in curves:
                        curves[winners] = self._by_amount(leader, winners, left)
                outcomes.append((1 - lead if rebel else lead, curves[everyone - foes], curves[foes], times))
            revenge = self.point * self._decision.ledger.revenge(me, target)
            for amount in range(position.combat[me] + 1):
                total = sum([(won if amount >= need else lost)[amount] * times for need, won, lost, times in outcomes])
                payoffs[target, amount] = total / votes.total() + revenge
        return payoffs

    def next_leader(self) -> int | None:
        """Who should lead if we decline."""
        evaluator, ledger, _, _ = self._decision
        for seat in self._position.queue[1:]:
            if max(RebellionModel(evaluator, ledger, seat, self._rng).payoffs(seat).values()) > WORTH_LEADING:
                return seat
        return None

    def in_peace(self) -> float:
        return self._forecast.present()[self._decision.me]

    def seizures(self, options: Sequence[str]) -> dict[str, float]:
        """The value of each seizure, once the other winners have made theirs."""
        position, me, values = self._position, self._decision.me, {}
        for id in options:
            lands = [land & ~position.board.bit[id] for land in position.lands]
            lands[me] |= position.board.bit[id]
            exposed = [seat for seat in position.exposed if seat != position.owner(id)]
            lands = self._scores.seizures(lands, position.queue[1:], exposed)[0]
            values[id] = self._forecast.after_seizures(lands, position.combat)[me]
        return values

    def _by_amount(self, leader: int, winners: frozenset[int], left: list[float]) -> list[float]:
        """Our value if these seats win, for each amount of combat that we play."""
        position, me = self._position, self._decision.me
        if (leader, winners) not in self._lands:
            order, losers = seizing_order(position, leader, winners), sorted({*position.seats} - winners)
            self._lands[leader, winners] = self._scores.seizures(position.lands, order, losers)[0]
        balance, combat, values = position.combat[me], left.copy(), {}
        for amount in sorted({0, balance * 2 // 3, balance}):
            combat[me] = balance - amount
            values[amount] = self._forecast.after_seizures(self._lands[leader, winners], combat)[me]
        return curve(values)
