"""Our typeface and its borrowed letters, as a font for pygame-gui's text fields."""

import pygame
from pygame import Color, Rect, Surface
from pygame_gui.core.interfaces import IGUIFontInterface

from tablee_client.stage import fonts


class EntryFont(IGUIFontInterface):
    # pygame-gui sets these, but never underlines a field.
    underline = False
    underline_adjustment = 0.0

    def __init__(self, size: int, ink: str) -> None:
        """pygame-gui asks for white letters and tints them, which would blacken emoji. These come in their ink."""
        self._size, self._ink = size, ink
        self._face = fonts.face(size, False)

    def get_rect(self, text: str) -> Rect:
        """Its `y` is the baseline."""
        face = self._face
        return Rect(0, face.ascent, face.width(text), face.height) if text else Rect()

    def size(self, text: str) -> tuple[int, int]:
        return self.get_rect(text).size

    def get_metrics(self, text: str) -> list[tuple[int, int, int, int, int]]:
        """Never None, for which the field would drop the letter."""
        return [(0, width, 0, self._face.ascent, width) for width in map(self._face.width, text)]

    def get_point_size(self) -> int:
        return self._size

    def get_padding_height(self) -> int:
        return self._face.descent + 1

    def get_direction(self) -> int:
        return pygame.DIRECTION_LTR

    def render_premul(self, text: str, text_color: Color) -> Surface:
        drawn = self._face.render(text, self._ink).convert_alpha()
        return drawn.premul_alpha() if drawn.width else drawn

    def render_premul_to(
        self, text: str, text_colour: Color, surf_size: tuple[int, int], surf_position: tuple[int, int]
    ) -> Surface:
        whole, (x, baseline) = Surface(surf_size, pygame.SRCALPHA), surf_position
        place = (x, baseline - self._face.ascent)
        whole.blit(self.render_premul(text, text_colour), place, special_flags=pygame.BLEND_PREMULTIPLIED)
        return whole
