"""Puts frames in the window: it follows resizes, fades between screens, and draws seldom while nothing moves."""

from collections.abc import Callable, Iterable

import pygame
from pygame import Surface

from tablee_client.stage.easing import clamp
from tablee_client.stage.surface_cache import CACHE
from tablee_client.stage.ui import Ui
from tablee_client.stage.window import Window

FRAME_SECONDS = 1 / 60
_FADE_SECONDS = 0.22
_RESIZE_SECONDS = 0.2
# Ambient motion slows to a stop after this long without a change; frames are then drawn rarely.
_AMBIENT_SECONDS = 12
_IDLE_FRAME_SECONDS = 0.5
_QUIET_SECONDS = 0.5
_CACHED_SCREENS = 6
_LEAST_CACHED_PIXELS = 9_000_000


class FramePresenter:
    def __init__(self, window: Window) -> None:
        self._window = window
        # Only while the picture has to be stretched.
        self._buffer: Surface | None = None
        self._fit_window()
        self.ui = Ui(window.surface)
        self._fading: Surface | None = None
        self._since_fade = self._since_resize = self._since_change = self._since_drawn = 0.0
        self._window_size = window.surface.size

    @property
    def is_quiet(self) -> bool:
        """Nothing but ambient motion is under way."""
        return self._since_change > _QUIET_SECONDS

    @property
    def pointer_scale(self) -> float:
        """From the pointer's units to the canvas's pixels."""
        return self._window.density * self._size[0] / self._window.surface.width

    def wake(self) -> None:
        """Something has changed, so every frame is drawn again."""
        self._since_change = 0.0

    def cross_fade(self) -> None:
        """Let the last frame fade over the next ones."""
        self._fading, self._since_fade = self.ui.canvas.surface.copy(), 0.0

    def follow_resize(self, seconds: float) -> bool:
        """The picture is only stretched until the size has settled. True when there is a new canvas for it."""
        size = self._window.surface.size
        self._since_resize = self._since_resize + seconds if size == self._window_size else 0.0
        self._window_size = size
        if size == self._size:
            return False
        self.wake()
        if self._since_resize < _RESIZE_SECONDS:
            return False
        self._fit_window()
        self.ui.resize(self._window.surface)
        return True

    def show(self, screens: Iterable[Callable[[Ui], None]], seconds: float, changed: bool) -> None:
        """Let time pass, and put a frame in the window if one is due."""
        canvas = self.ui.canvas
        self._since_change = 0.0 if changed else self._since_change + seconds
        self._since_fade += seconds
        self._since_drawn += seconds
        if not canvas.reduced_motion:
            canvas.time += seconds * clamp((_AMBIENT_SECONDS - self._since_change) / 2)
        if self._since_change < _AMBIENT_SECONDS or self.ui.busy or self._since_drawn >= _IDLE_FRAME_SECONDS:
            self.draw(screens, self._since_drawn)
            if canvas.surface is not self._window.surface:
                self._window.surface.blit(pygame.transform.scale(canvas.surface, self._window.surface.size))
            self._window.show()

    def draw(self, screens: Iterable[Callable[[Ui], None]], seconds: float = 0) -> None:
        """Draw each over the one before, and declare their spots."""
        ui, target = self.ui, self._window.surface
        self._since_drawn = 0.0
        CACHE.begin_frame()
        # Straight into the window, unless the picture has to be stretched.
        self._buffer = None if target.size == self._size else self._buffer or Surface(self._size, 0, target)
        ui.canvas.surface = self._buffer or target
        for draw in screens:
            ui.cover()
            draw(ui)
        ui.end_frame(seconds)
        if self._fading and self._since_fade < _FADE_SECONDS and self._fading.size == ui.canvas.surface.size:
            # At 255, SDL takes a path that is fifteen times slower.
            self._fading.set_alpha(min(254, round(255 * (1 - self._since_fade / _FADE_SECONDS))))
            ui.canvas.surface.blit(self._fading)
        else:
            self._fading = None

    def _fit_window(self) -> None:
        width, height = self._size = self._window.surface.size
        CACHE.reset(max(_LEAST_CACHED_PIXELS, _CACHED_SCREENS * width * height))
