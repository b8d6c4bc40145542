"""What provinces and influence are worth to a seat, in points."""

from tablee.games.lotus import claims, conflict, score
from tablee.games.lotus.state_data import Position

# About how many provinces find an owner in a year, for each player.
PROVINCES_PER_YEAR = 1.5
INFLUENCE = 0.12
COMBAT = 0.25
# What a rival's loss counts for, beside our own gain.
DENIAL = 0.8
# The chance that the Emperor takes each Victory token to come.
VICTORY_TOKEN_CHANCE = 0.4
# In points.
CLEAR_LEAD = 2


class Evaluator:
    def __init__(self, position: Position) -> None:
        self.position = position
        unclaimed = position.empty.bit_count() + sum(not seats for seats in position.open.values())
        # The incomes still to come.
        self.years = max(unclaimed / (PROVINCES_PER_YEAR * len(position.seats)), 1) if unclaimed else 0
        self._groups = score.largest_groups(position)
        self.scores: list[float] = [score.total(parts) for parts in score.parts(position, self._groups)]
        self.scores[position.emperor] += VICTORY_TOKEN_CHANCE * self.years

    def worth(self, seat: int, province: str) -> float:
        """To gain the province, or to keep it."""
        position, board = self.position, self.position.board
        kind = position.tiles.get(province) or position.drawn
        assert kind is not None
        bit, aid = board.bit[province], board.aid[kind]
        rest = position.lands[seat] & ~bit
        owned = (rest & position.laid[kind]).bit_count()
        worth = aid.points + self.years * (INFLUENCE * aid.influence + COMBAT * aid.combat)
        if bit & board.dragon_set:
            worth += score.DRAGON_POINTS
        if board.borders[province] & rest:
            worth += 0.7 if board.borders[province] & self._groups[seat] else 0.3
        if kind == "palace":
            best = max(position.count(other, "palace") for other in position.seats if other != seat)
            worth += self.years * (0.6 if abs(owned - best) <= 1 else 0.2)
        elif kind == "paddy" and owned < claims.MOST_PADDY_MARKERS:
            worth += 0.25 * self.years
        elif kind == "village":
            worth += 0.08 * self.years
        return worth

    def threat(self, seat: int) -> float:
        """From 0 for the lowest score to 1 for the highest, but nearer a half if the scores are close."""
        least, most = min(self.scores), max(self.scores)
        width = max(most - least, CLEAR_LEAD)
        return (self.scores[seat] - least + (width - (most - least)) / 2) / width

    def budget(self, seat: int) -> float:
        """The part of a seat's influence that the present conflict deserves, among those left this year."""
        position = self.position
        assert position.conflict is not None
        stakes = sum(self.worth(seat, id) for id in conflict.contested(position) if seat in position.open[id])
        # Influence keeps, but next year brings more.
        later = 1.0 if self.years else 0.0
        return position.influence[seat] * self.worth(seat, position.conflict) / (stakes + later or 1)

    def claim_value(self, me: int, province: str) -> float:
        """What a marker on this province should bring."""
        position = self.position
        rivals = position.open[province]
        fights = sum(len(seats) > 1 and me in seats for seats in position.open.values())
        mine = (position.influence[me] + 3) / (1 + 0.4 * fights)
        # The markers still to come go mostly to rich provinces.
        worth = self.worth(me, province)
        late = sum(position.markers[seat] for seat in position.seats if seat != me and seat not in rivals) / len(
            position.open
        )
        against = sum(position.influence[seat] + 3 for seat in rivals) + 4 * late * min(worth, 4)
        denied = DENIAL if rivals else 0
        return worth * (1 + denied) * mine / (mine + against)
