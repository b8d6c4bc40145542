"""Plays a feed's updates on a scene, and decides who at this screen may act."""

from collections import deque
from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

import msgspec

from tablee.engine.game import Event, Json, View
from tablee_client.stage.particles import Particles
from tablee_client.stage.timeline import Script, Timeline
from tablee_client.table.feed import Feed
from tablee_client.table.scene import Scene, Turn

_LOG_KEPT = 400


class LogLine(NamedTuple):
    seat: int | None
    text: str


class Director:
    def __init__(self, feed: Feed, scene: type[Scene], play_sound: Callable[[str], None]) -> None:
        """The feed has at least one update in its inbox."""
        self.feed = feed
        self.timeline = Timeline(play_sound)
        self.particles = Particles()
        self.log: deque[LogLine] = deque(maxlen=_LOG_KEPT)
        # The type of an event that has begun on this frame, and the line of the latest.
        self.showing = self.caption = ""
        self.update = first = feed.inbox.popleft()
        self.scene = scene(_copy(first["view"]), self._send, self.particles)
        # The seat whose player holds the screen, and whether the curtain has opened for them.
        self._seat: int | None = next(iter(feed.info["yours"]), feed.stream)
        self._unveiled = False
        # The ask that has been answered, and the actions still to send after it.
        self._answered: object = None
        self._plan: list[str] = []
        self._offered: object = None
        self._rested = first
        self._refresh()
        self.timeline.add(self.scene.opening())

    @property
    def shared(self) -> bool:
        return len(self.feed.info["yours"]) > 1

    @property
    def seat(self) -> int | None:
        return self._seat

    @property
    def curtain(self) -> int | None:
        """The seat that must take the screen before play goes on."""
        own = self._own()
        waits = self.shared and own and own["legal"] and own["secret"] and not self._unveiled
        return self._seat if waits and not self.behind else None

    @property
    def behind(self) -> bool:
        """Whether this seat's part of the table has yet to catch up with the server."""
        return self.timeline.blocks(self._seat) or self._answered is not None

    @property
    def result(self) -> Json | None:
        return None if self.timeline.busy else self.update["result"]

    def open_curtain(self) -> None:
        self._unveiled = True
        self._refresh()

    def skip(self) -> None:
        self.timeline.skip()
        self.particles.clear()
        self._refresh()

    def advance(self, seconds: float) -> None:
        if not self.timeline.busy and not self.feed.inbox:
            self.feed.idle()
        self.showing = ""
        while self.feed.inbox:
            self._receive(self.feed.inbox.popleft())
        self.timeline.advance(seconds)
        self.particles.advance(seconds)
        self._refresh()

    def _receive(self, update: Json) -> None:
        scene, view, events = self.scene, update["view"], update["events"]
        if not events and not update.get("reset") and update["step"] == self.update["step"]:
            self.update = update
            return
        self.update = update
        lanes = {scene.lane(event) for event in events}
        # Everyone watches what concerns the whole table, even if the same player's secret comes next.
        self._unveiled &= None not in lanes
        for event in events:
            self.timeline.add(self._show(event, view), scene.lane(event), event["type"] in scene.GRAND)
        lane = lanes.pop() if len(lanes) == 1 else None
        self.timeline.then(partial(scene.rest, _copy(view), lane), lane)

    def _show(self, event: Event, after: View) -> Script:
        line = self.scene.narrate(event)
        self.showing = event["type"]
        # A combat's line would tell its end too soon.
        self.caption = "" if event["type"] in self.scene.GRAND else line or self.caption
        yield from self.scene.animate(event, after)
        if line:
            self.log.append(LogLine(event.get("seat"), line))

    def _own(self, seat: int | None = None) -> Json | None:
        """A held seat's update, if it is as new as what is being shown."""
        seat = self._seat if seat is None else seat
        own = self.feed.latest.get(seat) if seat in self.feed.info["yours"] else None
        return own if own and own["step"] == self.update["step"] and not self.feed.inbox else None

    def _refresh(self) -> None:
        scene, own = self.scene, self._own()
        if not self.timeline.busy and self._rested is not self.update:
            self._rested = self.update
            scene.rest(_copy(self.update["view"]), None)
        scene.names = self.feed.info["seats"]
        if own and self._answered is not None and own["ask"] != self._answered:
            self._answered = None
            self._follow_plan(own)
        if own and self._unveiled and not own["secret"]:
            self._unveiled = False
        if not self.behind:
            self._hand_over()
            own = self._own()
        scene.seat = self._seat
        if own or not self._unveiled:
            scene.unveiled = own["view"] if own and self._unveiled else None
        may_act = own and own["legal"] and not self.behind and self.curtain is None and self.feed.connected
        offered = (self._seat, own["ask"], own["legal"]) if own and may_act else None
        if offered != self._offered:
            self._offered = offered
            scene.offer(Turn(own["seat"], own["legal"], own["view"]) if own and offered else None)

    def _hand_over(self) -> None:
        """The screen stays with its holder while they can act, so that it moves as little as it can."""
        yours = self.feed.info["yours"]
        if yours and self._seat not in yours:
            self._seat, self._unveiled = yours[0], False
        if self._seat in yours and (held := self._own()) and not held["legal"]:
            start = yours.index(self._seat)
            for seat in yours[start:] + yours[:start]:
                if (own := self._own(seat)) and own["legal"]:
                    self._seat, self._unveiled = seat, False
                    return

    def _send(self, actions: Sequence[str]) -> None:
        if (own := self._own()) and self.scene.turn:
            self._plan = list(actions)
            self._follow_plan(own)
            self._refresh()

    def _follow_plan(self, own: Json) -> None:
        if self._plan and self._plan[0] in own["legal"]:
            self._answered = own["ask"]
            self.feed.act(own["seat"], own["ask"], self._plan.pop(0), self._refused)
        else:
            self._plan = []

    def _refused(self) -> None:
        self._answered, self._plan = None, []


def _copy(view: View) -> View:
    """Scripts change the view that is shown, and the feed's must stay as the server sent it."""
    return msgspec.json.decode(msgspec.json.encode(view), type=View)
