"""The final scores that a share-out of the provinces promises, and how each seat stands in that race."""

from collections.abc import Sequence
from math import ceil, exp, log

from tablee.games.lotus import score, year
from tablee.games.lotus.position import Position

# In points, for one more of each to spend.
INFLUENCE = 0.14
COMBAT = 0.2
# In points a year.
MARKER = 0.25
VILLAGE = 0.1


def _chances(values: Sequence[float], doubt: float) -> list[float]:
    most = max(values)
    weights = [exp((value - most) / doubt) for value in values]
    total = sum(weights)
    return [weight / total for weight in weights]


class Outlook:
    def __init__(self, at: Position) -> None:
        self.at = at
        pace = len(at.seats) + at.laid["temple"].bit_count()
        unclaimed = at.phase != "claim" and not all(at.open.values())
        # The incomes still to come.
        self.years = max(ceil(at.empty.bit_count() / pace), int(unclaimed))
        # The year's Victory token is given before the rebellion.
        self._tokens = self.years - (at.phase in ("offer", "fight", "seize"))
        self._holdings: dict[int, tuple[float, int, int]] = {}
        self._base = [at.victories[seat] + COMBAT * at.combat[seat] * bool(self._tokens) for seat in at.seats]
        for id, seats in at.open.items():
            for seat in seats:
                self._base[seat] += self._holding(at.board.bit[id])[0] / len(seats)
        self.now = self.standings(at.lands)

    def standings(self, lands: Sequence[int]) -> list[float]:
        """For each seat, its lead in points over the rivals that matter."""
        at, years = self.at, self.years
        points, palaces, groups = zip(*map(self._holding, lands), strict=True)
        thrones = _chances([count + 0.5 * (seat == at.emperor) for seat, count in enumerate(palaces)], 0.3 + years / 10)
        largest = _chances(groups, 0.7 + 0.6 * years)
        doubt = 2.5 + 1.2 * years
        scores = [
            base + held + self._tokens * throne + score.GROUP_POINTS * group
            for base, held, throne, group in zip(self._base, points, thrones, largest, strict=True)
        ]
        most = max(scores)
        weights = [exp(max(-20, (each - most) / doubt)) for each in scores]
        total = sum(weights)
        return [each - most - doubt * log(total - weight) for each, weight in zip(scores, weights, strict=True)]

    def gains(self, seat: int, province: str) -> list[float]:
        """What each seat's standing gains if this one takes the province."""
        bit = self.at.board.bit[province]
        lands = [land | bit if other == seat else land & ~bit for other, land in enumerate(self.at.lands)]
        return [after - before for after, before in zip(self.standings(lands), self.now, strict=True)]

    def _holding(self, land: int) -> tuple[float, int, int]:
        """The points that these provinces bring by themselves, their palaces, and their largest group."""
        if land not in self._holdings:
            board, years = self.at.board, self.years
            counts = {kind: (land & laid).bit_count() for kind, laid in self.at.laid.items()}
            # The last income of combat comes too late for any rebellion.
            wars = max(0, years - 1)
            points = score.DRAGON_POINTS * (land & board.dragon_set).bit_count() + VILLAGE * wars * counts["village"]
            points += MARKER * years * min(counts["paddy"], year.MOST_PADDY_MARKERS)
            for kind, aid in board.aid.items():
                points += counts[kind] * (aid.points + years * INFLUENCE * aid.influence + wars * COMBAT * aid.combat)
            self._holdings[land] = points, counts["palace"], board.largest_group(land).bit_count()
        return self._holdings[land]
