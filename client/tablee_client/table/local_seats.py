"""The seats that are played at this window, and which of them has the screen."""

from collections.abc import Callable, Iterator, Mapping

from tablee.protocol.server_messages import Update
from tablee_client.network.table_feed import TableFeed
from tablee_client.table.seat_state_machine import SeatControl, SeatState, Secrecy


class LocalSeats:
    def __init__(self, feed: TableFeed) -> None:
        # The seat from whose side the table is seen. Only its curtain is ever open.
        self.viewer: int | None = next(iter(feed.info["yours"]), feed.shown_seat)
        # The seats whose choices are made on a phone now.
        self.on_phones: set[int] = set()
        self._feed = feed
        self._controls: dict[int, SeatControl] = {}
        # The seats that have moved here, the latest last.
        self._movers: list[int] = []

    def __iter__(self) -> Iterator[SeatControl]:
        return iter(self._controls.values())

    def get(self, seat: int | None) -> SeatControl | None:
        return None if seat is None else self._controls.get(seat)

    @property
    def holder(self) -> SeatControl | None:
        """The seat whose player has the screen."""
        return self.get(self.viewer)

    @property
    def holder_state(self) -> SeatState:
        return self.holder.state if self.holder else SeatState.WAITING

    @property
    def shared(self) -> bool:
        return self._feed.shared

    @property
    def undoer(self) -> SeatControl | None:
        """The seat whose move Undo would take back: of those here, the last to have moved."""
        busy = (SeatState.SENT, SeatState.UNDO_BEHIND_CURTAIN)
        if any(control.state in busy and not control.on_phone for control in self):
            return None
        if self.holder_state is SeatState.HELD:
            return self.holder
        latest_first = filter(None, map(self.get, [*reversed(self._movers), *self._feed.info["yours"]]))
        return next((control for control in latest_first if control.update["can_undo"] and not control.on_phone), None)

    def receive(self, updates: Mapping[int | None, Update]) -> None:
        for seat in self._feed.info["yours"]:
            if seat in self._controls and seat in updates:
                self._controls[seat].receive(updates[seat])
            elif seat in updates:
                self._controls[seat] = SeatControl(self._feed, seat, updates[seat])

    def follow_table(self, blind: bool) -> None:
        """Forget the seats that were given up, and tell the others how they keep their secrets."""
        yours = self._feed.info["yours"]
        self._controls = {seat: self._controls[seat] for seat in yours if seat in self._controls}
        usual = Secrecy.ALONE if not self.shared else Secrecy.BLIND if blind else Secrecy.CURTAIN
        # Blind entry may show a hand, and a player with a phone has agreed to no such thing.
        own = dict.fromkeys(self._feed.phone_seats(), Secrecy.CURTAIN) | dict.fromkeys(self.on_phones, Secrecy.PHONE)
        for control in self:
            control.keep_secrets_by(own.get(control.seat, usual))

    def note_move(self, seat: int) -> None:
        self._movers = [*(other for other in self._movers if other != seat), seat]

    def give_screen(self, seat: int) -> None:
        if seat != self.viewer:
            self.close_curtain()
            self.viewer = seat

    def close_curtain(self) -> None:
        if self.holder:
            self.holder.curtain_open = False

    def pass_screen(self, chance_to_act_next: Callable[[int], float]) -> None:
        """Its holder keeps the screen while they can act. It then goes round, to the likeliest next actor last."""
        yours = self._feed.info["yours"]
        if yours and self.viewer not in yours:
            self.give_screen(yours[0])
        if self.holder and (self.holder.state is SeatState.WAITING or self.holder.on_phone):
            start = yours.index(self.holder.seat)
            in_order = filter(None, map(self.get, yours[start:] + yours[:start]))
            if to_act := [control.seat for control in in_order if control.update["legal"] and not control.on_phone]:
                self.give_screen(min(to_act, key=chance_to_act_next))

    def undo(self) -> None:
        if control := self.undoer:
            secret = control.last_move_was_secret
            self.give_screen(control.seat)
            # A move from before this window opened may have been secret if a secret step is under way.
            control.undo(any(each.update["secret"] for each in self) if secret is None else secret)
