"""What can be pointed at, and which of it the mouse or the keys are on."""

from collections.abc import Callable
from dataclasses import dataclass

from pygame import FRect, Vector2
from pygame.typing import Point

from tablee_client.stage.key_labels import KeyLabel

_DRAG_DISTANCE = 10


@dataclass(slots=True)
class Spot:
    """Declared anew with each frame. Its key says that it is the same thing as before."""

    key: str
    box: FRect
    press: Callable[[], object] | None = None
    tip: str = ""
    # What a press is told when there is no `press`.
    why: str = ""
    # Whether a press made during an animation may wait for its end.
    early: bool = False
    # Called when a drag starts here. The drag ends as a press on a spot that takes a `drop`.
    grab: Callable[[], object] | None = None
    drop: bool = False
    # Where the pointer finds it, if that is not its box.
    reach: FRect | None = None
    contains: Callable[[Vector2], bool] | None = None
    # The keys go first to the spot with the highest rank.
    rank: int = 0
    sound: str = "select"
    # The key or button that presses it from anywhere.
    key_label: KeyLabel | None = None


class Focus:
    def __init__(self) -> None:
        self.spots: dict[str, Spot] = {}
        self.pointer = Vector2(-1, -1)
        self.by_mouse = True
        self.key: str | None = None
        self.dragged: str | None = None
        self._down: tuple[str, Vector2] | None = None
        self._last_place = Vector2()
        # Where the last step ended, whether it was vertical, and where that run of steps began.
        self._run: tuple[str | None, bool, Vector2] = (None, False, Vector2())

    @property
    def spot(self) -> Spot | None:
        return self.spots.get(self.key or "")

    def set_spots(self, spots: dict[str, Spot]) -> None:
        """Take a new frame's spots. Later ones lie on top."""
        appeared = [spot for spot in _live(spots) if spot.key not in self.spots or not self.spots[spot.key].press]
        self.spots = spots
        if self.by_mouse:
            self.key = self._under_pointer()
        elif self.spot is None or any(spot.rank > self._rank(self.spot) for spot in appeared):
            # Left to itself it waits for something that matters, or the next Enter could land on Undo.
            self._to_best(least=1)
        if self.spot:
            self._last_place = Vector2(self.spot.box.center)
        if self.dragged not in spots:
            self.dragged = None

    def point(self, where: Point) -> None:
        self.pointer, self.by_mouse = Vector2(where), True
        self.key = self._under_pointer()
        if self._down and not self.dragged and self.pointer.distance_to(self._down[1]) > _DRAG_DISTANCE:
            held = self.spots.get(self._down[0])
            if held and held.grab:
                self.dragged = held.key
                held.grab()

    def button_down(self) -> None:
        self._down = (self.key, self.pointer) if self.key else None

    def button_up(self) -> Spot | None:
        """The spot that the click or the drag has pressed."""
        down, dragged, spot = self._down, self.dragged, self.spot
        self._down = self.dragged = None
        if spot is None or down is None:
            return None
        return spot if (spot.drop if dragged else spot.key == down[0]) else None

    def wake(self) -> bool:
        """Hand over to the keys. True if the focus had first to be shown."""
        was_hidden, self.by_mouse = self.by_mouse or self.spot is None, False
        if was_hidden:
            self._to_best()
        return was_hidden

    def step(self, direction: Point) -> None:
        """Go to the nearest spot in that direction. Like a text cursor, a run of steps returns to its own line."""
        if self.wake() or self.spot is None:
            return
        here, heading = self.spot.box, Vector2(direction)
        start = self._run[2] if self._run[:2] == (self.key, bool(heading.y)) else Vector2(here.center)
        origin = (start.x, here.centery) if heading.y else (here.centerx, start.y)

        def cost(spot: Spot) -> float:
            box = spot.box
            gap = Vector2(max(0, box.left - here.right, here.left - box.right), 0)
            gap.y = max(0, box.top - here.bottom, here.top - box.bottom)
            offset = Vector2(box.center) - origin
            return abs(gap.dot(heading)) + 3 * abs(gap.cross(heading)) + 0.3 * offset.length()

        ahead = [spot for spot in self.spots.values() if (Vector2(spot.box.center) - here.center).dot(heading) > 2]
        if ahead:
            self.key = min(ahead, key=cost).key
            self._run = (self.key, bool(heading.y), start)

    def cycle(self, by: int) -> None:
        """Go to the next spot that can be pressed."""
        keys = [spot.key for spot in self.spots.values() if spot.press or spot.key == self.key]
        if not self.wake() and keys:
            self.key = keys[(keys.index(self.key) + by) % len(keys) if self.key in keys else 0]

    def _to_best(self, least: int = -9) -> None:
        choices = [spot for spot in _live(self.spots) if spot.rank >= least]
        best = max(choices, key=lambda spot: (spot.rank, -self._last_place.distance_to(spot.box.center)), default=None)
        self.key = best.key if best else None

    def _under_pointer(self) -> str | None:
        for spot in reversed(self.spots.values()):
            near = (spot.reach or spot.box).collidepoint(self.pointer)
            if near and (spot.contains is None or spot.contains(self.pointer)):
                return spot.key
        return None

    @staticmethod
    def _rank(spot: Spot) -> int:
        return spot.rank if spot.press else -1


def _live(spots: dict[str, Spot]) -> list[Spot]:
    return [spot for spot in spots.values() if spot.press]
