"""How the year's conflicts should end, if each seat spreads its influence over them by their stakes."""

from collections.abc import Mapping, Sequence

from tablee.bots.lotus.score_forecast import ScoreForecast

# In points: the stake that a seat keeps influence for, and what each influence kept is worth.
RESERVE = 2.0
PRICE = 0.2
# Twice the influence wins a conflict two to this power times as often.
FORCE_EXPONENT = 1.5


class ConflictForecast:
    def __init__(self, score_forecast: ScoreForecast) -> None:
        position = self._position = score_forecast.position
        self._reserve, self._price = (RESERVE, PRICE) if score_forecast.years else (0.01, 0.0)
        # By province, by the seat that takes it, what each seat gains.
        self._gains = {
            id: [score_forecast.gains(seat, id) for seat in position.seats]
            for id, seats in position.open.items()
            if seats or position.phase == "claim"
        }
        rivals = len(position.seats) - 1
        self.stakes = {
            id: [
                max(0.1, gains[seat][seat] - (sum(each[seat] for each in gains) - gains[seat][seat]) / rivals)
                for seat in position.seats
            ]
            for id, gains in self._gains.items()
        }

    def value(self, me: int, markers: Mapping[str, tuple[int, ...]], balances: Sequence[float]) -> float:
        """What a seat's standing should gain, from these markers and with this influence."""
        wanted, total, contested = [self._reserve] * len(balances), 0.0, []
        for id, seats in markers.items():
            if len(seats) > 1:
                stakes = self.stakes[id]
                contested.append((seats, stakes, self._gains[id]))
                for seat in seats:
                    wanted[seat] += stakes[seat]
            elif seats:
                total += self._gains[id][seats[0]][me]
        rates = [balance / each for balance, each in zip(balances, wanted, strict=True)]
        emperor = self._position.emperor
        for seats, stakes, gains in contested:
            forces = gained = 0.0
            for seat in seats:
                # The Emperor breaks ties.
                force = (rates[seat] * stakes[seat] + (1.0 if seat == emperor else 0.4)) ** FORCE_EXPONENT
                forces += force
                gained += force * gains[seat][me]
            total += gained / forces
        kept = rates[me] - (sum(rates) - rates[me]) / (len(rates) - 1)
        return total + self._price * self._reserve * kept
