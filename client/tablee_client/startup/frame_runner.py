"""One frame: input, then each screen's update, then drawing."""

import pygame

from tablee_client.language import _
from tablee_client.navigation import AppNavigator
from tablee_client.startup.event_dispatch import dispatch_events


class FrameRunner:
    def __init__(self, nav: AppNavigator) -> None:
        self.nav = nav
        self._was_awaited = False
        self._network_changes = 0

    def run(self, seconds: float) -> None:
        nav, app = self.nav, self.nav.app
        app.ui.sound.just_played.clear()
        if app.presenter.follow_resize(seconds):
            app.apply_settings()
        app.idle += seconds
        dispatch_events(nav, seconds)
        for screen in nav.screens[:]:
            if nav.is_open(screen):
                screen.age += seconds
                screen.update(seconds)
        if request := app.ui.keyboard_request:
            app.ui.keyboard_request = None
            nav.show_keyboard(*request)
        self._ask_for_attention()
        self._report_file_problems()
        music = next((screen.music for screen in reversed(nav.screens) if screen.music), None)
        app.ui.sound.music(music, app.settings.music)
        # Outside a text field, a held Enter must not play move after move.
        pygame.key.set_repeat(*((350, 45) if app.ui.typing else (0,)))

        before, self._network_changes = self._network_changes, app.servers.changes
        changed = before != self._network_changes or any(screen.busy for screen in nav.screens)
        app.presenter.show([screen.draw for screen in nav.visible], seconds, changed)

    def _ask_for_attention(self) -> None:
        app, awaited = self.nav.app, self.nav.screens[0].awaited
        unnoticed = awaited and not app.in_front
        if unnoticed and not self._was_awaited:
            app.ui.sound.play("turn")
            app.window.flash()
        self._was_awaited = awaited
        app.window.set_title(_("Your turn – Tablée") if unnoticed else "Tablée")

    def _report_file_problems(self) -> None:
        app = self.nav.app
        for file in (app.settings_file, app.profile.file):
            if file.problem:
                app.ui.tell(_("Changes are not being saved. {problem}", problem=file.problem))
                file.problem = ""
