"""Plays a feed's updates on a scene, and decides who at this screen may act."""

from collections import deque
from collections.abc import Callable, Hashable, Sequence
from functools import partial
from typing import NamedTuple

import msgspec

from tablee.engine.game import Event, Json, View
from tablee_client.language import _
from tablee_client.stage.particles import Particles
from tablee_client.stage.timeline import Beat, Script, Timeline
from tablee_client.table.feed import Feed
from tablee_client.table.scene import Scene, Turn

_LOG_KEPT = 400


class LogLine(NamedTuple):
    seat: int | None
    text: str


class _Held(NamedTuple):
    """An action that is shown, but not sent until Done."""

    seat: int
    ask: object
    action: str
    events: list[Event]
    view: View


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
        self._rested: Json | None = first
        # Whether the action that would close a step against bots waits for Done.
        self.holds_back = False
        self._held: _Held | None = None
        # Grows each time that the table has gone back.
        self.resets = 0
        # For each seat that has acted here, latest last: whether that action was secret.
        self._acted: dict[int, bool] = {}
        self._undoing = False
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
        waits = self.shared and own and (own["secret"] or self._undoing) and not self._unveiled
        return self._seat if waits and not self.behind else None

    @property
    def behind(self) -> bool:
        """Whether this seat's part of the table has yet to catch up with the server."""
        return self.timeline.blocks(self._seat) or self._answered is not None

    @property
    def result(self) -> Json | None:
        return None if self.timeline.busy else self.update["result"]

    @property
    def awaits_done(self) -> bool:
        return self._held is not None and self._answered is None

    @property
    def undoer(self) -> int | None:
        """The seat whose action Undo would take back: of those here, the last to have acted."""
        if self._answered is not None or self._undoing or not self.feed.connected:
            return None
        if self._held:
            return self._held.seat
        seats = [*reversed(self._acted), *self.feed.info["yours"]]
        return next((seat for seat in seats if (own := self._own(seat)) and own["can_undo"]), None)

    def undo(self) -> None:
        seat = self.undoer
        if seat is None:
            return
        self.skip()
        if self._held:
            self._held = None
            self.timeline.add(self._go_back(self.update["view"]))
            return
        in_secret = any(update.get("secret") for update in self.feed.latest.values())
        self._unveiled &= seat == self._seat
        self._seat = seat
        self._undoing = self.shared and not self._unveiled and self._acted.get(seat, in_secret)
        if not self._undoing:
            self._ask_to_undo()
        self._refresh()

    def done(self) -> None:
        if self._held and self.awaits_done and (own := self._own()):
            self._plan = [self._held.action]
            self._follow_plan(own)

    def open_curtain(self) -> None:
        self._unveiled = True
        if self._undoing:
            self._ask_to_undo()
        self._refresh()

    def cancel_undo(self) -> bool:
        """Leave the curtain that Undo has drawn. True if there was one."""
        was, self._undoing = self._undoing, False
        return was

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
        view, events = update["view"], update["events"]
        if not events and not update.get("reset") and update["step"] == self.update["step"]:
            self.update = update
            return
        before, self.update = self.update, update
        if (held := self._held) and events[:1] and events[0].get("seat") == held.seat:
            self._held = None
            if events[: len(held.events)] == held.events:
                events = events[len(held.events) :]
            else:
                # The timer ran out, and a bot chose otherwise.
                self.timeline.add(self._go_back(before["view"]))
        if update.get("reset"):
            self.timeline.add(self._go_back(view))
        else:
            self._play(events, view)

    def _play(self, events: list[Event], view: View) -> None:
        scene = self.scene
        lanes = {scene.lane(event) for event in events}
        # Everyone watches what concerns the whole table, even if the same player's secret comes next.
        self._unveiled &= None not in lanes
        for event in events:
            self.timeline.add(self._show(event, view), scene.lane(event), event["type"] in scene.GRAND)
        lane = lanes.pop() if len(lanes) == 1 else None
        self.timeline.then(partial(self._rest, view, lane), lane)

    def _rest(self, view: View, lane: Hashable = None) -> None:
        self.scene.rest(_copy(view), lane)
        if lane is None and self._held:
            self.scene.rest(_copy(self._held.view), self._held.seat)

    def _go_back(self, view: View) -> Script:
        self.resets += 1
        self._rest(view)
        self.caption = _("A move is taken back.")
        self.log.append(LogLine(None, self.caption))
        yield Beat(0.12, None, "undo")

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
            self._rest(self.update["view"])
        scene.names = self.feed.info["seats"]
        if own and self._answered is not None and own["ask"] != self._answered:
            self._answered = None
            self._follow_plan(own)
        if own and self._held and own["ask"] != self._held.ask:
            self._held = self._rested = None
        if own and self._unveiled and not own["secret"] and self._answered is None:
            self._unveiled = False
        if not self.behind and not self._undoing:
            self._hand_over()
            own = self._own()
        scene.seat = self._seat
        if own or not self._unveiled:
            scene.unveiled = own["view"] if own and self._unveiled else None
        may_act = own and own["legal"] and not self.behind and self.curtain is None and self.feed.connected
        may_act = may_act and not self._held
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
        own, turn = self._own(), self.scene.turn
        if not own or not turn:
            return
        self._acted.pop(turn.seat, None)
        self._acted[turn.seat] = own["secret"]
        last = all(self.feed.info["bots"][seat] for seat in own["view"]["to_act"] if seat != turn.seat)
        if self.holds_back and last and (closing := self.scene.closing(turn, actions[0])):
            self._play(*closing)
            self._held = _Held(turn.seat, own["ask"], actions[0], *closing)
        else:
            self._plan = list(actions)
            self._follow_plan(own)
        self._refresh()

    def _ask_to_undo(self) -> None:
        self._undoing = False
        if own := self._own():
            self._answered = own["ask"]
            self.feed.undo(own["seat"], own["ask"], self._refused)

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
