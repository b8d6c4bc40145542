"""The window, and whether there can be one."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import pygame
from pygame import Rect, Surface, _sdl2

from tablee_client.stage import sprites

SMALLEST = (1024, 640)
USUAL = (1280, 720)
_INVISIBLE = ("offscreen", "dummy", "evdev")


class NoDisplay(Exception):
    pass


class Window:
    def __init__(self, size: tuple[int, int] | None) -> None:
        """May raise NoDisplay."""
        # Otherwise Windows stretches a smaller picture on a dense screen.
        os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
        # Otherwise an input method shows no list of candidates.
        os.environ.setdefault("SDL_IME_SHOW_UI", "1")
        try:
            pygame.display.init()
        except pygame.error as error:
            raise NoDisplay from error
        # SDL falls back to an invisible window, which is right only for those who ask for it.
        if pygame.display.get_driver() in _INVISIBLE and not os.environ.get("SDL_VIDEODRIVER"):
            raise NoDisplay
        pygame.font.init()
        self._window = pygame.Window("Tablée", size or _fitting_size(), resizable=True, allow_high_dpi=True)
        self._window.minimum_size = SMALLEST
        self._full_screen = False
        self._window.get_surface()
        self._window.set_icon(sprites.rasterise("common/icon", (128, 128)))
        self._text_field: Rect | None = None
        pygame.key.stop_text_input()

    @property
    def surface(self) -> Surface:
        return self._window.get_surface()

    @property
    def density(self) -> float:
        """Pixels for each of the points in which the mouse is reported."""
        return self.surface.width / self._window.size[0]

    def resize(self, size: tuple[int, int]) -> None:
        self._window.size = size

    def set_full_screen(self, full: bool) -> None:
        if full and not self._full_screen:
            self._window.set_fullscreen(desktop=True)
        elif self._full_screen and not full:
            self._window.set_windowed()
        self._full_screen = full

    @property
    def title(self) -> str:
        return self._window.title

    def set_title(self, title: str) -> None:
        if self._window.title != title:
            self._window.title = title

    def set_text_field(self, box: Rect | None) -> None:
        """Where text is being typed, in pixels. With none, an input method leaves the game's keys alone."""
        if box and box != self._text_field:
            pygame.key.set_text_input_rect([round(side / self.density) for side in box])
        if bool(box) != bool(self._text_field):
            (pygame.key.start_text_input if box else pygame.key.stop_text_input)()
        self._text_field = box

    def flash(self) -> None:
        """Ask for attention, on a desktop that has a way to."""
        with suppress(pygame.error):
            self._window.flash(pygame.FLASH_BRIEFLY)

    def show(self) -> None:
        self._window.flip()

    def close(self) -> None:
        self._window.destroy()


def open_with_sound(size: tuple[int, int] | None) -> Window:
    """May raise NoDisplay."""
    with _quiet_libraries():
        window = Window(size)
        with suppress(pygame.error, _sdl2.error):
            if _has_audio_output():
                pygame.mixer.init()
                pygame.mixer.set_num_channels(24)
    return window


def _has_audio_output() -> bool:
    """Windows takes 8 seconds to fail to open an output, and a moment to list them."""
    _sdl2.init_subsystem(_sdl2.INIT_AUDIO)
    return bool(_sdl2.get_audio_device_names(False))


@contextmanager
def _quiet_libraries() -> Iterator[None]:
    """ALSA and Wayland write pages to stderr when there is no device for them."""
    if sys.platform != "linux":
        yield
        return
    kept = os.dup(2)
    with Path(os.devnull).open("wb") as nowhere:
        os.dup2(nowhere.fileno(), 2)
    try:
        yield
    finally:
        os.dup2(kept, 2)
        os.close(kept)


def alert(words: str) -> None:
    """The system's own message box, for when ours cannot be drawn."""
    with suppress(pygame.error):
        pygame.display.message_box("Tablée", words, message_type="error")


def _fitting_size() -> tuple[int, int]:
    width, height = pygame.display.get_desktop_sizes()[0]
    factor = 0.8 * min(width / USUAL[0], height / USUAL[1])
    return max(SMALLEST[0], round(USUAL[0] * factor)), max(SMALLEST[1], round(USUAL[1] * factor))
