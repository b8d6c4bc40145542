"""The secret choices that are being keyed in at one screen: the holder's, and one for each seat with its own pad."""

from collections.abc import Callable, Iterable

from tablee_client.table.blind_entry import BlindEntry
from tablee_client.table.scene import Scene, Turn
from tablee_client.table.seat_state_machine import SeatControl


class BlindEntries:
    def __init__(self, scene: Scene) -> None:
        self._scene = scene
        # The number of each seat's own pad.
        self.pads: dict[int, int] = {}
        # By seat, with the ask that each answers.
        self._open: dict[int, tuple[int | None, BlindEntry]] = {}
        # Each pad practises once, and so does the keyboard, under None.
        self._practised: set[int | None] = set()

    def update(
        self, controls: Iterable[SeatControl], entering: list[int], is_animating: Callable[[int], bool]
    ) -> dict[int, BlindEntry]:
        """The entries of the seats that are `entering`. One outlives other seats' moves, and ends with its ask."""
        before, self._open = self._open, {}
        for control in controls:
            seat, update = control.seat, control.update
            if seat in before and before[seat][0] == update["ask"] and update["legal"]:
                self._open[seat] = before[seat]
            elif seat in entering and not is_animating(seat):
                self._begin(control)
        for seat, (_ask, entry) in self._open.items():
            entry.pad = self.pads.get(seat)
        return {seat: self._open[seat][1] for seat in entering if seat in self._open}

    def practise(self, seat: int) -> None:
        """Start a practice, or end the one under way."""
        if seat in self._open:
            entry, device = self._open.pop(seat)[1], self.pads.get(seat)
            self._practised = self._practised | {device} if entry.practice else self._practised - {device}

    def seal(self, seat: int) -> str | None:
        """The action to send, if the entry is complete and not a practice."""
        if seat not in self._open or not (action := self._open[seat][1].action()):
            return None
        if self._open[seat][1].practice:
            self.practise(seat)
            return None
        del self._open[seat]
        return action

    def _begin(self, control: SeatControl) -> None:
        seat, update = control.seat, control.update
        if form := self._scene.blind_form(Turn(seat, update["legal"], update["view"])):
            self._open[seat] = update["ask"], BlindEntry(form, practice=self.pads.get(seat) not in self._practised)
