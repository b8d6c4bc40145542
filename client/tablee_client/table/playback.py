"""Shows one stream of updates on a scene, in order."""

from collections import deque
from collections.abc import Callable, Hashable
from functools import partial
from typing import NamedTuple

import msgspec

from tablee.engine.game import Json
from tablee.engine.json_types import Event, View
from tablee_client.language import _
from tablee_client.stage.timeline import Animation, Timeline, Tween
from tablee_client.table.scene import Scene

_LOG_KEPT = 400
_STEP_LANE = "step"


class LogLine(NamedTuple):
    seat: int | None
    text: str


class Ahead(NamedTuple):
    """An action that is shown before the server has had it."""

    seat: int
    events: list[Event]
    view: View


class Playback:
    def __init__(self, scene: Scene, first: Json, play_sound: Callable[[str], None]) -> None:
        self.scene = scene
        self.timeline = Timeline(play_sound)
        self.log: deque[LogLine] = deque(maxlen=_LOG_KEPT)
        # The latest update, whether or not it has been shown yet.
        self.update = first
        # The type of an event that has begun on this frame, and the line of the latest.
        self.showing = self.caption = ""
        # Grows each time that the table has gone back.
        self.resets = 0
        self.ahead: Ahead | None = None
        # The step that the animations have reached.
        self.step: int = first["step"]
        self._rested = first
        # The view that the whole table shows, untouched by any script.
        self._resting: View | None = None
        self.timeline.add(scene.first_deal())

    @property
    def result(self) -> Json | None:
        return None if self.timeline.busy else self.update["result"]

    def receive(self, update: Json) -> bool:
        """True if it concerns the whole table."""
        concerns_all = self._queue(update)
        self.timeline.then(partial(setattr, self, "step", update["step"]), _STEP_LANE)
        return concerns_all

    def _queue(self, update: Json) -> bool:
        before, self.update, events = self.update, update, update["events"]
        if update.get("reset"):
            self.timeline.add(self._go_back(update["view"]))
            return False
        if update["seat"] != before["seat"]:
            # A seat was given up or taken. The events are another viewer's, and do not fit what is shown.
            return self._play([], update["view"])
        if not events and update["step"] == before["step"]:
            return False
        if (ahead := self.ahead) and events[:1] and events[0].get("seat") == ahead.seat:
            self.ahead = None
            if events[: len(ahead.events)] == ahead.events:
                events = events[len(ahead.events) :]
            else:
                # The timer ran out, and a bot chose otherwise.
                self.timeline.add(self._go_back(before["view"]))
        return self._play(events, update["view"])

    def run_ahead(self, ahead: Ahead) -> None:
        self._play(ahead.events, ahead.view)
        self.ahead = ahead

    def come_back(self) -> None:
        """Take back what was shown ahead of the server."""
        self.ahead = None
        self.timeline.add(self._go_back(self.update["view"]))

    def advance(self, seconds: float) -> None:
        self.showing = ""
        self.timeline.advance(seconds)
        self.scene.particles.advance(seconds)
        self._rest_when_idle()

    def skip(self) -> None:
        self.timeline.skip()
        self.scene.particles.clear()
        self._rest_when_idle()

    def _play(self, events: list[Event], view: View) -> bool:
        scene = self.scene
        lanes = {scene.lane(event) for event in events}
        for event in events:
            self.timeline.add(self._show(event, view), scene.lane(event), event["type"] in scene.MAJOR_EVENTS)
        lane = next(iter(lanes)) if len(lanes) == 1 else None
        self.timeline.then(partial(self._rest, view, lane), lane)
        return None in lanes

    def _show(self, event: Event, after: View) -> Animation:
        self._resting, line = None, self.scene.log_text(event)
        self.showing = event["type"]
        # A combat's line would tell its end too soon.
        self.caption = "" if event["type"] in self.scene.MAJOR_EVENTS else line or self.caption
        yield from self.scene.play(event, after)
        if line:
            self.log.append(LogLine(event.get("seat"), line))

    def _go_back(self, view: View) -> Animation:
        self.resets += 1
        self._rest(view)
        self.caption = _("A move is taken back.")
        self.log.append(LogLine(None, self.caption))
        yield Tween(0.12, None, "undo")

    def _rest_when_idle(self) -> None:
        if not self.timeline.busy and self._rested is not self.update:
            self._rested = self.update
            if self._resting is not self.update["view"]:
                self._rest(self.update["view"])

    def _rest(self, view: View, lane: Hashable = None) -> None:
        self._resting = view if lane is None else None
        self.scene.show_view(own_copy(view), lane)
        if lane is None and self.ahead:
            self.scene.show_view(own_copy(self.ahead.view), self.ahead.seat)


def own_copy(view: View) -> View:
    """Scripts change the view that is shown, and the feed's must stay as the server sent it."""
    copy: View = msgspec.json.decode(msgspec.json.encode(view))
    return copy
