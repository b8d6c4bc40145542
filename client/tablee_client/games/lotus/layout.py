"""Where everything lies on the table of The White Lotus."""

from pygame import FRect

from tablee_client.games.lotus.animation_state import COUNTERS, CounterName
from tablee_client.games.lotus.own_map.placing import SIZE
from tablee_client.stage.boxes import around

_LEFT, _RIGHT = 208, 192
DRAWER = 324


class Layout:
    def __init__(self, area: FRect, players: int, drawer_open: bool = False) -> None:
        """An open drawer takes the place of the right column, and the map makes room for the rest of it."""
        self.area = area
        right = DRAWER - 8 if drawer_open else _RIGHT
        bounds = (area.w - _LEFT - right - 40, area.h - 52)
        factor = min(bounds[0] / SIZE[0], bounds[1] / SIZE[1])
        self.map = around((area.centerx + (_LEFT - right) / 2, area.centery - 20), SIZE[0] * factor, SIZE[1] * factor)
        # The panels and the stage keep their height when the map shrinks.
        self.middle = around(self.map.center, self.map.w, min(bounds[1], max(self.map.h, SIZE[1])))
        self.prompt = around((self.map.centerx, min(area.bottom - 23, self.middle.bottom + 28)), self.map.w, 36)
        top, height = self.middle.y, self.prompt.bottom - self.middle.y
        share = min(112, (height + 6) / players)
        self.player_panels = [
            FRect(self.map.x - 10 - _LEFT, top + seat * share, _LEFT, share - 6) for seat in range(players)
        ]
        last, wanted = self.player_panels[-1], 74 + 32 * players
        fits = last.bottom + 6 + wanted <= self.prompt.bottom
        # Only a small table leaves space for the holdings.
        self.holdings = FRect(last.x, last.bottom + 6, _LEFT, wanted) if fits else None
        side = FRect(self.map.right + 10 + 14 * drawer_open, top, _RIGHT, height)
        self.year = FRect(side.x, side.y, side.w, 218)
        self.bag = FRect(side.x, self.year.bottom + 6, side.w, 62)
        self.aid = FRect(side.x, self.bag.bottom + 6, side.w, 38)
        self.bargain = self.aid.move(0, 44)
        self.last_vote = FRect(side.x, self.bargain.bottom + 6, side.w, 210)
        self.button = FRect(side.x, side.bottom - 56, side.w, 56)

    def counter(self, seat: int, name: CounterName) -> FRect:
        """The icon of one of a player's counters."""
        box, index = self.player_panels[seat], COUNTERS.index(name)
        return FRect(box.x + 12 + 68 * (index % 2), box.y + 40 + (box.h - 46) / 2 * (index // 2), 25, 25)

    def emblem(self, seat: int) -> FRect:
        return FRect(self.player_panels[seat].x + 9, self.player_panels[seat].y + 8, 28, 28)

    def role_token(self, seat: int) -> FRect:
        """Where the throne or the Lotus stands."""
        return FRect(self.player_panels[seat].right - 62, self.player_panels[seat].bottom - 64, 54, 54)

    def drawn_tile(self) -> FRect:
        return FRect(self.bag.x + 8, self.bag.y + 7, 48, 48)
