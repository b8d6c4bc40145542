"""Decides who at this screen may act, and what they may see."""

from collections.abc import Callable, Sequence

from tablee.engine.game import Json
from tablee_client.network.table_feed import TableFeed
from tablee_client.stage.particles import Particles
from tablee_client.table.blind_entry import BlindEntry
from tablee_client.table.entries import Entries
from tablee_client.table.outbox import Outbox
from tablee_client.table.playback import Ahead, Playback, own_copy
from tablee_client.table.scene import Scene, Turn


class Director:
    def __init__(
        self, feed: TableFeed, scene: type[Scene], play_sound: Callable[[str], None], blind: bool = False
    ) -> None:
        """The feed has at least one update in its inbox."""
        self.feed = feed
        first = feed.inbox.popleft()
        # Each seat's update as of the last frame. A press answers what was drawn, whatever has come in since.
        self._seen = feed.settled
        self.scene = scene(own_copy(first["view"]), self._send, Particles())
        self.playback = Playback(self.scene, first, play_sound)
        self.timeline = self.playback.timeline
        # Whether the action that would close a step against bots waits for Done.
        self.holds_back = False
        # The seat whose player holds the screen, and whether the curtain has opened for them.
        self.seat: int | None = next(iter(feed.info["yours"]), feed.stream)
        self._unveiled = False
        self._outbox = Outbox(feed)
        # The ask and the action that wait for Done.
        self._held: tuple[object, str] | None = None
        # For each seat that has acted here, latest last: whether that action was secret.
        self._acted: dict[int, bool] = {}
        self._undoing = False
        self._offered: object = None
        # Whether secrets are keyed in blind, the ask for which the curtain was preferred, and what is being keyed in.
        self.blind = blind
        self._curtained: object = None
        self.entries = Entries(feed, self.scene)
        self._refresh()

    @property
    def update(self) -> Json:
        return self.playback.update

    @property
    def result(self) -> Json | None:
        return self.playback.result

    @property
    def to_act(self) -> list[int]:
        return [] if self.update["result"] else list(self.update["view"]["to_act"])

    @property
    def shared(self) -> bool:
        return len(self.feed.info["yours"]) > 1

    @property
    def curtain(self) -> int | None:
        """The seat that must take the screen before play goes on."""
        own = self._own()
        waits = (
            self.shared
            and own
            and ((own["secret"] and not self._is_blind(own)) or self._undoing)
            and not self._unveiled
        )
        return self.seat if waits and not self.behind else None

    @property
    def behind(self) -> bool:
        """Whether this seat's part of the table has yet to catch up with the server."""
        return self.timeline.blocks(self.seat) or self._outbox.waiting

    @property
    def awaits_done(self) -> bool:
        return self._held is not None and not self._outbox.waiting

    @property
    def undoer(self) -> int | None:
        """The seat whose action Undo would take back: of those here, the last to have acted."""
        in_flight = self._outbox.waiting or any(map(self.entries.is_sealed, self._seen.values()))
        if in_flight or self._undoing or not self.feed.connected:
            return None
        if self._held:
            return self.seat
        seats = [*reversed(self._acted), *self.feed.info["yours"]]
        return next((seat for seat in seats if (own := self._own(seat)) and own["can_undo"]), None)

    def undo(self) -> None:
        seat = self.undoer
        if seat is None:
            return
        self.skip()
        if self._held:
            self._held = None
            self.playback.come_back()
            return
        in_secret = any(update["secret"] for update in self._seen.values())
        self._unveiled &= seat == self.seat
        self.seat = seat
        self._undoing = self.shared and not self._unveiled and self._acted.get(seat, in_secret)
        if not self._undoing:
            self._ask_to_undo()
        self._refresh()

    def cancel_undo(self) -> bool:
        """Leave the curtain that Undo has drawn. True if there was one."""
        was, self._undoing = self._undoing, False
        return was

    def done(self) -> None:
        if self._held and self.awaits_done and (own := self._own()):
            self._outbox.send(own, [self._held[1]])

    def seal_blind(self, seat: int | None = None) -> None:
        """Here and below, the seat is the holder's unless one is given."""
        seat = self.seat if seat is None else seat
        if seat is not None and self.entries.seal(seat):
            self._note_action(seat, secret=True)
            self.scene.close_up &= seat != self.seat
        self._refresh()

    def practise(self, seat: int | None = None) -> None:
        seat = self.seat if seat is None else seat
        if seat is not None:
            self.entries.practise(seat)
        self._refresh()

    def look_closer(self, seat: int | None = None) -> None:
        """Show the table from a seat that is entering blind, or go back to showing every hand."""
        if seat is None or seat == self.seat:
            self.scene.close_up = not self.scene.close_up
        elif not self.behind:
            self.seat, self.scene.close_up = seat, True
        self._refresh()

    def ask_for_curtain(self, seat: int | None = None) -> None:
        if own := self._own(seat):
            self.seat, self._curtained = own["seat"], (own["seat"], own["ask"])
            self._refresh()

    def open_curtain(self) -> None:
        self._unveiled = True
        if self._undoing:
            self._ask_to_undo()
        self._refresh()

    def skip(self) -> None:
        self.playback.skip()
        self._refresh()

    def advance(self, seconds: float) -> None:
        if not self.timeline.busy and not self.feed.inbox:
            self.feed.idle()
        while self.feed.inbox:
            # Everyone watches what concerns the whole table, even if the same player's secret comes next.
            self._unveiled &= not self.playback.receive(self.feed.inbox.popleft())
        self._seen = self.feed.settled
        self.playback.advance(seconds)
        self._refresh()

    def _own(self, seat: int | None = None) -> Json | None:
        """A held seat's update, if it is as new as what is being shown."""
        seat = self.seat if seat is None else seat
        own = self._seen.get(seat) if seat in self.feed.info["yours"] else None
        return own if own and own["step"] == self.update["step"] else None

    def _refresh(self) -> None:
        scene = self.scene
        scene.names = self.feed.info["seats"]
        if own := self._own():
            self._notice(own)
        elif self.seat not in self.feed.info["yours"]:
            self._outbox.clear()
            self._held = None
        if not self.behind and not self._undoing:
            self._hand_over()
            own = self._own()
        scene.seat = self.seat
        if own or not self._unveiled:
            shown = own and (self._unveiled or (self._is_blind(own) and not self.behind and not self._undoing))
            scene.private_view = own["view"] if own and shown else None
        free = not self.behind and not self._held and self.curtain is None and self.feed.connected
        free = free and own is not None and not self.entries.is_sealed(own)
        offered = (self.seat, own["ask"], own["legal"]) if own and own["legal"] and free else None
        if offered != self._offered:
            self._offered = offered
            scene.set_turn(Turn(own["seat"], own["legal"], own["view"]) if own and offered else None)
        scene.entries = self._blind_entries()
        scene.entry = scene.entries.get(scene.turn.seat) if scene.turn else None

    def _is_blind(self, own: Json) -> bool:
        curtained = self._unveiled or self._curtained == (own["seat"], own["ask"])
        return self.shared and self.blind and own["secret"] and not curtained

    def _blind_entries(self) -> dict[int, BlindEntry]:
        hidden = self._unveiled or self._undoing or self.curtain is not None or not self.feed.connected
        seen = self._seen
        seats = [
            seat
            for seat in self.feed.info["yours"]
            if not hidden and seat in (self.seat, *self.entries.pads) and seat in seen and self._is_blind(seen[seat])
        ]
        for seat in seats:
            if (own := self._own(seat)) and own["legal"] and not self.timeline.blocks(seat):
                self.entries.begin(own)
        return self.entries.keep(seats, seen)

    def _notice(self, own: Json) -> None:
        """Catch up with what the server has made of the holder's last choice."""
        self._outbox.notice(own)
        if self._held and own["ask"] != self._held[0]:
            self._held = None
            if self.playback.ahead:
                self.playback.come_back()
        if not own["secret"] and not self._outbox.waiting:
            self._unveiled = False

    def _hand_over(self) -> None:
        """The screen stays with its holder while they can act, so that it moves as little as it can."""
        yours = self.feed.info["yours"]
        if yours and self.seat not in yours:
            self.seat, self._unveiled = yours[0], False
        if self.seat in yours and (held := self._own()) and not held["legal"]:
            start = yours.index(self.seat)
            waiting = [seat for seat in yours[start:] + yours[:start] if (own := self._own(seat)) and own["legal"]]
            if waiting:
                self.seat, self._unveiled = min(waiting, key=self.scene.chance_to_act_next), False

    def _send(self, actions: Sequence[str]) -> None:
        own, turn = self._own(), self.scene.turn
        if not own or not turn:
            return
        self._note_action(turn.seat, own["secret"])
        last = all(self.feed.info["bots"][seat] for seat in own["view"]["to_act"] if seat != turn.seat)
        if self.holds_back and last and (closing := self.scene.preview_last_action(turn, actions[0])):
            self._held = (own["ask"], actions[0])
            self.playback.run_ahead(Ahead(turn.seat, *closing))
        else:
            self._outbox.send(own, actions)
        self._refresh()

    def _note_action(self, seat: int, secret: bool) -> None:
        self._acted.pop(seat, None)
        self._acted[seat] = secret

    def _ask_to_undo(self) -> None:
        self._undoing = False
        if own := self._own():
            self._outbox.undo(own)
