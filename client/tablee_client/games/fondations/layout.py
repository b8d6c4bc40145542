"""Where the board and the panels of Fondations' table lie."""

from pygame import FRect

from tablee.games.fondations.json_types import StockKind
from tablee_client.stage.boxes import around

_SIDE = 124
STOCK: tuple[StockKind, ...] = ("unit", "army", "city", "citadel", "capital")


class Layout:
    def __init__(self, area: FRect) -> None:
        self.area = area
        table = area.inflate(-16, -16)
        left, right = table.x, table.right - _SIDE
        self.clans = [FRect(x, table.y, _SIDE, 208) for x in (left, right)]
        self.board = FRect(left + _SIDE + 2, area.y + 4, table.w - 2 * _SIDE - 4, area.h - 48)
        self.prompt = around((area.centerx, area.bottom - 24), self.board.w, 36)
        self.phases = FRect(left, table.bottom - 180, _SIDE, 180)
        self.blocked = FRect(left, self.phases.y - 60, _SIDE, 54)
        self.rules = FRect(left, self.blocked.y - 38, _SIDE, 32)
        self.button = FRect(right, table.bottom - 72, _SIDE, 72)
        self.play_again = FRect(right, self.button.y - 72, _SIDE, 60)
        self.zoom = FRect(right, self.play_again.y - 54, _SIDE, 46)

    def stock(self, seat: int, kind: StockKind) -> FRect:
        """The icon of one kind of piece. Its count stands to the right."""
        clan, (line, column) = self.clans[seat], divmod(STOCK.index(kind), 2)
        return FRect(clan.x + 4 + 62 * column, clan.y + 100 + 35 * line, 32, 32)
