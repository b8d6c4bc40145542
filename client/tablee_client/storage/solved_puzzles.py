"""Which puzzles have been solved at this machine."""

from pathlib import Path

import msgspec

from tablee_client.storage.json_file import JsonFile


class _Stored(msgspec.Struct):
    # Puzzles' ids. Those that were solved with no hint, and before the solution was seen, are in both lists.
    solved: list[str] = []
    unaided: list[str] = []


class SolvedPuzzles:
    def __init__(self, data: Path) -> None:
        self._file = JsonFile(data / "puzzles.json", _Stored)
        self.solved, self.unaided = set(self._file.value.solved), set(self._file.value.unaided)

    @property
    def problem(self) -> str:
        return self._file.problem

    def add(self, puzzle: str, unaided: bool) -> None:
        # Another window may have solved some since.
        self._file = JsonFile(self._file.path, _Stored)
        stored = self._file.value
        self.solved |= {*stored.solved, puzzle}
        self.unaided |= {*stored.unaided, *[puzzle] * unaided}
        stored.solved, stored.unaided = sorted(self.solved), sorted(self.unaided)
        self._file.save()
