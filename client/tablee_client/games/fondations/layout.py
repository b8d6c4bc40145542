"""Where the board and the panels of Fondations' table lie."""

from pygame import FRect

from tablee.games.fondations.json_types import StockKind
from tablee_client.stage.boxes import around

_SIDE = 124
STOCK: tuple[StockKind, ...] = ("unit", "army", "city", "citadel", "capital")


class Layout:
    def __init__(self, area: FRect) -> None:
        self.area = area
        table = area.inflate(-20, -20)
        self.clans = [FRect(x, table.y, _SIDE, 268) for x in (table.x, table.right - _SIDE)]
        self.board = FRect(table.x + _SIDE + 4, area.y + 4, table.w - 2 * _SIDE - 8, area.h - 50)
        self.prompt = around((area.centerx, area.bottom - 26), self.board.w, 36)
        self.phases = FRect(table.x, table.y + 280, _SIDE, 186)
        self.blocked = FRect(table.x, table.bottom - 112, _SIDE, 112)
        self.button = FRect(table.right - _SIDE, table.bottom - 56, _SIDE, 56)
        self.confirmation = FRect(table.right - _SIDE, table.bottom - 368, _SIDE, 368)

    def stock(self, seat: int, kind: StockKind) -> FRect:
        """The icon of one kind of piece. Its count stands to the right."""
        clan, index = self.clans[seat], STOCK.index(kind)
        if index < 2:
            return FRect(clan.x + 22 + 92 * index, clan.y + 176, 34, 34)
        return FRect(clan.x + 10 + 64 * (index - 2), clan.y + 222, 34, 34)
