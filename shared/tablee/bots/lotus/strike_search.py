"""The search for a strike: each contender responds to the others' orders, round after round."""

from random import Random

from tablee.bots.budget import Budget
from tablee.bots.lotus.base import Decision
from tablee.bots.lotus.conflict_forecast import ConflictForecast
from tablee.bots.lotus.order_choice import Guesses, Payoffs, is_steady, keep_promise, sample_orders
from tablee.bots.lotus.strike_model import Outcomes, StrikeModel, strike_payoffs
from tablee.games.lotus.state_data import Order

# The orders drawn for a rival in a round: by its habits, as `normal` would choose, and as best responses to ours.
BY_HABIT, AS_NORMAL, BEST_RESPONSES = 6, 18, 16
DRAWS = BY_HABIT + AS_NORMAL + BEST_RESPONSES
# In shares of the stake.
TEMPERATURE = 0.02
MOST_ROUNDS = 60
# The amounts that are forecast. Those in between are interpolated.
_KNOTS = (0, 0.3, 0.6, 0.85, 1)


class StrikeSearch:
    def __init__(self, decision: Decision, forecast: ConflictForecast, rng: Random) -> None:
        self._decision, self._forecast, self._rng = decision, forecast, rng
        self._model = StrikeModel(decision.evaluator, decision.ledger, rng)

    def run(self, budget: Budget) -> Order:
        return self.orders(budget, 1)[0]

    def orders(self, budget: Budget, count: int) -> list[Order]:
        """Plays one round, and more while the budget lasts. Then draws among the best orders."""
        evaluator, _, me, _ = self._decision
        position, rng = evaluator.position, self._rng
        played: Guesses = {seat: self._draw(seat, None) for seat in position.contenders() if seat != me}
        usual = {seat: sum(amount for _, amount in orders) / DRAWS for seat, orders in played.items()}
        usual[me] = sum(amount for _, amount in self._model.guess(me, BY_HABIT)) / BY_HABIT
        outcomes = {me: self._outcomes(me, usual)}
        mine: list[Order] = []
        while len(mine) < MOST_ROUNDS * DRAWS and budget.more():
            mine += self._best_responses(me, self._resample(played, me), outcomes[me], DRAWS)
            for seat in played:
                if seat not in outcomes:
                    outcomes[seat] = self._outcomes(seat, usual)
                responses = self._best_responses(
                    seat, self._resample({**played, me: mine}, seat), outcomes[seat], BEST_RESPONSES
                )
                played[seat] += self._draw(seat, responses)
        for orders in played.values():
            rng.shuffle(orders)
        return self._best_responses(me, played, outcomes[me], count)

    def _resample(self, played: Guesses, without: int) -> Guesses:
        return {seat: self._rng.choices(orders, k=DRAWS) for seat, orders in played.items() if seat != without}

    def _best_responses(self, seat: int, guesses: Guesses, outcomes: Outcomes, count: int) -> list[Order]:
        position = self._decision.evaluator.position
        assert position.conflict is not None
        temperature = TEMPERATURE * self._forecast.stakes[position.conflict][seat]
        return self._sample_orders(seat, strike_payoffs(position, seat, guesses, outcomes), temperature, count)

    def _sample_orders(self, seat: int, payoffs: Payoffs, temperature: float, count: int) -> list[Order]:
        return sample_orders(
            keep_promise(payoffs, self._decision.ledger.promised_targets.get(seat)), temperature, self._rng, count
        )

    def _draw(self, seat: int, responses: list[Order] | None) -> list[Order]:
        position, model = self._decision.evaluator.position, self._model
        # A rival who always plays the same share, or has promised to play nothing, needs no other model.
        if is_steady(position.strikes[seat]) or position.conflict in self._decision.ledger.left_provinces[seat]:
            return model.guess(seat, DRAWS)
        orders = model.guess(seat, BY_HABIT) + (responses or [])
        return orders + self._sample_orders(seat, model.payoffs(seat), model.temperature(seat), DRAWS - len(orders))

    def _outcomes(self, me: int, usual: dict[int, float]) -> Outcomes:
        position, outcomes = self._decision.evaluator.position, {}
        assert position.conflict is not None
        balance = position.influence[me]
        knots = sorted({round(balance * share) for share in _KNOTS})
        for out in position.contenders():
            markers = {**position.open, position.conflict: tuple(seat for seat in position.contenders() if seat != out)}
            balances = [held - usual.get(seat, 0) / (1 + (seat == out)) for seat, held in enumerate(position.influence)]
            curve: list[float] = []
            for spent in knots:
                balances[me] = balance - spent
                value = self._forecast.value(me, markers, balances) + self._decision.ledger.revenge(me, out)
                gap = spent + 1 - len(curve)
                last = curve[-1] if curve else value
                curve += [last + (value - last) * (step + 1) / gap for step in range(gap)]
            outcomes[out] = [curve[amount - amount // 2] for amount in range(balance + 1)] if out == me else curve
        return outcomes
