"""One frame: input, then each screen's update, then drawing."""

import pygame

from tablee_client.language import _
from tablee_client.navigation import AppNavigator
from tablee_client.shell.screen import Screen
from tablee_client.stage import seat_colours
from tablee_client.stage.input_handling import PAUSE_SECONDS
from tablee_client.startup.event_dispatch import dispatch_events


class FrameRunner:
    def __init__(self, nav: AppNavigator) -> None:
        self.nav = nav
        self._was_awaited = False
        self._top: Screen | None = None
        self._network_changes = self._server_changes = 0
        self._phones_wait = False

    def run(self, seconds: float) -> None:
        nav, app = self.nav, self.nav.app
        app.ui.sound.just_played.clear()
        if app.presenter.follow_resize(seconds):
            app.apply_settings()
        app.idle += seconds
        app.ui.ignoring_presses = max(0.0, app.ui.ignoring_presses - seconds)
        self._notice_new_screen()
        dispatch_events(nav, seconds)
        self._top = nav.top
        self._use_colours()
        for screen in nav.screens[:]:
            if nav.is_open(screen):
                screen.age += seconds
                screen.update(seconds)
        self._notice_new_screen()
        self._use_colours()
        # A frame that has taken in updates leaves the phones' pages to the next.
        had_news, self._server_changes = app.servers.changes != self._server_changes, app.servers.changes
        self._phones_wait = had_news and not self._phones_wait
        if not self._phones_wait:
            app.phones.update(seconds)
        if request := app.ui.keyboard_request:
            app.ui.keyboard_request = None
            nav.show_keyboard(*request)
        self._top = nav.top
        self._ask_for_attention()
        self._report_file_problems()
        music = next((screen.music for screen in reversed(nav.screens) if screen.music), None)
        app.ui.sound.music(music, app.settings.music)
        # Outside a text field, a held Enter must not play move after move.
        pygame.key.set_repeat(*((350, 45) if app.ui.typing else (0,)))

        before, self._network_changes = self._network_changes, app.servers.changes + app.phones.changes
        changed = before != self._network_changes or any(screen.busy for screen in nav.screens)
        app.presenter.show([screen.draw for screen in nav.visible], seconds, changed)
        app.window.set_text_field(app.ui.typing_box if app.ui.typing else None)

    def _use_colours(self) -> None:
        seat_colours.use(self.nav.visible[0].colours)

    def _notice_new_screen(self) -> None:
        """One that comes by itself must not take a press that was meant for the last."""
        if self._top and self._top is not self.nav.top and not (self._top.transient or self.nav.top.transient):
            self.nav.app.ui.ignoring_presses = PAUSE_SECONDS

    def _ask_for_attention(self) -> None:
        app, awaited = self.nav.app, self.nav.screens[0].awaited
        unnoticed = awaited and not app.in_front
        if unnoticed and not self._was_awaited:
            app.ui.sound.play("turn")
            app.window.flash()
        self._was_awaited = awaited
        app.attention = "" if app.in_front else app.attention
        news = _("Your turn") if unnoticed else app.attention
        app.window.set_title(f"{news} – Tablée" if news else "Tablée")

    def _report_file_problems(self) -> None:
        app = self.nav.app
        for file in (app.settings_file, app.profile.file, app.phones.file):
            if file.problem:
                app.ui.tell(_("Changes are not being saved. {problem}", problem=file.problem))
                file.problem = ""
