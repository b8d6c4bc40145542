"""A puzzle's hints: first the idea, then the next move. They follow the player's own line if that can still work."""

from functools import partial

from tablee.games.fondations.actions import END
from tablee.games.fondations.puzzles.goals import Task
from tablee.games.fondations.puzzles.lines import Line, after, moves
from tablee.games.fondations.puzzles.puzzle import Puzzle
from tablee.games.fondations.puzzles.search import Search
from tablee_client.components.table_frame.hints import draw_hint
from tablee_client.language import _
from tablee_client.screens.puzzles import texts
from tablee_client.screens.puzzles.background_search import BackgroundSearch
from tablee_client.screens.puzzles.feed import PuzzleFeed
from tablee_client.stage.ui import Ui
from tablee_client.table.scene import Hint, Scene


class PuzzleHints:
    def __init__(self, feed: PuzzleFeed, scene: Scene) -> None:
        self._feed = feed
        self._scene = scene
        self._search: BackgroundSearch[Line | None] | None = None
        # The line that the search starts from.
        self._line: Line = ()
        self._asked = 0

    @property
    def busy(self) -> bool:
        return self._search is not None

    @property
    def words(self) -> str:
        if not self._search:
            return ""
        if not self._search.future.done():
            return _("Looking for a hint…")
        if not (rest := self._search.future.result()):
            if self._feed.task.goal == "win_in_two":
                return _("You have left the line that the hint knows. Yours may work too; if not, try again.")
            return _("No solution is left from here. Undo, or try again.")
        if self._asked > 1:
            return _("The arrows show the next move.")
        return f"{texts.idea(self._feed.task, rest)} {_('Ask again to see the move.')}"

    def ask(self) -> None:
        feed = self._feed
        self._asked += 1
        if not self._search:
            self._line, self._search = feed.line, BackgroundSearch(partial(_rest, feed.puzzle, feed.line, feed.task))

    def update(self) -> None:
        if self._line != self._feed.line:
            self.forget()

    def forget(self) -> None:
        if self._search:
            self._search.stop()
        self._search = None

    def draw(self, ui: Ui) -> None:
        search, turn = self._search, self._scene.turn
        if self._asked > 1 and turn and search and search.future.done() and (rest := search.future.result()):
            marks = self._scene.plan_hint(turn, moves(rest)[0]).marks
            numbered = [(key, str(number)) for number, (key, _words) in enumerate(marks, 1)]
            draw_hint(ui, Hint(numbered if len(marks) > 1 else marks, ""))


def _rest(puzzle: Puzzle, line: Line, task: Task, search: Search) -> Line | None:
    """How to finish the present turn."""
    state, solution = after(puzzle.start(), line), puzzle.solution
    for played in range(len(solution)):
        # Positions are compared, since the player may have taken another route.
        if after(puzzle.start(), solution[:played]).view(None) == state.view(None):
            rest = solution[played:]
            return rest[: rest.index(END) + 1] if END in rest else rest
    # To judge every first turn of a win in two would take minutes.
    return None if task.goal == "win_in_two" else search.solutions(state, task).shortest
