"""Where everything lies on Mū's table."""

from math import ceil
from typing import NamedTuple

from pygame import FRect, Vector2

from tablee.games.mu.city_geometry import LINES, ROWS, SLOT, SLOTS, Line, Side, SlotName
from tablee.games.mu.schedule import CLASH_ROUND
from tablee_client.stage.boxes import around, row

PROJECT = (204, 136)
# The step east and south that leads across each side.
SIDE_STEPS: dict[Side, tuple[int, int]] = {"north": (0, -1), "east": (1, 0), "south": (0, 1), "west": (-1, 0)}
# The island's sprite is 500 wide, and its slots lie this far in.
_RIM = 46 / 500
_BUILDING = 116
_GAP = 8


class Island(NamedTuple):
    """The square top of a city."""

    box: FRect

    @property
    def cell(self) -> float:
        return self.box.w * (1 - 2 * _RIM) / 3

    def slot(self, name: SlotName) -> FRect:
        rim, cell = self.box.w * _RIM, self.cell
        row_index, column = divmod(SLOT[name], 3)
        return FRect(self.box.x + rim + column * cell, self.box.y + rim + row_index * cell, cell, cell)

    def source(self, slot: SlotName, side: Side, size: float = 0.32) -> FRect:
        return around(self.slot(slot).center + Vector2(SIDE_STEPS[side]) * self.cell / 2, self.cell * size)

    def line(self, line: Line) -> FRect:
        first, _middle, last = LINES[line]
        return self.slot(SLOTS[first]).union(self.slot(SLOTS[last]))

    def badge(self, line: Line) -> FRect:
        """The Force of a line: west of a row, north of a column."""
        box, out = self.line(line), self.box.w * 0.012
        return around((self.box.x - out - 6, box.centery) if line in ROWS else (box.centerx, self.box.y - out), 44, 24)

    def marker(self, line: Line) -> FRect:
        """A Damage marker: east of a row, south of a column."""
        box, size = self.line(line), max(22, self.cell * 0.4)
        return around((self.box.right + 3, box.centery) if line in ROWS else (box.centerx, self.box.bottom), size)


class Layout:
    def __init__(self, area: FRect, players: int) -> None:
        self.area = area
        table = around(area.center, min(area.w, 1600) - 24, min(area.h, 900) - 12)
        self.players = players
        self.hand = FRect(table.x, table.bottom - 146, table.w, 146)
        top = FRect(table.x, table.y, table.w, table.h - 146 - 44)
        self._rivals = FRect(top.x, top.y, max(330, top.w * 0.265), top.h)
        self._projects = FRect(top.right - 2 * PROJECT[0] - _GAP, top.y, 2 * PROJECT[0] + _GAP, top.h)
        middle = FRect(self._rivals.right + 8, top.y, self._projects.x - self._rivals.right - 16, top.h)
        self.track = around((middle.centerx, middle.y + 29), min(middle.w, 540), 58)
        side = min(middle.w - 70, middle.h - 58 - 36)
        self.centre = around((middle.centerx + 4, middle.y + 58 + (middle.h - 58) / 2 + 2), side)
        self.prompt = around((middle.centerx, self.hand.y - 20), 2 * (middle.centerx - table.x) - 120, 36)
        self.deck = around((table.x + 56, self.hand.centery + 4), 92)
        self.button = FRect(table.right - 200, self.hand.centery - 26, 200, 56)
        self.tray = around((middle.centerx, self.hand.y + 6 + _BUILDING / 2), _BUILDING)
        self._rival_places = [self._place_rival(index) for index in range(players - 1)]

    def rival(self, index: int) -> FRect:
        """The city of the nth rival. Its name stands above it, and its Projects below."""
        return self._rival_places[index].copy()

    def _place_rival(self, index: int) -> FRect:
        count = self.players - 1
        columns = 2 if count > 2 else 1
        rows = ceil(count / columns)
        width, height = self._rivals.w / columns, self._rivals.h / rows
        side = min(width - 44, (height - 96) / 1.05, 250)
        # They go round the table: up the near column, and down the far one.
        column, row_index = (0, index) if columns == 1 else ((0, 1), (0, 0), (1, 0), (1, 1))[index]
        return around(
            (self._rivals.x + (column + 0.5) * width + 8, self._rivals.y + (row_index + 0.5) * height - 2), side
        )

    def project(self, index: int, count: int) -> FRect:
        """One of the central city's Projects. Index −1 is the city's summary, above them."""
        rows = max(3, ceil((count + 1) / 2))
        factor = min(1, (self._projects.h - _GAP * (rows - 1)) / rows / PROJECT[1])
        width, height = PROJECT[0] * factor, PROJECT[1] * factor
        top = self._projects.centery - (rows * (height + _GAP) - _GAP) / 2
        row_index, column = divmod(index + 1, 2)
        return FRect(self._projects.x + column * (width + _GAP), top + row_index * (height + _GAP), width, height)

    def cards(self, count: int, projects: bool, aside: bool) -> list[FRect]:
        """The hand. It moves aside while a Building is placed."""
        if projects:
            return row((self.tray.centerx, self.hand.centery + 3), count, *PROJECT, 10)
        if aside:
            return row((self.deck.right + 150, self.hand.centery + 4), count, 76, 76, 8)
        return row(self.tray.center, count, _BUILDING, _BUILDING, 40)

    def step(self, number: int) -> FRect:
        """The Project round, the three Building rounds and the Harvest."""
        shares = (80, 72, 116, 116, 80)
        spare = (self.track.w - sum(shares) - 16) / 5
        left = self.track.x + sum(shares[:number]) + number * (spare + 4)
        return FRect(left, self.track.y, shares[number] + spare, self.track.h)

    def clash(self, number: int) -> FRect:
        step = self.step(CLASH_ROUND[number])
        return FRect(step.right - (80 if number in (1, 3) else 40), step.y + 4, 35, 50)


def key_place(card: FRect, project: bool) -> tuple[float, float]:
    """Where a card's key hides nothing that counts: on a Project's picture, or at a Building's free corner."""
    return (card.x + 18, card.y + card.h * 0.36) if project else (card.right - 8, card.y + 12)


def socket(project: FRect, index: int, count: int) -> FRect:
    size = min(30, 190 / count - 2) * project.w / PROJECT[0]
    return row((project.centerx, project.y + project.h * 116 / PROJECT[1]), count, size, size, size / 14)[index]
