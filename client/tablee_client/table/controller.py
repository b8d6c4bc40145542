"""Connects a table's feed, the seats played here, and the game's scene."""

from collections.abc import Callable, Sequence

from tablee.protocol.server_messages import GameResult, Update
from tablee_client.network.table_feed import TableFeed
from tablee_client.stage.particles import Particles
from tablee_client.table.blind_entries import BlindEntries
from tablee_client.table.local_seats import LocalSeats
from tablee_client.table.playback import Playback, Preview, copy_view
from tablee_client.table.scene import Scene, Turn
from tablee_client.table.seat_state_machine import SeatControl, SeatState

_CURTAINED = (SeatState.BEHIND_CURTAIN, SeatState.UNDO_BEHIND_CURTAIN)


class TableController:
    def __init__(
        self, feed: TableFeed, scene: type[Scene], play_sound: Callable[[str], None], blind: bool = False
    ) -> None:
        """The feed has at least one step in its inbox."""
        self.feed = feed
        first = feed.inbox.popleft()
        self.seats = LocalSeats(feed)
        self.seats.on_phones = feed.phone_seats()
        self.seats.receive(first.by_seat)
        shown = first.by_seat.get(feed.shown_seat) or first.shown[-1]
        self.scene = scene(copy_view(shown["view"]), self._send, Particles())
        self.playback = Playback(self.scene, shown, play_sound)
        self.timeline = self.playback.timeline
        self.entries = BlindEntries(self.scene)
        # Two settings: whether secrets are keyed in blind, and whether what cannot be undone is confirmed first.
        self.blind = blind
        self.waits_for_done = False
        self.plays_forced_moves = False
        # The seat for which the latest move was made, since it had no other.
        self.forced: int | None = None
        # Tells the scene's turn from the next, so that a rival's move does not clear a selection.
        self._turn_key: object = None
        self._update_scene()
        if shown["step"]:
            feed.fetch_history(shown["step"], self.playback.add_past)

    @property
    def update(self) -> Update:
        return self.playback.update

    @property
    def result(self) -> GameResult | None:
        return self.playback.result

    @property
    def to_act(self) -> list[int]:
        return [] if self.update["result"] else list(self.update["view"]["to_act"])

    @property
    def seat(self) -> int | None:
        return self.seats.viewer

    @property
    def shared(self) -> bool:
        return self.seats.shared

    @property
    def behind(self) -> bool:
        """Whether the holder's part of the table has yet to catch up with the server."""
        return self.timeline.blocks(self.seat) or self.seats.holder_state is SeatState.SENT

    @property
    def curtain(self) -> int | None:
        """The seat that must take the screen before play goes on."""
        return self.seat if self.seats.holder_state in _CURTAINED and not self.behind else None

    @property
    def awaits_done(self) -> bool:
        return self.seats.holder_state is SeatState.HELD

    @property
    def undoer(self) -> int | None:
        control = self.seats.undoer
        return control.seat if control and self.feed.connected else None

    def advance(self, seconds: float) -> None:
        if not self.timeline.busy and not self.feed.inbox:
            self.feed.idle()
        self.take_updates()
        self.playback.advance(seconds)
        self._play_forced_moves()
        self._update_scene()

    def _play_forced_moves(self) -> None:
        if self.forced is not None and not self.timeline.busy and not any(each.pending for each in self.seats):
            self.forced = None
        for control in self.seats if self.plays_forced_moves and self.feed.connected else ():
            if control.may_be_forced and not self.timeline.blocks(control.seat):
                update = control.update
                if action := self.scene.forced_action(update["view"], control.seat, update["legal"]):
                    self.forced = control.seat
                    control.send_forced(action)

    def take_updates(self) -> None:
        while self.feed.inbox:
            step = self.feed.inbox.popleft()
            for update in step.shown:
                # Everyone watches what concerns the whole table, even if the same player's secret comes next.
                if self.playback.receive(update):
                    self.seats.close_curtain()
            self.seats.receive(step.by_seat)

    def skip(self) -> None:
        self.playback.skip()
        self._update_scene()

    def undo(self) -> None:
        if self.undoer is not None:
            self.playback.skip()
            self.seats.undo()
            self._update_scene()

    def cancel_undo(self) -> bool:
        """Leave the curtain that Undo has drawn. True if there was one."""
        return any(control.cancel_undo() for control in self.seats)

    def done(self) -> None:
        if self.seats.holder:
            self.seats.holder.done()

    def open_curtain(self) -> None:
        if self.seats.holder:
            self.seats.holder.open_curtain()
        self._update_scene()

    def request_curtain(self, seat: int | None = None) -> None:
        """Here and below, the seat is the holder's unless one is given."""
        if control := self._control(seat):
            self.seats.give_screen(control.seat)
            control.request_curtain()
        self._update_scene()

    def seal_blind(self, seat: int | None = None) -> None:
        if (control := self._control(seat)) and (action := self.entries.seal(control.seat)):
            self.seats.note_move(control.seat)
            control.send([action])
            self.scene.close_up &= control.seat != self.seat
        self._update_scene()

    def practise(self, seat: int | None = None) -> None:
        if control := self._control(seat):
            self.entries.practise(control.seat)
        self._update_scene()

    def toggle_close_up(self, seat: int | None = None) -> None:
        """Show the table from a seat that is entering blind, or go back to showing every hand."""
        if seat is None or seat == self.seat:
            self.scene.close_up = not self.scene.close_up
        elif not self.timeline.blocks(self.seat):
            self.seats.give_screen(seat)
            self.scene.close_up = True
        self._update_scene()

    def _control(self, seat: int | None) -> SeatControl | None:
        return self.seats.holder if seat is None else self.seats.get(seat)

    def _send(self, actions: Sequence[str]) -> None:
        holder, turn = self.seats.holder, self.scene.turn
        if not holder or not turn:
            return
        self.seats.note_move(holder.seat)
        others = [seat for seat in holder.update["view"]["to_act"] if seat != holder.seat]
        may_hold = self.waits_for_done and all(self.feed.info["bots"][seat] for seat in others)
        if may_hold and (preview := self.scene.preview_last_action(turn, actions[0])):
            holder.hold(actions[0])
            self.playback.show_preview(Preview(holder.seat, *preview))
        else:
            holder.send(actions)
        self._update_scene()

    def _update_scene(self) -> None:
        """Show the scene what the seats' states allow."""
        scene, seats = self.scene, self.seats
        seats.follow_table(self.blind)
        if self.playback.preview and not any(control.pending for control in seats):
            self.playback.cancel_preview()
        if not self.behind:
            seats.pass_screen(scene.chance_to_act_next)
        scene.names, scene.seat = self.feed.names, self.seat
        holder = seats.holder
        scene.confirms, scene.awaits_done = self.waits_for_done, self.awaits_done
        scene.played_here = holder is not None and not holder.on_phone
        scene.all_on_phones = holder is not None and all(control.on_phone for control in seats)
        scene.private_view = holder.update["view"] if holder and self._shows_secrets_of(holder) else None
        self._update_turn()
        scene.entries = self.entries.update(seats, self._blind_seats(), self.timeline.blocks)
        scene.entry = scene.entries.get(scene.turn.seat) if scene.turn else None

    def _shows_secrets_of(self, holder: SeatControl) -> bool:
        """Blind entry is for tables that play with open hands."""
        in_blind_entry = holder.enters_blind and holder.state not in _CURTAINED
        return holder.curtain_open or (in_blind_entry and not self.timeline.blocks(holder.seat))

    def _update_turn(self) -> None:
        holder, turn, key = self.seats.holder, None, None
        choosing = self.seats.holder_state in (SeatState.CHOOSING, SeatState.CHOOSING_BLIND)
        if holder and choosing and not self.behind and self.feed.connected:
            turn = Turn(holder.seat, holder.update["legal"], holder.update["view"])
            key = holder.seat, holder.update["ask"], turn.legal
        if key != self._turn_key:
            self._turn_key = key
            self.scene.set_turn(turn)

    def _blind_seats(self) -> list[int]:
        """The seats that may key in a choice now: the holder, and those with a pad of their own."""
        holder = self.seats.holder
        if not holder or holder.curtain_open or holder.state in _CURTAINED or not self.feed.connected:
            return []
        with_a_device = (holder.seat, *self.entries.pads)
        return [
            each.seat for each in self.seats if each.state is SeatState.CHOOSING_BLIND and each.seat in with_a_device
        ]
