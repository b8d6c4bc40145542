"""The final scores to expect from who owns which provinces, and each seat's lead over its rivals."""

from collections.abc import Sequence
from math import ceil, exp, log

from tablee.games.lotus import claims, score
from tablee.games.lotus.state_data import Position

# In points, for one more of each to spend.
INFLUENCE = 0.14
COMBAT = 0.2
# In points a year.
MARKER = 0.25
VILLAGE = 0.1


def _chances(values: Sequence[float], uncertainty: float) -> list[float]:
    most = max(values)
    weights = [exp((value - most) / uncertainty) for value in values]
    total = sum(weights)
    return [weight / total for weight in weights]


class ScoreForecast:
    def __init__(self, position: Position) -> None:
        self.position = position
        pace = len(position.seats) + position.laid["temple"].bit_count()
        unclaimed = position.phase != "claim" and not all(position.open.values())
        # The incomes still to come.
        self.years = max(ceil(position.empty.bit_count() / pace), int(unclaimed))
        # The year's Victory token is given before the rebellion.
        self._tokens = self.years - (position.phase in ("offer", "fight", "seize"))
        self._holdings: dict[int, tuple[float, int, int]] = {}
        self._base = [
            position.victories[seat] + COMBAT * position.combat[seat] * bool(self._tokens) for seat in position.seats
        ]
        for id, seats in position.open.items():
            for seat in seats:
                self._base[seat] += self._holding(position.board.bit[id])[0] / len(seats)
        self.now = self.standings(position.lands)

    def standings(self, lands: Sequence[int]) -> list[float]:
        """For each seat, its lead in points over the rivals that matter."""
        position, years = self.position, self.years
        points, palaces, groups = zip(*map(self._holding, lands), strict=True)
        throne_chances = _chances(
            [count + 0.5 * (seat == position.emperor) for seat, count in enumerate(palaces)], 0.3 + years / 10
        )
        largest = _chances(groups, 0.7 + 0.6 * years)
        uncertainty = 2.5 + 1.2 * years
        scores = [
            base + held + self._tokens * throne + score.GROUP_POINTS * group
            for base, held, throne, group in zip(self._base, points, throne_chances, largest, strict=True)
        ]
        most = max(scores)
        weights = [exp(max(-20, (each - most) / uncertainty)) for each in scores]
        total = sum(weights)
        return [each - most - uncertainty * log(total - weight) for each, weight in zip(scores, weights, strict=True)]

    def gains(self, seat: int, province: str) -> list[float]:
        """What each seat's standing gains if this one takes the province."""
        bit = self.position.board.bit[province]
        lands = [land | bit if other == seat else land & ~bit for other, land in enumerate(self.position.lands)]
        return [after - before for after, before in zip(self.standings(lands), self.now, strict=True)]

    def seizures(
        self, lands: list[int], winners: Sequence[int], losers: Sequence[int]
    ) -> tuple[list[int], list[float]]:
        """The lands and the standings, once each winner in turn has seized what serves it best."""
        board, exposed, standings = self.position.board, list(losers), None
        for seat in winners:
            reach, outcomes = board.around(lands[seat]), []
            for loser in exposed:
                for id in board.members(reach & lands[loser]):
                    after = lands.copy()
                    after[seat] |= board.bit[id]
                    after[loser] ^= board.bit[id]
                    outcomes.append((self.standings(after), after, loser))
            if outcomes:
                standings, lands, loser = max(outcomes, key=lambda outcome: outcome[0][seat])
                exposed.remove(loser)
        return lands, standings or self.standings(lands)

    def _holding(self, land: int) -> tuple[float, int, int]:
        """The points that these provinces bring by themselves, their palaces, and their largest group."""
        if land not in self._holdings:
            board, years = self.position.board, self.years
            counts = {kind: (land & laid).bit_count() for kind, laid in self.position.laid.items()}
            # The last income of combat comes too late for any rebellion.
            rebellions = max(0, years - 1)
            points = (
                score.DRAGON_POINTS * (land & board.dragon_set).bit_count() + VILLAGE * rebellions * counts["village"]
            )
            points += MARKER * years * min(counts["paddy"], claims.MOST_PADDY_MARKERS)
            for kind, aid in board.aid.items():
                points += counts[kind] * (
                    aid.points + years * INFLUENCE * aid.influence + rebellions * COMBAT * aid.combat
                )
            self._holdings[land] = points, counts["palace"], board.largest_group(land).bit_count()
        return self._holdings[land]
