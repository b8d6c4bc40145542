"""How far the player has come in the list."""

from tablee.games.fondations.puzzles.puzzle import puzzles
from tablee_client.language import _
from tablee_client.shell.app import App
from tablee_client.storage.solved_puzzles import SolvedPuzzles


class Progress:
    """Puzzles are known by their index in the list."""

    def __init__(self, app: App) -> None:
        self._ui = app.ui
        self._stored = SolvedPuzzles(app.data)
        self._ids = [puzzle.id for puzzle in puzzles()]
        # Those for which a hint or the solution has been seen since the list was opened.
        self.aided: set[int] = set()
        self._report_problem()

    @property
    def count(self) -> int:
        return len(self._stored.solved.intersection(self._ids))

    def is_solved(self, index: int) -> bool:
        return self._ids[index] in self._stored.solved

    def has_star(self, index: int) -> bool:
        return self._ids[index] in self._stored.unaided

    def next_unsolved(self, after: int = -1) -> int | None:
        """It goes round to the start of the list."""
        order = [*range(after + 1, len(self._ids)), *range(after)]
        return next((index for index in order if not self.is_solved(index)), None)

    def solve(self, index: int) -> None:
        self._stored.add(self._ids[index], index not in self.aided)
        self._report_problem()

    def _report_problem(self) -> None:
        if self._stored.problem:
            self._ui.tell(_("Changes are not being saved. {problem}", problem=self._stored.problem))
