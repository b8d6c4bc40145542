"""The learned estimate, applied to what a position may become within its year."""

from collections.abc import Sequence
from math import log

from tablee.bots.lotus.estimate import network
from tablee.bots.lotus.features import FeatureMaker
from tablee.bots.lotus.outlook import Markers, Outlook
from tablee.games.lotus import score
from tablee.games.lotus.state_data import Position

# A value is a chance to win, plus this much of its logarithm, so that a seat that has lost still plays for points.
_LOGARITHM = 0.002


class WinForecast:
    def __init__(self, position: Position) -> None:
        self.position, self.outlook = position, Outlook(position)
        self._features, self._network = FeatureMaker(self.outlook), network()
        self._placed = [0] * len(position.seats)

    def present(self) -> list[float]:
        return _values(self._network.chances(self._features.present()))

    def points(self) -> list[float]:
        """For each seat, about the value of one point."""
        log_odds = 1.2 / (1 + 0.7 * self.outlook.years)
        chances = self._network.chances(self._features.present())
        return [log_odds * (chance * (1 - chance) + _LOGARITHM) for chance in chances]

    def after_claims(self, markers: Markers, influence: Sequence[float]) -> list[float]:
        """Each seat's value, with all the markers placed like this."""
        position = self.position
        lands, undecided = list(position.lands), {}
        for id, seats in markers.items():
            if len(seats) == 1:
                lands[seats[0]] |= position.board.bit[id]
            else:
                undecided[id] = seats
        chances = self._network.chances(self._features.rows(lands, undecided, influence, position.combat, self._placed))
        if undecided or position.empty:
            return _values(chances)
        end = position.copy()
        end.lands = lands
        winners = score.final_result(end).winners
        return [
            value - chance + (seat in winners) / len(winners)
            for seat, (value, chance) in enumerate(zip(_values(chances), chances, strict=True))
        ]

    def after_seizures(self, lands: Sequence[int], combat: Sequence[float]) -> list[float]:
        position = self.position
        rows = self._features.rows(lands, position.open, position.influence, combat, self._placed)
        return _values(self._network.chances(rows))


def _values(chances: list[float]) -> list[float]:
    return [chance + _LOGARITHM * log(chance + 1e-30) for chance in chances]


def curve(values: dict[int, float]) -> list[float]:
    """A value for each amount from 0, interpolated between those given, which are in order."""
    found: list[float] = []
    for amount, value in values.items():
        gap, last = amount + 1 - len(found), found[-1] if found else value
        found += [last + (value - last) * (step + 1) / gap for step in range(gap)]
    return found
