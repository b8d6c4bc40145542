"""Boxes that follow their place smoothly when the layout moves it."""

from collections.abc import Hashable

from pygame import FRect

from tablee_client.stage.boxes import between

_LEFT_AFTER_A_SECOND = 1e-7


class EasedBoxes:
    def __init__(self) -> None:
        self._boxes: dict[Hashable, tuple[FRect, FRect]] = {}

    def at(self, key: Hashable, place: FRect) -> FRect:
        """Where the thing is now, on its way to `place`."""
        box = self._boxes[key][0] if key in self._boxes else place
        self._boxes[key] = (box, place)
        return box

    def forget(self, key: Hashable | None = None) -> None:
        if key is None:
            self._boxes.clear()
        self._boxes.pop(key, None)

    def advance(self, seconds: float) -> bool:
        """True while something is on its way."""
        moving = False
        for key, (box, place) in self._boxes.items():
            if box != place:
                box = between(place, box, _LEFT_AFTER_A_SECOND**seconds)
                near = abs(box.x - place.x) + abs(box.y - place.y) + abs(box.w - place.w) < 1
                self._boxes[key], moving = (place if near else box, place), True
        return moving
