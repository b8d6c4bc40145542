"""`master`'s strike: search the vote from each rival's seat, and answer the orders that this finds."""

from collections import defaultdict
from random import Random

from tablee.bots.budget import Budget
from tablee.bots.lotus.base import Decision, as_promised
from tablee.bots.lotus.conflict_forecast import ConflictForecast
from tablee.bots.lotus.hard import plain_strike
from tablee.bots.lotus.order_choice import Guesses, Payoffs, is_steady, sample_orders
from tablee.bots.lotus.score_forecast import ScoreForecast
from tablee.bots.lotus.strike_model import Outcomes, StrikeModel, strike_payoffs
from tablee.bots.lotus.strike_search import StrikeSearch
from tablee.bots.lotus.win_forecast import WinForecast, curve
from tablee.games.lotus.state_data import Order

# The orders drawn for a rival in a round: by a search from its seat, as `normal` would choose, and by its habits.
SEARCHED, AS_NORMAL, BY_HABIT = 48, 6, 6
SEARCH_STEPS = 3
MOST_ROUNDS = 20
# The imagined votes are valued in this many bands, by how much the rivals spend.
BANDS = 3
# The shares of our influence that are forecast. Those in between are interpolated.
_KNOTS = (0, 0.35, 0.7, 1)


class StrikeResponse:
    def __init__(self, decision: Decision, forecast: WinForecast, rng: Random) -> None:
        self._decision, self._forecast, self._rng = decision, forecast, rng
        self._position = forecast.position
        self._model = StrikeModel(decision.evaluator, decision.ledger, rng)
        self._conflicts = ConflictForecast(ScoreForecast(self._position))
        self._rivals = [seat for seat in self._position.contenders() if seat != decision.me]
        self.point = forecast.points()[decision.me]

    def guesses(self, budget: Budget) -> Guesses:
        """Plays one round, and more while the budget lasts."""
        guesses: Guesses = {seat: [] for seat in self._rivals}
        for _ in range(MOST_ROUNDS):
            for seat, orders in guesses.items():
                orders += self._draw(seat, budget)
            if not budget.more():
                break
        for orders in guesses.values():
            self._rng.shuffle(orders)
        return guesses

    def by_habit(self, count: int) -> Guesses:
        return {seat: self._model.guess(seat, count) for seat in self._rivals}

    def payoffs(self, guesses: Guesses) -> Payoffs:
        """The value of each order against these."""
        votes = sorted(zip(*guesses.values(), strict=True), key=lambda vote: sum([amount for _, amount in vote]))
        payoffs: Payoffs = defaultdict(float)
        for number in range(BANDS):
            band = votes[number * len(votes) // BANDS : (number + 1) * len(votes) // BANDS]
            part = dict(zip(guesses, map(list, zip(*band, strict=True)), strict=True))
            for order, value in strike_payoffs(self._position, self._decision.me, part, self._outcomes(part)).items():
                payoffs[order] += value * len(band) / len(votes)
        return dict(payoffs)

    def _draw(self, seat: int, budget: Budget) -> list[Order]:
        position, model, rival = self._position, self._model, self._decision._replace(me=seat)
        if is_steady(position.strikes[seat]) or position.conflict in rival.ledger.left_provinces[seat]:
            return model.guess(seat, SEARCHED + AS_NORMAL + BY_HABIT)
        if plain := plain_strike(rival.evaluator, seat):
            searched = [plain] * SEARCHED
        else:
            steps = Budget(0, SEARCH_STEPS if budget.more() else 0)
            searched = StrikeSearch(rival, self._conflicts, self._rng).orders(steps, SEARCHED)
        searched += sample_orders(model.payoffs(seat), model.temperature(seat), self._rng, AS_NORMAL)
        if seat in rival.ledger.promised_targets:
            searched = [(target, as_promised(rival, target, amount)) for target, amount in searched]
        return searched + model.guess(seat, BY_HABIT)

    def _outcomes(self, guesses: Guesses) -> Outcomes:
        position, me, outcomes = self._position, self._decision.me, {}
        assert position.conflict is not None
        balance = position.influence[me]
        spent = {seat: sum([amount for _, amount in orders]) / len(orders) for seat, orders in guesses.items()}
        for out in position.contenders():
            markers = {**position.open, position.conflict: tuple(seat for seat in position.contenders() if seat != out)}
            balances = [held - spent.get(seat, 0) / (1 + (seat == out)) for seat, held in enumerate(position.influence)]
            revenge, values = self.point * self._decision.ledger.revenge(me, out), {}
            # Whoever is out gets half back.
            most = balance - balance // 2 if out == me else balance
            for amount in sorted({round(most * share) for share in _KNOTS}):
                balances[me] = balance - amount
                values[amount] = self._forecast.after_claims(markers, balances)[me] + revenge
            found = curve(values)
            outcomes[out] = [found[amount - amount // 2] for amount in range(balance + 1)] if out == me else found
        return outcomes
