"""The real client in a window that nobody sees, used through posted input events alone."""

import time

import pygame
from twisted.internet import reactor

from tablee_client import language
from tablee_client.navigation import AppNavigator
from tablee_client.screens.table.screen import TableScreen
from tablee_client.shell.app import App
from tablee_client.stage.window import Window
from tablee_client.startup.frame_runner import FrameRunner


def start_reactor():
    """Tests turn the reactor themselves, between frames."""
    if not reactor.running:
        reactor.startRunning(installSignalHandlers=False)


def stop_reactor():
    if reactor.running:
        reactor.stop()
        reactor.iterate(0)


class User:
    def __init__(self, data, name=None, size=(1024, 640), lang=None):
        start_reactor()
        self.window = Window(size)
        # On SDL's dummy driver, so that every sound that is asked for must load.
        pygame.mixer.init()
        self.app = App(reactor, self.window, data, name)
        self.nav = AppNavigator(self.app)
        self.frames = FrameRunner(self.nav)
        self.app.settings.port = 0
        if not self.app.phones.file.path.exists():
            self.app.phones.file.value.port = 0
        # Most tests look at a move before it is sent. Those of the usual, quicker way turn this off.
        self.app.settings.wait_for_done = True
        self.app.language = lang
        self.app.apply_settings()
        self.heard, self.closed = set(), False
        # Other windows, whose frames go on while this one waits.
        self.others = []
        pygame.event.clear()
        self.nav.show_title()
        self.frame()

    @property
    def spots(self):
        return self.app.ui.focus.spots

    @property
    def top(self):
        return self.nav.top

    @property
    def table(self):
        return self.nav.screens[0]

    def live(self, prefix=""):
        return [key for key, spot in self.spots.items() if spot.press and key.startswith(prefix)]

    def frame(self, seconds=0.05):
        reactor.iterate(0)
        language.use(self.app.language or self.app.settings.language or "en")
        self.frames.run(seconds)
        self.heard |= self.app.ui.sound.just_played

    def until(self, condition, seconds=0.25, patience=40):
        deadline = time.monotonic() + patience
        while not (value := condition()):
            assert time.monotonic() < deadline, f"it never happened; {type(self.top).__name__} offers {self.live()}"
            reactor.iterate(0.002)
            for user in (self, *self.others):
                user.frame(seconds)
        return value

    def reach(self, screen):
        self.until(lambda: isinstance(self.top, screen))
        self.frame()
        self.take_in()
        return self.top

    def post(self, kind, **fields):
        pygame.event.post(pygame.Event(kind, **fields))

    def place_of(self, key):
        spot = self.spots[key]
        return tuple(round(each * self.app.ui.canvas.scale) for each in spot.box.center)

    def hover(self, key):
        self.post(pygame.MOUSEMOTION, pos=self.place_of(key), rel=(0, 0), buttons=(0, 0, 0))
        self.frame()

    def take_in(self):
        """A screen that has come by itself takes no press until a person could have seen it."""
        if self.frames._top is not self.top:
            self.frame(0)
        self.app.ui.ignoring_presses = 0

    def click_at(self, place):
        self.take_in()
        self.post(pygame.MOUSEBUTTONDOWN, pos=place, button=1)
        self.post(pygame.MOUSEBUTTONUP, pos=place, button=1)
        self.frame(0.01)

    def click(self, *keys):
        for key in keys:
            self.app.idle = 0
            self.until(lambda key=key: key in self.spots)
            self.click_at(self.place_of(key))

    def drag(self, source, target):
        self.post(pygame.MOUSEBUTTONDOWN, pos=self.place_of(source), button=1)
        self.hover(target)
        self.post(pygame.MOUSEBUTTONUP, pos=self.place_of(target), button=1)
        self.frame()

    def press(self, *keys, mod=0):
        self.take_in()
        for key in keys:
            self.post(pygame.KEYDOWN, key=key, mod=mod, unicode="")
            self.post(pygame.KEYUP, key=key, mod=mod)
            self.frame(0.01)

    def type(self, key, text):
        self.click(key)
        self.press(pygame.K_a, mod=pygame.KMOD_LCTRL)
        self.press(pygame.K_BACKSPACE)
        self.post(pygame.TEXTINPUT, text=text)
        self.frame()

    def start(self, *clicks):
        """From the title screen to a table."""
        self.click("play", *clicks, "start")
        return self.reach(TableScreen)

    def my_turn(self):
        self.until(lambda: self.table.scene.turn)
        self.frame(1)
        return self.table.scene.turn

    def picture(self):
        return pygame.image.tobytes(self.app.ui.canvas.surface, "RGB")

    def close(self):
        """Close the window, and return the processes of the servers that it started."""
        if self.closed:
            return []
        self.closed = True
        # A server that nobody has reached yet would wait some seconds for its first player.
        starting = [link for link in self.app.servers.links.values() if getattr(link.locator, "process", None)]
        self.until(lambda: all(link.open or not link.alive for link in starting))
        for link in starting:
            if not link.server:
                link.locator.process.terminate()
        routes = [link.locator for link in self.app.servers.links.values()]
        for _ in range(3):
            # A host with guests is warned first.
            self.post(pygame.QUIT)
            self.frame()
        assert not self.app.running
        self.app.close()
        self.window.close()
        for _ in range(3):
            reactor.iterate(0)
        return [locator.process for locator in routes if getattr(locator, "process", None)]
