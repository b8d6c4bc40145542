"""The base of a screen that shows a record on its table."""

import logging
from abc import abstractmethod
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from pygame import FRect

from tablee import Record
from tablee_client.components.dialogs import Message
from tablee_client.components.table_frame import top_bar
from tablee_client.games import DESCRIPTORS
from tablee_client.language import _
from tablee_client.screens.replay.record_playback import RecordPlayback
from tablee_client.shell.screen import Navigator, Screen
from tablee_client.stage import key_labels, seat_colours
from tablee_client.stage.focus import Spot
from tablee_client.stage.palette import NIGHT
from tablee_client.stage.ui import Ui
from tablee_client.storage.profile import Profile
from tablee_client.storage.seekable_record import SeekableRecord

log = logging.getLogger(__name__)


def colours_of(profile: Profile, record: Record) -> list[int]:
    """People who play at this machine have the colours that they have at a table."""
    wishes = [(seat, profile.colour_of(name)) for seat, name in enumerate(record.players)]
    wishes += [(seat, 0) for seat, name in enumerate(record.players) if name == profile.name]
    return seat_colours.by_wish(len(record.players), wishes)


class RecordScreen(Screen):
    """It opens over another screen, and Back returns there."""

    opaque = True
    player: RecordPlayback

    def __init__(self, nav: Navigator, seekable: SeekableRecord) -> None:
        super().__init__(nav)
        self.seekable = seekable
        self.music = seekable.record.game
        self._layout_moving = False
        self._scene_keys: set[str] = set()

    @property
    def busy(self) -> bool:
        controller = self.player.controller
        return self.player.playing or self._layout_moving or controller.timeline.busy or controller.scene.particles.busy

    @property
    def colours(self) -> list[int]:
        return colours_of(self.app.profile, self.seekable.record)

    def playback(self, seekable: SeekableRecord, seat: int | None, step: int) -> RecordPlayback:
        scene = DESCRIPTORS[seekable.record.game].scene
        return RecordPlayback(seekable, scene, self.area(), self.app.ui.sound.play, seat, step)

    def pressed(self, spot: Spot) -> None:
        # The table's own reasons for refusing speak to a player.
        if spot.press or spot.key not in self._scene_keys:
            with self.guarded():
                super().pressed(spot)

    def update(self, seconds: float) -> None:
        with self.guarded():
            self.player.lay_out(self.area())
            self.advance(seconds)
            self._layout_moving = self.player.controller.scene.advance(
                1 if self.app.settings.reduced_motion else seconds
            )

    @abstractmethod
    def advance(self, seconds: float) -> None: ...

    def draw(self, ui: Ui) -> None:
        canvas, controller = ui.canvas, self.player.controller
        with self.guarded():
            # A decision is shown as its player saw it, but cannot be made.
            with ui.guarded(lambda spot: replace(spot, press=None, grab=None) if controller.scene.turn else spot):
                controller.scene.present(ui)
            self._scene_keys = ui.declared()
            controller.timeline.draw(canvas)
            controller.scene.particles.draw(canvas)
            self.draw_over_table(ui)
            canvas.panel((-4, -8, canvas.box.w + 8, top_bar.HEIGHT + 8), NIGHT, 1)
            ui.button("back", (8, 5, 46, 42), "", self.leave, "back", tip=_("Back"), key_label=key_labels.BACK)
            self.draw_bar(ui)

    @abstractmethod
    def draw_over_table(self, ui: Ui) -> None: ...

    @abstractmethod
    def draw_bar(self, ui: Ui) -> None: ...

    def area(self) -> FRect:
        whole = self.app.ui.canvas.box
        return FRect(0, top_bar.HEIGHT, whole.w, whole.h - top_bar.HEIGHT)

    def leave(self) -> None:
        self.app.presenter.cross_fade()
        self.nav.close(self)

    @contextmanager
    def guarded(self) -> Iterator[None]:
        """A record brings its own cards and map, which the rules may accept and a scene may not foresee."""
        canvas = self.app.ui.canvas
        with canvas.clipped(canvas.box.inflate(4, 4)), canvas.in_motion(False):
            try:
                yield
            except Exception:
                log.debug("a record cannot be drawn", exc_info=True)
                step = self.player.step if hasattr(self, "player") else 0
                words = _("This record is legal, but Tablée cannot draw its cards or its map at move {n}.", n=step)
                self.nav.close(self)
                self.nav.open(Message(self.nav, words))
