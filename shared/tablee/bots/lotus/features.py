"""What the estimate knows of each seat. Tiles count by what they give, and provinces by their borders."""

from collections.abc import Sequence
from math import sqrt, tanh

from tablee.bots.lotus.outlook import Markers, Outlook
from tablee.bots.network import softmax
from tablee.games.lotus import rebellion

NAMES = (
    "points",
    "points near the end",
    "points at a large table",
    "stakes if influence is decisive",
    "stakes if influence is decisive, in the last year",
    "stakes at even chances",
    "influence left",
    "root of influence left",
    "influence income",
    "combat",
    "root of combat",
    "combat income",
    "throne",
    "throne this year",
    "palaces",
    "temples",
    "claim markers",
    "villages",
    "largest group",
    "largest group in the last year",
    "group size",
    "room to grow",
    "best province to seize",
    "best province to lose",
    "heads a rebellion",
    "edge as a head",
)


class FeatureMaker:
    """The features of one position, or of what it may become within its year."""

    def __init__(self, outlook: Outlook) -> None:
        self.outlook = outlook
        self._borders: dict[tuple[int, ...], list[tuple[int, float, float]]] = {}
        self._heads = self._rebellion_heads()

    def present(self) -> list[list[float]]:
        position = self.outlook.position
        return self.rows(position.lands, position.open, position.influence, position.combat, self.outlook.to_place)

    def rows(
        self,
        lands: Sequence[int],
        markers: Markers,
        influence: Sequence[float],
        combat: Sequence[float],
        to_place: Sequence[int],
    ) -> list[list[float]]:
        outlook, position = self.outlook, self.outlook.position
        years, tokens, rebellions = min(outlook.years, 8), outlook.tokens, min(outlook.rebellions, 8)
        prospects, borders = outlook.prospects(lands, markers, influence, to_place), self._border_stakes(tuple(lands))
        undecided = [outlook.stakes[id] for id, seats in markers.items() if len(seats) > 1 or any(to_place)]
        at_stake = sum([stake * stake for stake in undecided]) + 4 * len(position.queue) * (position.phase == "lay")
        # Each feature counts for less while much may still change.
        unit = 1 / sqrt(0.2 + 0.12 * at_stake + 2.5 * sqrt(years) + 1.5 * rebellions)
        doubt = min(1, len(undecided) / 3)
        palaces = [each.holding.palaces + 0.5 * (seat == position.emperor) for seat, each in enumerate(prospects)]
        throne_now = softmax([count / (0.1 + 0.2 * doubt) for count in palaces])
        throne = softmax([count / (0.3 + years / 8) for count in palaces])
        largest = softmax([each.holding.group / (0.25 + 0.5 * doubt + 0.7 * years) for each in prospects])
        later, armed, last = min(1, years), min(1, rebellions), years == 0
        crowd, rows = 1 - 3 / len(prospects), []
        for seat, (holding, left, if_decisive, if_even) in enumerate(prospects):
            points, (room, to_seize, to_lose) = holding.points + position.victories[seat], borders[seat]
            row = (
                points,
                points * unit,
                points * crowd,
                if_decisive,
                if_decisive * last,
                if_even,
                min(left, 100) * later,
                sqrt(left) * later,
                holding.influence * years,
                min(combat[seat], 40) * armed,
                sqrt(combat[seat]) * armed,
                holding.combat * max(0, years - 1),
                throne[seat] * tokens,
                throne_now[seat] * min(1, tokens),
                holding.palaces * rebellions,
                holding.temples * years,
                holding.paddies * years,
                holding.villages * rebellions,
                largest[seat],
                largest[seat] * last,
                holding.group * later,
                room * later,
                to_seize * armed,
                to_lose * armed,
                *self._heads[seat],
            )
            rows.append([unit * each for each in row])
        return rows

    def _border_stakes(self, lands: tuple[int, ...]) -> list[tuple[int, float, float]]:
        """For each seat: the empty provinces beside its own, and the best that it could seize, and lose."""
        if lands not in self._borders:
            position, stakes = self.outlook.position, self.outlook.stakes
            reaches, owned = [position.board.around(land) for land in lands], sum(lands)

            def best(provinces: int) -> float:
                return max([stakes[id] for id in position.board.members(provinces)], default=0)

            self._borders[lands] = [
                (
                    (reach & position.empty).bit_count(),
                    best(reach & owned & ~land),
                    best(land & position.board.around(owned & ~land)),
                )
                for land, reach in zip(lands, reaches, strict=True)
            ]
        return self._borders[lands]

    def _rebellion_heads(self) -> list[tuple[float, float]]:
        """For each seat: whether it heads the present rebellion, and its edge over the other head, from -1 to 1."""
        position = self.outlook.position
        heads = [(0.0, 0.0)] * len(position.seats)
        if position.phase in ("offer", "fight"):
            leader = position.queue[0] if position.leader is None else position.leader
            bonuses, fighting = rebellion.bonuses(position, leader), float(position.phase == "fight")
            lead = (
                bonuses["rebels"] + position.combat[leader] - bonuses["loyalists"] - position.combat[position.emperor]
            )
            edge = tanh(lead / 6) * (1 + fighting) / 2
            heads[leader], heads[position.emperor] = (fighting, edge), (fighting, -edge)
        return heads
