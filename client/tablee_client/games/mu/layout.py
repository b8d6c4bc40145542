"""Where everything lies on Mū's table."""

from math import ceil
from typing import NamedTuple

from pygame import FRect, Vector2

from tablee.games.mu.city_geometry import LINES, ROWS, SLOT, SLOTS, Line, Side, SlotName
from tablee.games.mu.schedule import CLASH_ROUND
from tablee_client.stage.boxes import around, in_row, row
from tablee_client.stage.canvas import DESIGN

PROJECT = (204, 136)
# The step east and south that leads across each side.
SIDE_STEPS: dict[Side, tuple[int, int]] = {"north": (0, -1), "east": (1, 0), "south": (0, 1), "west": (-1, 0)}
# The island's sprite is 500 wide, and its slots lie this far in.
_RIM = 46 / 500
_BUILDING = 116
_GAP = 8
_HEAD = 54
# A small Project's height, for its width.
_THUMBNAIL = 37 / 30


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


class Cell(NamedTuple):
    """A city that is not in the centre: its name and counters, its tray, its island and its Projects."""

    plate: FRect
    tray: FRect
    city: FRect
    # Where its Projects lie, and how many to a line.
    projects: FRect
    columns: int

    def project(self, index: int) -> FRect:
        width = self.projects.w / self.columns
        row_index, column = divmod(index, self.columns)
        height = (width - 3) * _THUMBNAIL
        return FRect(self.projects.x + column * width, self.projects.y + row_index * (height + 3), width - 3, height)


def _cell(box: FRect) -> Cell:
    """The Projects go beside the city or under it, whichever leaves it larger."""
    below = min(box.w - 4, 330)
    under = min(box.w - 34, (box.h - _HEAD - 14 - below / 5 * _THUMBNAIL) / 1.08)
    beside = min(box.w - 156, (box.h - _HEAD - 14) / 1.06)
    side = max(under, beside)
    width = side + 156 if beside > under else max(side + 30, below)
    height = _HEAD + 14 + (side * 1.06 if beside > under else side * 1.08 + below / 5 * _THUMBNAIL)
    whole = around(box.center, width, height)
    city = FRect(whole.x + 26 if beside > under else whole.centerx - side / 2 + 8, whole.y + _HEAD + 12, side, side)
    tray = FRect(whole.right - _HEAD - 2, whole.y, _HEAD, _HEAD)
    plate = FRect(whole.x, whole.y, min(230, whole.w - _HEAD - 6), _HEAD)
    if beside > under:
        return Cell(plate, tray, city, FRect(whole.right - 122, city.y, 124, side), 2)
    return Cell(plate, tray, city, FRect(whole.centerx - below / 2, city.y + side * 1.08, below, 0), 5)


class Layout:
    def __init__(self, area: FRect, players: int, equal: bool = False, foot: bool = True, covered: float = 0) -> None:
        """On a screen that is nobody's own, all cities are `equal`. With no `foot`, no hand is ever shown.

        The table leaves the `covered` width free on its right, even if the rivals then go out of sight on its left.
        """
        self.area, self.players, self.equal = area, players, equal
        table = around(area.center, min(max(area.w - covered, DESIGN[0]), 1600) - 24, min(area.h, 900) - 12)
        table.right = min(table.right, area.right - covered - 12)
        self.rivals = FRect(table.x, table.y, 0 if equal else max(400, table.w * 0.32), table.h)
        left = table.x if equal else self.rivals.right + 8
        self.hand = FRect(left, table.bottom - 146 * foot, table.right - left, 146)
        top = FRect(left, table.y, self.hand.w, self.hand.y - 44 - table.y)
        self._projects = FRect(top.right - 2 * PROJECT[0] - _GAP, top.y, 2 * PROJECT[0] + _GAP, top.h)
        middle = top if equal else FRect(left, top.y, self._projects.x - left - 8, top.h)
        self.track = around((middle.centerx, middle.y + 29), min(middle.w + 8, 540), 58)
        side = min(middle.w - 60, middle.h - 58 - 36)
        self.centre = around((middle.centerx + 8, middle.y + 58 + (middle.h - 58) / 2 + 2), side)
        self.tray = around((middle.centerx, self.hand.y + 6 + _BUILDING / 2), _BUILDING)
        if equal:
            self.button = FRect(table.right - 200, self.hand.centery - 26, 200, 56)
            self.prompt = around((table.centerx, self.hand.y - 20), table.w - 120, 36)
            self.deck = around((table.x + 34, self.track.centery + 4), 52)
            width = table.w / players
            self.cells = [
                _cell(FRect(table.x + seat * width + 3, top.y + 62, width - 6, top.h - 60)) for seat in range(players)
            ]
        else:
            self.button = FRect(table.right - 170, self.hand.y - 42, 170, 42)
            self.prompt = FRect(left, self.hand.y - 38, self.hand.w - 178, 36)
            self.deck = around((table.right - 50, self.hand.centery + 8), 88)
            self.cells = [_cell(self._rival(index)) for index in range(players - 1)]

    def _rival(self, index: int) -> FRect:
        """They go round the table: up the near column, and down the far one."""
        count, whole = self.players - 1, self.rivals
        if count <= 2:
            return FRect(whole.x, whole.y + index * whole.h / 2, whole.w, whole.h * (0.5 if count == 2 else 0.6) - 4)
        column, row_index = ((0, 1), (0, 0), (1, 0), (1, 1))[index]
        width = whole.w if count == 3 and not index else whole.w / 2
        return FRect(whole.x + column * width, whole.y + row_index * whole.h / 2, width - 4, whole.h / 2 - 4)

    def project(self, index: int, count: int) -> FRect:
        """One of the Projects that are shown in full. Index −1 is the central city's summary, above them."""
        if self.equal:
            factor = min(1, ((self.button.x - self.hand.x) / count - 6) / PROJECT[0])
            centre = (self.hand.x + self.button.x) / 2 - 3, self.hand.centery + 3
            return in_row(index, centre, count, PROJECT[0] * factor, PROJECT[1] * factor, 6)
        rows = max(3, ceil((count + 1) / 2))
        factor = min(1, (self._projects.h - _GAP * (rows - 1)) / rows / PROJECT[1])
        width, height = PROJECT[0] * factor, PROJECT[1] * factor
        top = self._projects.centery - (rows * (height + _GAP) - _GAP) / 2
        row_index, column = divmod(index + 1, 2)
        return FRect(self._projects.x + column * (width + _GAP), top + row_index * (height + _GAP), width, height)

    def cards(self, count: int, projects: bool, aside: bool) -> list[FRect]:
        """The hand. It moves aside while a Building is placed."""
        if projects:
            return row((self.hand.centerx, self.hand.centery + 3), count, *PROJECT, 10)
        if aside:
            return row((self.deck.x - 180, self.hand.centery + 4), count, 76, 76, 8)
        return row((self.hand.centerx - 50 * (not self.equal), self.tray.centery), count, _BUILDING, _BUILDING, 40)

    def step(self, number: int) -> FRect:
        """The Project round, the three Building rounds and the Harvest."""
        shares = (70, 56, 109, 109, 70)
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
