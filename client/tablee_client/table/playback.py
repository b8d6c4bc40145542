"""Shows one stream of updates on a scene, in order."""

from collections import deque
from collections.abc import Callable, Hashable, Sequence
from functools import partial
from typing import NamedTuple

import msgspec

from tablee.engine.json_types import Event, View
from tablee.protocol.server_messages import GameResult, Update
from tablee_client.language import _
from tablee_client.stage.timeline import Animation, Timeline, Tween
from tablee_client.table.scene import Scene

_LOG_KEPT = 400
_STEP_LANE = "step"


class LogLine(NamedTuple):
    seat: int | None
    text: str


class Preview(NamedTuple):
    """An action that is shown before the server has had it."""

    seat: int
    events: Sequence[Event]
    view: View


class Playback:
    def __init__(self, scene: Scene, first: Update, play_sound: Callable[[str], None]) -> None:
        self.scene = scene
        self.timeline = Timeline(play_sound)
        self.log: deque[LogLine] = deque(maxlen=_LOG_KEPT)
        # The latest update, whether or not it has been shown yet.
        self.update = first
        # The type of an event that has begun on this frame, and the line of the latest.
        self.showing = self.caption = ""
        # Grows each time that the table has gone back.
        self.resets = 0
        self.preview: Preview | None = None
        # The step that the animations have reached.
        self.step = first["step"]
        # Whether the scene has been given the whole of the latest view.
        self._in_sync = True
        self.timeline.add(scene.first_deal())

    @property
    def result(self) -> GameResult | None:
        return None if self.timeline.busy else self.update["result"]

    def receive(self, update: Update) -> bool:
        """True if it concerns the whole table."""
        self._in_sync = False
        concerns_all = self._queue(update)
        self.timeline.then(partial(setattr, self, "step", update["step"]), _STEP_LANE)
        return concerns_all

    def _queue(self, update: Update) -> bool:
        before, self.update, events = self.update, update, update["events"]
        if update.get("reset"):
            self.timeline.add(self._go_back(update["view"]))
            return False
        if update["seat"] != before["seat"]:
            # A seat was given up or taken. The events are another viewer's, and do not fit what is shown.
            return self._play([], update["view"])
        if not events and update["step"] == before["step"]:
            return False
        if (preview := self.preview) and events[:1] and events[0].get("seat") == preview.seat:
            self.preview = None
            if list(events[: len(preview.events)]) == list(preview.events):
                events = events[len(preview.events) :]
            else:
                # The timer ran out, and a bot chose otherwise.
                self.timeline.add(self._go_back(before["view"]))
        return self._play(events, update["view"])

    def show_preview(self, preview: Preview) -> None:
        self._play(preview.events, preview.view)
        self.preview = preview

    def cancel_preview(self) -> None:
        """Take back the move that the server has not had."""
        self.preview = None
        self.timeline.add(self._go_back(self.update["view"]))

    def advance(self, seconds: float) -> None:
        self.showing = ""
        self.timeline.advance(seconds)
        self.scene.particles.advance(seconds)
        self._sync_when_idle()

    def skip(self) -> None:
        self.timeline.skip()
        self.scene.particles.clear()
        self._sync_when_idle()

    def _play(self, events: Sequence[Event], view: View) -> bool:
        scene = self.scene
        lanes = {scene.lane(event) for event in events}
        for event in events:
            self.timeline.add(self._show(event, view), scene.lane(event), event["type"] in scene.MAJOR_EVENTS)
        lane = next(iter(lanes)) if len(lanes) == 1 else None
        self.timeline.then(partial(self._sync, view, lane), lane)
        return None in lanes

    def _show(self, event: Event, after: View) -> Animation:
        line = self.scene.log_text(event)
        self.showing = event["type"]
        # A combat's line would tell its end too soon.
        self.caption = "" if event["type"] in self.scene.MAJOR_EVENTS else line or self.caption
        yield from self.scene.play(event, after)
        if line:
            self.log.append(LogLine(event.get("seat"), line))

    def _go_back(self, view: View) -> Animation:
        self.resets += 1
        self._sync(view)
        self.caption = _("A move is taken back.")
        self.log.append(LogLine(None, self.caption))
        yield Tween(0.12, None, "undo")

    def _sync_when_idle(self) -> None:
        if not self.timeline.busy and not self._in_sync:
            self._sync(self.update["view"])

    def _sync(self, view: View, lane: Hashable = None) -> None:
        """Give the scene the fields that no event tells."""
        self._in_sync = lane is None and view is self.update["view"]
        self.scene.show_view(copy_view(view), lane)
        if lane is None and self.preview:
            self.scene.show_view(copy_view(self.preview.view), self.preview.seat)


def copy_view(view: View) -> View:
    """Events are applied to the view that is shown, and the feed's must stay as the server sent it."""
    copy: View = msgspec.json.decode(msgspec.json.encode(view))
    return copy
