"""The search for a strike: each contender answers the others' orders, round after round, and ours are a mix."""

from random import Random

from tablee.bots.budget import Budget
from tablee.bots.lotus.bidding import Ends, Strike, weigh
from tablee.bots.lotus.forecast import Forecast
from tablee.bots.lotus.orders import Guesses, Worths, habits, honour, mix
from tablee.bots.lotus.prince import Turn
from tablee.games.lotus.position import Order

# The orders drawn for a rival in a round: as its habits go, as a regular, and as one who has seen through us.
PLAIN, REGULAR, SHARP = 6, 18, 16
DRAWS = PLAIN + REGULAR + SHARP
# In shares of the stake.
TEMPERATURE = 0.02
MOST_ROUNDS = 60
# The amounts that are forecast. Those in between are interpolated.
_KNOTS = (0, 0.3, 0.6, 0.85, 1)


class Duel:
    def __init__(self, turn: Turn, forecast: Forecast, rng: Random) -> None:
        self._turn, self._forecast, self._rng = turn, forecast, rng
        self._strike = Strike(turn.judge, turn.word, rng)

    def search(self, budget: Budget) -> Order:
        """Plays one round, and more while the budget lasts."""
        judge, _, me, _ = self._turn
        at, rng = judge.at, self._rng
        played: Guesses = {seat: self._draw(seat, None) for seat in at.contenders() if seat != me}
        usual = {seat: sum(amount for _, amount in orders) / DRAWS for seat, orders in played.items()}
        usual[me] = sum(amount for _, amount in self._strike.guess(me, PLAIN)) / PLAIN
        ends = {me: self._ends(me, usual)}
        mine: list[Order] = []
        while len(mine) < MOST_ROUNDS * DRAWS and budget.more():
            mine += self._answer(me, self._sample(played, me), ends[me], DRAWS)
            for seat in played:
                if seat not in ends:
                    ends[seat] = self._ends(seat, usual)
                sharp = self._answer(seat, self._sample({**played, me: mine}, seat), ends[seat], SHARP)
                played[seat] += self._draw(seat, sharp)
        for orders in played.values():
            rng.shuffle(orders)
        return self._answer(me, played, ends[me], 1)[0]

    def _sample(self, played: Guesses, without: int) -> Guesses:
        return {seat: self._rng.choices(orders, k=DRAWS) for seat, orders in played.items() if seat != without}

    def _answer(self, seat: int, guesses: Guesses, ends: Ends, count: int) -> list[Order]:
        at = self._turn.judge.at
        assert at.conflict is not None
        temperature = TEMPERATURE * self._forecast.stakes[at.conflict][seat]
        return self._mix(seat, weigh(at, seat, guesses, ends), temperature, count)

    def _mix(self, seat: int, worths: Worths, temperature: float, count: int) -> list[Order]:
        return mix(honour(worths, self._turn.word.aims.get(seat)), temperature, self._rng, count)

    def _draw(self, seat: int, sharp: list[Order] | None) -> list[Order]:
        at, strike = self._turn.judge.at, self._strike
        # Nothing beats knowing that a rival always plays the same share, or has promised to play nothing.
        steady = habits(at.strikes[seat], at.influence[seat])[1] > 0.5 and len(at.strikes[seat]) > 2
        if steady or at.conflict in self._turn.word.left[seat]:
            return strike.guess(seat, DRAWS)
        orders = strike.guess(seat, PLAIN) + (sharp or [])
        return orders + self._mix(seat, strike.worths(seat), strike.temperature(seat), DRAWS - len(orders))

    def _ends(self, me: int, usual: dict[int, float]) -> Ends:
        at, ends = self._turn.judge.at, {}
        assert at.conflict is not None
        purse = at.influence[me]
        knots = sorted({round(purse * share) for share in _KNOTS})
        for out in at.contenders():
            markers = {**at.open, at.conflict: tuple(seat for seat in at.contenders() if seat != out)}
            purses = [held - usual.get(seat, 0) / (1 + (seat == out)) for seat, held in enumerate(at.influence)]
            curve: list[float] = []
            for spent in knots:
                purses[me] = purse - spent
                value = self._forecast.value(me, markers, purses) + self._turn.word.revenge(me, out)
                gap = spent + 1 - len(curve)
                last = curve[-1] if curve else value
                curve += [last + (value - last) * (step + 1) / gap for step in range(gap)]
            ends[out] = [curve[amount - amount // 2] for amount in range(purse + 1)] if out == me else curve
        return ends
