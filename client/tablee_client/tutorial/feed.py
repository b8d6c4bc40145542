"""A lesson played in this process, on the real engine."""

from collections import deque
from collections.abc import Callable, Iterator, Sequence
from random import Random

from tablee import games
from tablee.engine.json_types import Event
from tablee.protocol.update_builder import build_update
from tablee_client.network.table_feed import LocalFeed
from tablee_client.table.lesson import LEARNER, Do, JumpTo, Lesson, Play, Propose, Say


class LessonFeed(LocalFeed):
    def __init__(self, game: str, lesson: Lesson, names: list[str]) -> None:
        super().__init__(game, names, "easy", [LEARNER])
        self._game = games.get(game)
        self._state = self._game.start(lesson.players, lesson.setup())
        self.chapter = lesson.chapters[0]
        # What waits for the learner, how many such steps have begun, and how many there are.
        self.step: Say | Do | None = None
        self.begun = 0
        self.length = sum(isinstance(step, Say | Do) for chapter in lesson.chapters for step in chapter.steps)
        # Grows each time that the table changes with nothing shown.
        self.jumps = 0
        self.finished = False
        self._wanted: deque[str] = deque()
        self._updates = 0
        self._script = self._run(lesson)
        self._publish([])

    def idle(self) -> None:
        if self.step is None:
            next(self._script, None)

    def go_on(self) -> None:
        """The learner has read what was said."""
        if isinstance(self.step, Say):
            self.step = None

    def act(self, seat: int, ask: int | None, action: str, failed: Callable[[], None]) -> None:
        if not self._wanted or action != self._wanted[0]:
            failed()
            return
        events = self._state.apply(seat, self._wanted.popleft())
        if not self._wanted:
            self.step = None
        self._publish(events)

    def _run(self, lesson: Lesson) -> Iterator[None]:
        """Yields whenever the table must be shown, or the learner heard."""
        for chapter in lesson.chapters:
            for step in chapter.steps:
                match step:
                    case Say() | Do():
                        self.chapter, self.step, self.begun = chapter, step, self.begun + 1
                        if isinstance(step, Do):
                            self._wanted.extend(step.actions)
                            self._publish([])
                        yield
                    case Play(moves, seen=True):
                        for events in self._play(moves):
                            self._publish(events)
                            yield
                    case Play(moves):
                        deque(self._play(moves), maxlen=0)
                        self._arrive()
                        yield
                    case JumpTo(position):
                        view = self._state.view(LEARNER)
                        self._state = self._game.imagine(view | position(view), Random(0))
                        self._arrive()
                        yield
                    case Propose(seat, kind, about):
                        self.say(seat, None, {"kind": kind, "about": about})
        self.finished = True

    def _play(self, moves: str) -> Iterator[Sequence[Event]]:
        for move in moves.split(";"):
            number, action = move.split(maxsplit=1)
            seat, start = int(number), action.removesuffix("*")
            if start == action:
                yield self._state.apply(seat, action)
                continue
            while options := [each for each in self._state.legal(seat) if each.startswith(start)]:
                yield self._state.apply(seat, options[0])

    def _arrive(self) -> None:
        self.jumps += 1
        self._publish([])

    def _publish(self, events: Sequence[Event]) -> None:
        self._updates += 1
        number, state, step = self._updates, self._state, self.step
        update = build_update(self._game, state, LEARNER, step=number, result=state.result(), events=events, ask=number)
        legal = update["legal"] if isinstance(step, Do) else []
        if isinstance(step, Do) and not step.in_full:
            legal = [action for action in legal if action == self._wanted[0]]
        self.deliver({**update, "legal": legal, "secret": False, "can_undo": False})
