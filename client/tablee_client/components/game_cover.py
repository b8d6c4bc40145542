"""A game's cover picture."""

import pygame
from pygame import FRect, Surface

from tablee_client import language
from tablee_client.games import DESCRIPTORS
from tablee_client.language import _
from tablee_client.stage import shapes
from tablee_client.stage.boxes import row
from tablee_client.stage.canvas import Canvas, Picture
from tablee_client.stage.focus import Spot
from tablee_client.stage.palette import GOLD, NIGHT, WHITE
from tablee_client.stage.ui import Press, Ui


def cover_row(bounds: FRect, y: float, count: int) -> list[FRect]:
    """The places of so many covers side by side."""
    width = min(252, bounds.w / count - 48)
    return row((bounds.centerx, y), count, width, width * 4 / 3, 48)


def cover_button(ui: Ui, key: str, game: str, box: FRect, press: Press, tip: str = "", sway: float = 0) -> None:
    pointed = ui.spot(Spot(key, box, press, tip))
    box = box.move(0, -8 if pointed else sway)
    if pointed:
        ui.canvas.glow(box, 18, strong=True)
    draw_cover(ui.canvas, game, box)


def draw_cover(canvas: Canvas, game: str, box: FRect) -> None:
    def rasterise(size: tuple[int, int]) -> Surface:
        inner = Canvas(Surface(size, pygame.SRCALPHA), size[0] / 300)
        inner.sprite(f"{game}/cover", inner.box)
        inner.panel((-20, 330, 340, 90), NIGHT, 1, alpha=0.82)
        inner.text(_(DESCRIPTORS[game].title), (10, 334, 280, 60), 34, bold=True)
        corners = shapes.panel(size, round(20 * inner.scale), WHITE, None, 0)
        inner.surface.blit(corners, special_flags=pygame.BLEND_RGBA_MULT)
        inner.panel(inner.box, None, 20, GOLD, 2.5)
        return inner.surface

    canvas.shadow(box, 18, 8)
    canvas.show(Picture(("cover", game, language.current()), (300, 400), rasterise), box)
