"""One try at a puzzle, played in this process on the real engine."""

from collections import deque
from collections.abc import Callable, Sequence
from enum import Enum, auto
from functools import partial
from typing import NamedTuple

from tablee import games
from tablee.engine.json_types import Event
from tablee.games.fondations.actions import END
from tablee.games.fondations.puzzles.goals import AGAINST_A_REPLY, Task
from tablee.games.fondations.puzzles.lines import Line, after, moves
from tablee.games.fondations.puzzles.puzzle import Puzzle
from tablee.games.fondations.puzzles.search import Search
from tablee.games.fondations.state import FondationsState
from tablee.protocol.update_builder import build_update
from tablee_client.network.table_feed import LocalFeed
from tablee_client.screens.puzzles.background_search import BackgroundSearch

# Seconds before each move of a solution.
_PAUSE = 0.7


class Status(Enum):
    PLAYING = auto()
    JUDGING = auto()
    REPLYING = auto()
    SOLVED = auto()
    FAILED = auto()
    SHOWING_SOLUTION = auto()
    SOLUTION_SHOWN = auto()


OVER = (Status.SOLVED, Status.FAILED, Status.SOLUTION_SHOWN)


class Mistake(NamedTuple):
    """The first move of a turn after which the goal was out of reach."""

    number: int
    move: Line


class _Judgement(NamedTuple):
    # What holds once the reply has been played.
    status: Status
    reply: Line = ()
    mistake: Mistake | None = None


class PuzzleFeed(LocalFeed):
    def __init__(self, puzzle: Puzzle, names: Sequence[str], shows_solution: bool = False) -> None:
        self.puzzle = puzzle
        self.state = puzzle.start()
        self.seat = self.state.player
        super().__init__("fondations", names, "master", [self.seat])
        # Both sides' actions so far.
        self.line: Line = ()
        self.status = Status.PLAYING
        self.mistake: Mistake | None = None
        self._search: BackgroundSearch[_Judgement] | None = None
        # The moves that the table is to play by itself, and the status after them.
        self._script: deque[Line] = deque()
        self._then = Status.PLAYING
        self._waited = 0.0
        self._updates = 0
        if shows_solution:
            self.status, self._then = Status.SHOWING_SOLUTION, Status.SOLUTION_SHOWN
            self._script.extend(moves(puzzle.solution))
        self._publish([])

    @property
    def in_second_turn(self) -> bool:
        return self.line.count(END) >= 2

    @property
    def task(self) -> Task:
        return Task.at(self.puzzle.start(), "win" if self.in_second_turn else self.puzzle.goal)

    def act(self, seat: int, ask: int | None, action: str, failed: Callable[[], None]) -> None:
        if self.status is not Status.PLAYING or not self.state.allows(action):
            failed()
            return
        task, events = self.task, self._play(action)
        nothing_left = task.goal not in AGAINST_A_REPLY and self.state.legal(seat) == [END]
        if task.is_met(self.state):
            self.status = Status.SOLVED
        elif action == END or nothing_left:
            self.status = Status.JUDGING
            self._search = BackgroundSearch(partial(_judge, self.puzzle, self.line, task))
        self._publish(events)

    def undo(self, seat: int, ask: int | None, failed: Callable[[], None]) -> None:
        """The player's last action, with any reply to it."""
        if not self._can_undo:
            failed()
            return
        self.leave()
        self._script.clear()
        # After an odd number of ends, it is the enemy's turn.
        last = max(index for index in range(len(self.line)) if self.line[:index].count(END) % 2 == 0)
        self.line, self.status, self.mistake = self.line[:last], Status.PLAYING, None
        self.state = after(self.puzzle.start(), self.line)
        self._publish([], reset=True)

    def leave(self) -> None:
        if self._search:
            self._search.stop()
        self._search = None

    def advance(self, seconds: float) -> None:
        """Call this while the table has nothing left to show."""
        self._waited += seconds
        if self._search and self._search.future.done():
            self._then, reply, self.mistake = self._search.future.result()
            self._search, self.status = None, Status.REPLYING
            self._script.extend(moves(reply))
        if self._script and (self.status is Status.REPLYING or self._waited >= _PAUSE):
            self._waited = 0
            for action in self._script.popleft():
                self._publish(self._play(action))
        elif not self._script and self.status in (Status.REPLYING, Status.SHOWING_SOLUTION):
            self.status = self._then
            self._publish([])

    @property
    def _can_undo(self) -> bool:
        return bool(self.line) and self.status in (Status.PLAYING, Status.JUDGING, Status.REPLYING, Status.FAILED)

    def _play(self, action: str) -> Sequence[Event]:
        self.line += (action,)
        return self.state.apply(self.state.player, action)

    def _publish(self, events: Sequence[Event], reset: bool = False) -> None:
        self._updates += 1
        game, number = games.get("fondations"), self._updates
        # With no result, the table shows no final score.
        update = build_update(game, self.state, self.seat, step=number, result=None, events=events, ask=number)
        update["legal"] = update["legal"] if self.status is Status.PLAYING else []
        update["can_undo"] = self._can_undo
        if self.status in OVER:
            # So that nobody is shown as thinking.
            update["view"] = self.state.view(self.seat) | {"to_act": []}
        if reset:
            update["reset"] = True
        self.deliver(update)


def _judge(puzzle: Puzzle, line: Line, task: Task, search: Search) -> _Judgement:
    """A turn that is over, and has not met its goal on the board."""
    if task.goal in AGAINST_A_REPLY:
        holds, reply = search.verdict(after(puzzle.start(), line), task)
        if_it_holds = Status.SOLVED if task.goal == "defend" else Status.PLAYING
        return _Judgement(if_it_holds if holds else Status.FAILED, reply)
    start = max((index + 1 for index, action in enumerate(line[:-1]) if action == END), default=0)
    mistake = _first_mistake(after(puzzle.start(), line[:start]), line[start:], task, search)
    return _Judgement(Status.FAILED, mistake=mistake)


def _first_mistake(state: FondationsState, turn: Line, task: Task, search: Search) -> Mistake | None:
    for number, move in enumerate(moves(turn), 1):
        state = after(state, move)
        if search.solutions(state, task).shortest is None:
            return Mistake(number, move)
    return None
