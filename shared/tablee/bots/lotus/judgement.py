"""What provinces and influence are worth to a seat, in points."""

from tablee.games.lotus import conflict, score, year
from tablee.games.lotus.position import Position

# About how many provinces find an owner in a year, for each player.
PACE = 1.5
INFLUENCE = 0.12
COMBAT = 0.25
# What a rival's loss counts for, beside our own gain.
DENIAL = 0.8
# The chance that the Emperor takes each Victory token to come.
REIGN = 0.4
# In points.
CLEAR_LEAD = 2


class Judge:
    def __init__(self, at: Position) -> None:
        self.at = at
        unclaimed = at.empty.bit_count() + sum(not seats for seats in at.open.values())
        # The incomes still to come.
        self.years = max(unclaimed / (PACE * len(at.seats)), 1) if unclaimed else 0
        self._groups = score.groups(at)
        self.scores: list[float] = [sum(parts.values()) for parts in score.parts(at, self._groups)]
        self.scores[at.emperor] += REIGN * self.years

    def worth(self, seat: int, province: str) -> float:
        """To gain the province, or to keep it."""
        at, board = self.at, self.at.board
        kind = at.tiles.get(province) or at.drawn
        assert kind is not None
        bit, aid = board.bit[province], board.aid[kind]
        rest = at.lands[seat] & ~bit
        owned = (rest & at.laid[kind]).bit_count()
        worth = aid.points + self.years * (INFLUENCE * aid.influence + COMBAT * aid.combat)
        if bit & board.dragon_set:
            worth += score.DRAGON_POINTS
        if board.borders[province] & rest:
            worth += 0.7 if board.borders[province] & self._groups[seat] else 0.3
        if kind == "palace":
            best = max(at.count(other, "palace") for other in at.seats if other != seat)
            worth += self.years * (0.6 if abs(owned - best) <= 1 else 0.2)
        elif kind == "paddy" and owned < year.MOST_PADDY_MARKERS:
            worth += 0.25 * self.years
        elif kind == "village":
            worth += 0.08 * self.years
        return worth

    def threat(self, seat: int) -> float:
        """From 0 for the last in the race to 1 for the first, but nearer a half if the race is close."""
        least, most = min(self.scores), max(self.scores)
        width = max(most - least, CLEAR_LEAD)
        return (self.scores[seat] - least + (width - (most - least)) / 2) / width

    def budget(self, seat: int) -> float:
        """The part of a seat's influence that the present conflict deserves, among those left this year."""
        at = self.at
        assert at.conflict is not None
        stakes = sum(self.worth(seat, id) for id in conflict.contested(at) if seat in at.open[id])
        # Influence keeps, but next year brings more.
        later = 1.0 if self.years else 0.0
        return at.influence[seat] * self.worth(seat, at.conflict) / (stakes + later or 1)

    def prospect(self, me: int, province: str) -> float:
        """What a marker on this province should bring."""
        at = self.at
        rivals = at.open[province]
        fights = sum(len(seats) > 1 and me in seats for seats in at.open.values())
        mine = (at.influence[me] + 3) / (1 + 0.4 * fights)
        # The markers still to come go mostly to rich provinces.
        worth = self.worth(me, province)
        late = sum(at.markers[seat] for seat in at.seats if seat != me and seat not in rivals) / len(at.open)
        against = sum(at.influence[seat] + 3 for seat in rivals) + 4 * late * min(worth, 4)
        denied = DENIAL if rivals else 0
        return worth * (1 + denied) * mine / (mine + against)
