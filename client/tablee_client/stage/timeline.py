"""Plays animations in order, on elapsed time.

An animation is a generator of tweens, so a skip just runs it to its end.
"""

from collections.abc import Callable, Hashable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from tablee_client.stage.canvas import Canvas

BACKLOG_SECONDS = 10
_HURRY = 3
# Animations are lazy, so a backlog is reckoned from these.
_USUAL_SECONDS, _MAJOR_SECONDS = 0.4, 2.0


class Tween(NamedTuple):
    seconds: float
    draw: Callable[[Canvas, float], None] | None = None
    sound: str | None = None


Animation = Iterator[Tween]


@dataclass(slots=True)
class _Entry:
    animation: Animation
    lane: Hashable
    major: bool
    weight: float
    tween: Tween | None = None
    elapsed: float = 0.0


class Timeline:
    """Animations in different lanes play side by side. One with no lane plays alone."""

    def __init__(self, play_sound: Callable[[str], None]) -> None:
        self._play_sound = play_sound
        self._entries: list[_Entry] = []
        self._hurried = False

    def add(self, animation: Animation, lane: Hashable = None, major: bool = False) -> None:
        """A `major` animation, such as a combat or a reveal, is never sped up for a backlog."""
        self._entries.append(_Entry(animation, lane, major, _MAJOR_SECONDS if major else _USUAL_SECONDS))

    def then(self, change: Callable[[], None], lane: Hashable = None) -> None:
        def animation() -> Animation:
            change()
            yield from ()

        self._entries.append(_Entry(animation(), lane, False, 0))

    @property
    def busy(self) -> bool:
        return bool(self._entries)

    @property
    def in_major(self) -> bool:
        return self.busy and self._entries[0].major

    def blocks(self, lane: Hashable) -> bool:
        return any(entry.lane in (None, lane) for entry in self._entries)

    def hurry(self) -> None:
        """Speed up until nothing is left to play."""
        self._hurried = self.busy

    def advance(self, seconds: float) -> None:
        if sum(entry.weight for entry in self._entries) > BACKLOG_SECONDS:
            self._hurried = True
        # The time that each lane has still to spend.
        left: dict[Hashable, float] = {}
        waiting: list[_Entry] = []
        for index, entry in enumerate(self._entries):
            if entry.lane is None and waiting:
                waiting += self._entries[index:]
                break
            if any(other.lane == entry.lane for other in waiting):
                waiting.append(entry)
                continue
            own = min(left.values(), default=seconds) if entry.lane is None else left.get(entry.lane, seconds)
            spare = self._run(entry, own)
            if spare is None:
                waiting += self._entries[index:] if entry.lane is None else [entry]
                if entry.lane is None:
                    break
            elif entry.lane is None:
                seconds, left = spare, {}
            else:
                left[entry.lane] = spare
        self._entries = waiting
        self._hurried &= self.busy

    def skip(self) -> None:
        entries, self._entries, self._hurried = self._entries, [], False
        for entry in entries:
            for _ in entry.animation:
                pass

    def draw(self, canvas: Canvas) -> None:
        with canvas.in_motion():
            for entry in self._entries:
                if entry.tween and entry.tween.draw:
                    entry.tween.draw(canvas, entry.elapsed / entry.tween.seconds)

    def _run(self, entry: _Entry, seconds: float) -> float | None:
        """The time left over, or None if the animation goes on."""
        speed = _HURRY if self._hurried and not entry.major else 1
        entry.elapsed += seconds * speed
        while entry.tween is None or entry.elapsed >= entry.tween.seconds:
            entry.elapsed -= entry.tween.seconds if entry.tween else 0
            entry.tween = next(entry.animation, None)
            if entry.tween is None:
                return entry.elapsed / speed
            if entry.tween.sound:
                self._play_sound(entry.tween.sound)
        return None
