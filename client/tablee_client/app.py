"""The window's life: its screens, its frames, and its links to servers."""

from pathlib import Path
from typing import Any

import pygame
from pygame import Surface

from tablee_client import inputs, language
from tablee_client.network.server_links import ServerLinks
from tablee_client.screens.keyboard import KeyboardDialog
from tablee_client.screens.screen import Screen
from tablee_client.stage.easing import clamp
from tablee_client.stage.surface_cache import CACHE
from tablee_client.stage.ui import Ui
from tablee_client.stage.window import Window
from tablee_client.storage.json_file import JsonFile
from tablee_client.storage.profile import Profile
from tablee_client.storage.settings import Settings

FRAME_SECONDS = 1 / 60
_FADE_SECONDS = 0.22
_RESIZE_SECONDS = 0.2
# Ambient motion slows to a stop after this long without input or news; frames are then drawn rarely.
_AMBIENT_SECONDS = 12
_RESTING_FRAME_SECONDS = 0.5
_LULL_SECONDS = 0.5
_CACHED_SCREENS = 7
_LEAST_CACHED_PIXELS = 9_000_000


class App:
    def __init__(self, reactor: Any, window: Window, data: Path, name: str | None = None) -> None:
        """May raise OSError or sqlite3.Error, if the data folder cannot be used."""
        self.window = window
        self.data = data
        self.profile = Profile(data, name)
        self.settings_file = JsonFile(data / "settings.json", Settings)
        self.settings = self.settings_file.value
        # A language from the command line holds until one is chosen in the settings.
        self.language: str | None = None
        self._behind = self._new_surface()
        self.ui = Ui(self._behind)
        self.servers = ServerLinks(
            reactor, data, self.profile, self.settings, lambda problem: self.ui.tell(str(problem))
        )
        self.screens: list[Screen] = []
        self.running = True
        self.in_front = True
        # The seconds since anyone last touched anything.
        self.idle = 0.0
        self._called = False
        self._leaving: Surface | None = None
        self._since_change = self._since_resize = self._since_stir = self._since_drawn = 0.0
        self._news = 0
        self._window_size = window.surface.size
        self.apply_settings()

    @property
    def top(self) -> Screen:
        return self.screens[-1]

    @property
    def in_a_lull(self) -> bool:
        """Nothing but ambient motion is under way."""
        return self._since_stir > _LULL_SECONDS

    def go(self, screen: Screen) -> None:
        """Replace all that is shown."""
        if self.screens:
            self.dissolve()
        left, self.screens = self.screens, [screen]
        for each in reversed(left):
            each.closed()
        self._since_stir = self.idle = 0.0
        self.ui.notice, self.ui.typing = "", None
        screen.opened()
        self._play_music()

    def dissolve(self) -> None:
        """Let the last frame fade over the next ones."""
        self._leaving, self._since_change = self.ui.canvas.surface.copy(), 0.0

    def open(self, overlay: Screen) -> None:
        self.screens.append(overlay)
        self._since_stir, self.ui.typing = 0.0, None
        overlay.opened()
        self._play_music()

    def close(self, overlay: Screen) -> None:
        if overlay in self.screens[1:]:
            self.screens.remove(overlay)
            self._since_stir = 0.0
            overlay.closed()
            self._play_music()

    def apply_settings(self) -> None:
        settings, canvas = self.settings, self.ui.canvas
        language.use(self.language or settings.language or language.of_system())
        self.window.set_full_screen(settings.full_screen)
        canvas.text_scale = settings.text_scale
        canvas.reduced_motion = settings.reduced_motion
        self.ui.sound.volume = settings.sounds
        self._play_music()

    def change(self, setting: str, value: object) -> None:
        setattr(self.settings, setting, value)
        if setting == "language":
            self.language = None
        self.settings_file.save()
        self.apply_settings()

    def quit(self) -> None:
        self.running = False

    def shut(self) -> None:
        self.servers.close()
        self.profile.close()

    def frame(self, seconds: float) -> None:
        self.ui.sound.just_played.clear()
        self._follow_resize(seconds)
        self.idle += seconds
        inputs.take_input(self, seconds)
        for screen in self.screens[:]:
            if screen in self.screens:
                screen.age += seconds
                screen.update(seconds)
        self._offer_keyboard()
        self._call_player()
        self._report_files()
        # Outside a text field, a held Enter must not play move after move.
        pygame.key.set_repeat(*((350, 45) if self.ui.typing else (0,)))
        news, self._news = self._news, self.servers.news
        stirred = news != self._news or any(screen.busy for screen in self.screens)
        self._since_stir = 0.0 if stirred else self._since_stir + seconds
        self._since_change += seconds
        self._since_drawn += seconds
        if not self.settings.reduced_motion:
            self.ui.canvas.time += seconds * clamp((_AMBIENT_SECONDS - self._since_stir) / 2)
        if self._since_stir < _AMBIENT_SECONDS or self.ui.busy or self._since_drawn >= _RESTING_FRAME_SECONDS:
            self._draw(self._since_drawn)
            self._present()

    def stir(self) -> None:
        """Something has changed, so frames are drawn again."""
        self._since_stir = 0.0

    def redraw(self) -> None:
        """Declare the spots anew, within a frame."""
        self._draw(0)

    @property
    def stretch(self) -> float:
        """From the pointer's units to the canvas's pixels."""
        return self.window.density * self._behind.width / self.window.surface.width

    def _offer_keyboard(self) -> None:
        if spelling := self.ui.spelling:
            self.ui.spelling = None
            self.open(KeyboardDialog(self, *spelling))

    def _call_player(self) -> None:
        awaited = self.screens[0].awaited
        calls = awaited and not self.in_front
        if calls and not self._called:
            self.ui.sound.play("turn")
            self.window.flash()
        self._called = awaited
        self.window.set_title(language._("Your turn – Tablée") if calls else "Tablée")

    def _draw(self, seconds: float) -> None:
        ui = self.ui
        self._since_drawn = 0.0
        CACHE.begin_frame()
        # Straight into the window, unless the picture has to be stretched.
        ui.canvas.surface = self.window.surface if self.window.surface.size == self._behind.size else self._behind
        lowest = max((number for number, screen in enumerate(self.screens) if screen.opaque), default=0)
        for screen in self.screens[lowest:]:
            ui.cover()
            screen.draw(ui)
        ui.end_frame(seconds)
        if self._leaving and self._since_change < _FADE_SECONDS and self._leaving.size == ui.canvas.surface.size:
            # At 255, SDL takes a path that is fifteen times slower.
            self._leaving.set_alpha(min(254, round(255 * (1 - self._since_change / _FADE_SECONDS))))
            ui.canvas.surface.blit(self._leaving)
        else:
            self._leaving = None

    def _present(self) -> None:
        drawn, target = self.ui.canvas.surface, self.window.surface
        if drawn is not target:
            target.blit(pygame.transform.scale(drawn, target.size))
        self.window.show()

    def _follow_resize(self, seconds: float) -> None:
        """Everything is rasterised anew, so the picture is only stretched until the size has settled."""
        size = self.window.surface.size
        self._since_resize = self._since_resize + seconds if size == self._window_size else 0.0
        self._window_size = size
        if size != self._behind.size:
            self._since_stir = 0.0
            if self._since_resize >= _RESIZE_SECONDS:
                self._behind = self._new_surface()
                self.ui.resize(self._behind)
                self.apply_settings()

    def _new_surface(self) -> Surface:
        width, height = self.window.surface.size
        CACHE.reset(max(_LEAST_CACHED_PIXELS, _CACHED_SCREENS * width * height))
        return Surface((width, height), 0, self.window.surface)

    def _play_music(self) -> None:
        music = next((screen.music for screen in reversed(self.screens) if screen.music), None)
        self.ui.sound.music(music, self.settings.music)

    def _report_files(self) -> None:
        for file in (self.settings_file, self.profile.file):
            if file.problem:
                self.ui.tell(language._("Changes are not being saved. {problem}", problem=file.problem))
                file.problem = ""
