"""Shows one stream of updates on a scene, in order."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from functools import partial
from itertools import islice
from typing import NamedTuple

import msgspec

from tablee.engine.json_types import Event, View
from tablee.protocol.server_messages import GameResult, Update
from tablee_client.language import _
from tablee_client.stage.palette import PAPER
from tablee_client.stage.timeline import Animation, Timeline, Tween
from tablee_client.table.scene import Scene

# So many past events are worded in each frame.
_PAST_EVENTS = 25
_STEP_LANE = "step"
# Seconds in which the player can take in the earlier position.
_BEFORE_PLAYING_AGAIN = 0.5


class LogLine(NamedTuple):
    seat: int | None
    text: str
    colour: str = PAPER


class Preview(NamedTuple):
    """An action that is shown before the server has had it."""

    seat: int
    events: Sequence[Event]
    view: View


class Playback:
    def __init__(self, scene: Scene, first: Update, play_sound: Callable[[str], None]) -> None:
        self.scene = scene
        self.timeline = Timeline(play_sound)
        self.log: list[LogLine] = []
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
        # The lines of what happened before the table was opened, as far as they are worded, and the rest.
        self._past: tuple[list[LogLine], Iterator[tuple[int | None, str] | None]] | None = None
        # The turn that the log's last entry sums up.
        self._logged_turn: int | None = None
        scene.play_again = lambda view, events: self.timeline.add(self._play_again(view, events))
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
        if update["step"] == before["step"] and (not events or events == before["events"]):
            # When seats change hands, the latest update can come twice.
            return False
        if update["step"] > before["step"] + 1:
            # The events between were not sent to this viewer, and these do not fit what is shown.
            return self._play([], update["view"])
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

    def add_past(self, first: View, events: Sequence[Event]) -> None:
        """They come before all that the log has."""
        self._past = [], self.scene.past_log(first, events)

    def _word_past(self) -> None:
        if self._past:
            lines, rest = self._past
            worded = list(islice(rest, _PAST_EVENTS))
            lines += [LogLine(*line) for line in worded if line]
            if len(worded) < _PAST_EVENTS:
                self.log[:0], self._past = lines, None
                self._log_turn()

    def advance(self, seconds: float) -> None:
        self.showing = ""
        self._word_past()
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
        yield from self._animate(event, after, line)
        if not self._log_turn() and line:
            self.log.append(LogLine(event.get("seat"), line))

    def _animate(self, event: Event, after: View, line: str | None) -> Animation:
        self.showing = event["type"]
        # A combat's line would tell its end too soon.
        self.caption = "" if event["type"] in self.scene.MAJOR_EVENTS else line or self.caption
        speed = self.scene.speed(event)
        for tween in self.scene.play(event, after):
            yield tween._replace(seconds=tween.seconds / speed)

    def _log_turn(self) -> bool:
        """Write or rewrite the entry of the present turn. False if the scene sums up no turn."""
        summary = self.scene.turn_summary()
        if summary and summary.turn == self._logged_turn:
            self.log.pop()
        if summary:
            self.log.append(LogLine(summary.seat, summary.text))
        self._logged_turn = summary and summary.turn
        return summary is not None

    def _play_again(self, view: View, events: Sequence[Event]) -> Animation:
        scene, present = self.scene, self.scene.view
        scene.playing_again = True
        scene.show_view(copy_view(view), None)
        yield Tween(_BEFORE_PLAYING_AGAIN, None, "undo")
        for event in events:
            yield from self._animate(event, present, scene.log_text(event))
        scene.show_view(present, None)
        scene.playing_again = False

    def _go_back(self, view: View) -> Animation:
        self.resets += 1
        self._sync(view)
        self.caption = _("A move is taken back.")
        if not self._log_turn():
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
