"""The screen that fills the window, and the dialogs that are open over it."""

from tablee_client.shell.app import App
from tablee_client.shell.screen import Screen


class ScreenStack:
    def __init__(self, app: App) -> None:
        self.app = app
        self.screens: list[Screen] = []

    @property
    def top(self) -> Screen:
        return self.screens[-1]

    @property
    def visible(self) -> list[Screen]:
        return self.screens[max((number for number, screen in enumerate(self.screens) if screen.opaque), default=0) :]

    def is_open(self, screen: Screen) -> bool:
        return screen in self.screens

    def go(self, screen: Screen) -> None:
        """Replace all that is shown."""
        app = self.app
        if self.screens:
            app.presenter.cross_fade()
            app.left_a_screen = True
        left, self.screens = self.screens, [screen]
        for each in reversed(left):
            each.closed()
        app.presenter.wake()
        app.idle, app.ui.notice, app.ui.typing = 0.0, "", None
        screen.opened()

    def open(self, overlay: Screen) -> None:
        self.screens.append(overlay)
        self.app.presenter.wake()
        self.app.ui.typing = None
        overlay.opened()

    def close(self, overlay: Screen) -> None:
        if overlay in self.screens[1:]:
            self.screens.remove(overlay)
            self.app.presenter.wake()
            overlay.closed()
