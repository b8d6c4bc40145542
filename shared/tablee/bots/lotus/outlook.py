"""What each seat should hold once this year's conflicts are over, and how much of the game is left."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from tablee.games.lotus import claims, score
from tablee.games.lotus.state_data import Position

Markers = Mapping[str, tuple[int, ...]]
# In points: the stake that a seat keeps influence for, unless the year is the last.
RESERVE = 2.0
# Twice the influence wins a conflict two to this power times as often: as a rule, and if influence were decisive.
FORCE_EXPONENT, DECISIVE_EXPONENT = 1.5, 5


class Holding(NamedTuple):
    """What some provinces bring. A forecast holds fractions."""

    points: float
    influence: float
    combat: float
    palaces: float
    temples: float
    paddies: float
    villages: float
    group: float


class Prospect(NamedTuple):
    holding: Holding
    influence_left: float
    # The stakes that it would win beyond those, if influence were decisive, and if it counted for nothing.
    if_decisive: float
    if_even: float


class Outlook:
    def __init__(self, position: Position) -> None:
        self.position = position
        # The incomes, Victory tokens and offers of the White Lotus that are still to come.
        self.years = _years_left(position)
        self.tokens = self.years - (position.phase in ("offer", "fight", "seize"))
        self.rebellions = self.years - (position.phase == "seize")
        self._holdings: dict[int, Holding] = {}
        self._changes: dict[tuple[int, str], list[tuple[int, float]]] = {}
        # About what each province with a tile is worth to anyone, in points.
        self.stakes = {id: self._stake(id) for id in position.tiles}
        self.to_place = position.markers
        self._unlaid = 0
        if position.phase == "lay":
            self._unlaid = len(position.queue)
            most = len(position.open) + self._unlaid
            paddies = (min(claims.MOST_PADDY_MARKERS, position.count(seat, "paddy")) for seat in position.seats)
            self.to_place = [min(most, claims.MARKERS + count) for count in paddies]

    def prospects(
        self, lands: Sequence[int], markers: Markers, influence: Sequence[float], to_place: Sequence[int]
    ) -> list[Prospect]:
        """Each seat spreads its influence over its conflicts by their stakes."""
        seats, stakes, emperor = self.position.seats, self.stakes, self.position.emperor
        presences = self._presences(markers, to_place)
        wanted = [(RESERVE if self.tokens else 0.01) + self._unlaid] * len(seats)
        kept = wanted[0]
        for id, present in presences.items():
            if len(present) > 1:
                for seat, presence in present:
                    wanted[seat] += presence * stakes[id]
        rates = [balance / each for balance, each in zip(influence, wanted, strict=True)]
        held = [[*self.holding(land)] for land in lands]
        decisive, even = [0.0] * len(seats), [0.0] * len(seats)
        for id, present in presences.items():
            stake, forces = stakes[id], []
            all_usual = all_sharp = crowd = 0.0
            for seat, presence in present:
                # The Emperor breaks ties.
                bid = rates[seat] * stake + (1.0 if seat == emperor else 0.4)
                usual, sharp = presence * bid**FORCE_EXPONENT, presence * bid**DECISIVE_EXPONENT
                all_usual, all_sharp, crowd = all_usual + usual, all_sharp + sharp, crowd + presence
                forces.append((seat, usual, sharp, presence))
            for seat, usual, sharp, presence in forces:
                chance, holding = usual / all_usual, held[seat]
                decisive[seat] += stake * (sharp / all_sharp - chance)
                even[seat] += stake * (presence / crowd - chance)
                for field, change in self._change(lands[seat], id):
                    holding[field] += chance * change
        return [Prospect(Holding(*held[seat]), rates[seat] * kept, decisive[seat], even[seat]) for seat in seats]

    def holding(self, land: int) -> Holding:
        if land not in self._holdings:
            board, laid = self.position.board, self.position.laid
            points, influence, combat = score.DRAGON_POINTS * (land & board.dragon_set).bit_count(), 0, 0
            for kind, aid in board.aid.items():
                count = (land & laid[kind]).bit_count()
                points += count * aid.points
                influence += count * aid.influence
                combat += count * aid.combat
            self._holdings[land] = Holding(
                points,
                influence,
                combat,
                (land & laid["palace"]).bit_count(),
                (land & laid["temple"]).bit_count(),
                min(claims.MOST_PADDY_MARKERS, (land & laid["paddy"]).bit_count()),
                (land & laid["village"]).bit_count(),
                board.largest_group(land).bit_count(),
            )
        return self._holdings[land]

    def _change(self, land: int, province: str) -> list[tuple[int, float]]:
        """The fields of a holding that one more province changes, and by how much."""
        if (land, province) not in self._changes:
            pairs = zip(self.holding(land), self.holding(land | self.position.board.bit[province]), strict=True)
            self._changes[land, province] = [(n, new - old) for n, (old, new) in enumerate(pairs) if new != old]
        return self._changes[land, province]

    def _presences(self, markers: Markers, to_place: Sequence[int]) -> dict[str, list[tuple[int, float]]]:
        """For each open province, the seats that may contend for it, each with the chance that it will."""
        presences = {id: [(seat, 1.0) for seat in seats] for id, seats in markers.items()}
        for seat, count in enumerate(to_place):
            if count:
                free = [id for id, seats in markers.items() if seat not in seats]
                total = sum([self.stakes[id] for id in free]) + 2 * self._unlaid
                for id in free:
                    presences[id].append((seat, min(1.0, count * self.stakes[id] / total)))
        return presences

    def _stake(self, province: str) -> float:
        board, kind = self.position.board, self.position.tiles[province]
        aid = board.aid[kind]
        yearly = 0.12 * aid.influence + 0.15 * aid.combat + {"palace": 0.4, "paddy": 0.15}.get(kind, 0)
        return 0.4 + aid.points + score.DRAGON_POINTS * (province in board.dragons) + min(self.years, 8) * yearly


def _years_left(position: Position) -> int:
    """The incomes still to come. Each temple lays one more tile a year, so the pace grows."""
    empty, years = float(position.empty.bit_count()), 0
    pace = float(len(position.seats) + position.laid["temple"].bit_count())
    temples = position.bag.count("temple") / max(1, len(position.bag))
    if position.phase == "lay":
        empty -= len(position.queue)
    while empty > 0.4:
        years, empty, pace = years + 1, empty - pace, pace * (1 + temples)
    unclaimed = position.phase not in ("claim", "lay") and not all(position.open.values())
    return max(years, int(unclaimed))
