"""Where everything lies on the table of The White Lotus."""

from pygame import FRect

from tablee_client.games.lotus.atlas import SIZE
from tablee_client.stage.boxes import around

_LEFT, _RIGHT = 208, 192
_PURSE = ("influence", "combat", "markers", "victories")


class Layout:
    def __init__(self, area: FRect, players: int) -> None:
        self.area = area
        bounds = (area.w - _LEFT - _RIGHT - 40, area.h - 52)
        factor = min(bounds[0] / SIZE[0], bounds[1] / SIZE[1])
        self.map = around((area.centerx + (_LEFT - _RIGHT) / 2, area.centery - 20), SIZE[0] * factor, SIZE[1] * factor)
        self.prompt = around((self.map.centerx, min(area.bottom - 23, self.map.bottom + 28)), self.map.w, 36)
        top, height = self.map.y, self.prompt.bottom - self.map.y
        share = min(112, (height + 6) / players)
        self.princes = [FRect(self.map.x - 10 - _LEFT, top + seat * share, _LEFT, share - 6) for seat in range(players)]
        last, wanted = self.princes[-1], 74 + 32 * players
        fits = last.bottom + 6 + wanted <= self.prompt.bottom
        # Only a small table leaves room for them.
        self.holdings = FRect(last.x, last.bottom + 6, _LEFT, wanted) if fits else None
        side = FRect(self.map.right + 10, top, _RIGHT, height)
        self.year = FRect(side.x, side.y, side.w, 218)
        self.bag = FRect(side.x, self.year.bottom + 6, side.w, 62)
        self.aid = FRect(side.x, self.bag.bottom + 6, side.w, 42)
        self.last_vote = FRect(side.x, self.aid.bottom + 6, side.w, 210)
        self.button = FRect(side.x, side.bottom - 56, side.w, 56)

    def purse(self, seat: int, what: str) -> FRect:
        """The icon of one of a player's counts."""
        box, index = self.princes[seat], _PURSE.index(what)
        return FRect(box.x + 12 + 68 * (index % 2), box.y + 40 + (box.h - 46) / 2 * (index // 2), 25, 25)

    def emblem(self, seat: int) -> FRect:
        return FRect(self.princes[seat].x + 9, self.princes[seat].y + 8, 28, 28)

    def rank(self, seat: int) -> FRect:
        """Where the throne or the Lotus stands."""
        return FRect(self.princes[seat].right - 62, self.princes[seat].bottom - 64, 54, 54)

    def drawn_tile(self) -> FRect:
        return FRect(self.bag.x + 8, self.bag.y + 7, 48, 48)
