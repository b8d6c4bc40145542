"""The secret choices that are being keyed in at one screen: the holder's, and one for each seat with its own pad."""

from tablee.engine.game import Json
from tablee_client.network.table_feed import TableFeed
from tablee_client.table.blind_entry import BlindEntry
from tablee_client.table.scene import Scene, Turn


class Entries:
    def __init__(self, feed: TableFeed, scene: Scene) -> None:
        self._feed = feed
        self._scene = scene
        # The number of each seat's own pad.
        self.pads: dict[int, int] = {}
        self._open: dict[int, tuple[object, BlindEntry]] = {}
        # The ask of each choice that is on its way to the server.
        self._sealed: dict[int, object] = {}
        # Each pad practises once, and so does the keyboard, under None.
        self._practised: set[int | None] = set()

    def keep(self, seats: list[int], updates: dict[int | None, Json]) -> dict[int, BlindEntry]:
        """The entries of these seats. One outlives other seats' moves, and ends when its own ask does."""
        for seat, (ask, entry) in list(self._open.items()):
            own = updates.get(seat)
            if own and own["ask"] == ask and own["legal"]:
                entry.pad = self.pads.get(seat)
            else:
                del self._open[seat]
        return {seat: self._open[seat][1] for seat in seats if seat in self._open}

    def begin(self, own: Json) -> None:
        seat = own["seat"]
        if self._open.get(seat, (None,))[0] == own["ask"] or self.is_sealed(own):
            return
        if form := self._scene.blind_form(Turn(seat, own["legal"], own["view"])):
            self._open[seat] = own["ask"], BlindEntry(form, practice=self.pads.get(seat) not in self._practised)

    def is_sealed(self, own: Json) -> bool:
        return own["seat"] in self._sealed and self._sealed[own["seat"]] == own["ask"]

    def practise(self, seat: int) -> None:
        """Start a practice, or end the one under way."""
        if seat in self._open:
            entry, device = self._open.pop(seat)[1], self.pads.get(seat)
            self._practised = self._practised | {device} if entry.practice else self._practised - {device}

    def seal(self, seat: int) -> bool:
        """True if a choice has been sent."""
        if seat not in self._open or not (action := self._open[seat][1].action()):
            return False
        if self._open[seat][1].practice:
            self.practise(seat)
            return False
        self._sealed[seat] = ask = self._open.pop(seat)[0]
        self._feed.act(seat, ask, action, lambda: self._refused(seat))
        return True

    def _refused(self, seat: int) -> None:
        self._sealed.pop(seat, None)
