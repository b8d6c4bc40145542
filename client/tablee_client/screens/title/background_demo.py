"""Bots playing behind the title screen, while nobody does anything."""

import secrets
from itertools import cycle

from pygame import FRect

from tablee_client.games import DESCRIPTORS
from tablee_client.stage.ui import Ui
from tablee_client.table.bot_names import bot_name
from tablee_client.table.controller import TableController
from tablee_client.table.demo_feed import DemoFeed

_SECONDS_A_GAME = 75


class BackgroundDemo:
    def __init__(self) -> None:
        self._games = cycle(DESCRIPTORS)
        self._area, self._age = FRect(), 0.0
        self._deal()

    def advance(self, seconds: float) -> bool:
        """True if another game has taken the table."""
        self._age += seconds
        if self._age > _SECONDS_A_GAME or self.controller.result:
            self._deal()
            return True
        if self._area:
            self.controller.advance(seconds)
            self.controller.scene.advance(seconds)
        return False

    def draw(self, ui: Ui, area: FRect) -> None:
        canvas, scene = ui.canvas, self.controller.scene
        if area != self._area:
            self._area = area
            scene.resize(area)
        scene.present(ui)
        self.controller.timeline.draw(canvas)
        scene.particles.draw(canvas)

    def _deal(self) -> None:
        self.game = next(self._games)
        descriptor = DESCRIPTORS[self.game]
        names = [bot_name(seat) for seat in range(descriptor.usual_players)]
        feed = DemoFeed(self.game, names, secrets.randbits(64), descriptor.options(len(names)))
        self.controller = TableController(feed, descriptor.scene, lambda sound: None)
        self._area, self._age = FRect(), 0.0
