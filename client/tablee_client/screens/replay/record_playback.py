"""Plays a record: where it stands, and from which seat it is seen."""

from collections.abc import Callable

from pygame import FRect

from tablee.engine.json_types import View
from tablee_client.screens.replay.feed import ReplayFeed
from tablee_client.storage.seekable_record import SeekableRecord
from tablee_client.table.controller import TableController
from tablee_client.table.scene import ReplaySecrets, Scene, Turn

# A seek goes through this many moves unseen, so that the log tells how the position came about.
_LEAD_IN = 8
_PAUSE_SECONDS = 0.35


class RecordPlayback:
    def __init__(
        self,
        seekable: SeekableRecord,
        scene: type[Scene],
        area: FRect,
        play_sound: Callable[[str], None],
        seat: int | None,
        step: int = 0,
    ) -> None:
        self.seekable = seekable
        # None shows everything.
        self.seat = seat
        self.playing = False
        self._scene = scene
        self._area = area
        self._play_sound = play_sound
        self._paused_for = 0.0
        self._views: tuple[int, list[View]] = (-1, [])
        self.seek(step)

    @property
    def step(self) -> int:
        return self.feed.step

    @property
    def at_end(self) -> bool:
        return self.step == self.seekable.last

    @property
    def shown_step(self) -> int:
        """The moves whose animations are over."""
        return self.controller.playback.step

    def views(self) -> list[View]:
        """What each seat knows of the position that is shown."""
        if self._views[0] != self.shown_step:
            state = self.seekable.state_at(self.shown_step)
            self._views = (self.shown_step, [state.view(seat) for seat in range(len(self.seekable.record.players))])
        return self._views[1]

    def secrets(self) -> ReplaySecrets:
        record, step = self.seekable.record, self.shown_step
        return ReplaySecrets(self.views, record.setup, record.actions[step] if step < self.seekable.last else None)

    def lay_out(self, area: FRect) -> None:
        if area != self._area:
            self._area, self.areas = area, self.controller.scene.resize(area)

    def seek(self, step: int) -> None:
        """A new scene, so that nothing is left over from another moment or seat."""
        step = max(0, min(step, self.seekable.last))
        self.feed = ReplayFeed(self.seekable, max(0, step - _LEAD_IN), self.seat)
        self.controller = TableController(self.feed, self._scene, self._play_sound)
        self.areas = self.controller.scene.resize(self._area)
        while self.step < step:
            self.feed.step_on()
        self.controller.take_updates()
        self.controller.skip()
        self._paused_for = 0.0

    def show(self, seat: int | None) -> None:
        self.seat = seat
        self.seek(self.step)

    def show_decision(self) -> Turn:
        """Show the table as it was for the seat that is to decide, which is the one shown if it can be."""
        state, self.playing = self.seekable.state_at(self.step), False
        to_act, actions = state.to_act(), self.seekable.record.actions
        mover = to_act[0] if self.at_end else actions[self.step][0]
        seat = self.seat if self.seat is not None and self.seat in to_act else mover
        self.show(seat)
        turn = Turn(seat, state.legal(seat), state.view(seat))
        self.controller.scene.set_turn(turn)
        self.areas = self.controller.scene.resize(self._area)
        return turn

    def toggle(self) -> None:
        if self.at_end and not self.playing:
            self.seek(0)
        self.playing = not self.playing

    def step_on(self) -> None:
        self.playing = False
        self.controller.skip()
        if not self.at_end:
            self._play_next()
            self.controller.advance(0)

    def step_back(self) -> None:
        self.playing = False
        self.seek(self.step - 1)

    def advance(self, seconds: float) -> bool:
        """True when play has just run to the end."""
        self.controller.advance(seconds)
        self._paused_for = 0.0 if self.controller.timeline.busy else self._paused_for + seconds
        if not self.playing or self._paused_for < _PAUSE_SECONDS:
            return False
        if self.at_end:
            self.playing = False
            return True
        self._paused_for = 0.0
        self._play_next()
        return False

    def _play_next(self) -> None:
        if self.controller.scene.turn:
            self.controller.scene.set_turn(None)
        self.feed.step_on()
