"""The reviews of one data folder. Each is made once, in the background, and kept in a file."""

import hashlib
from contextlib import suppress
from functools import partial
from pathlib import Path

import msgspec

from tablee import Record
from tablee.review.review import Review, review
from tablee.system.background_job import BackgroundJob
from tablee.system.files import write_whole

# Raise it when the judges change, so that games are reviewed again.
_VERSION = 1


class Reviews:
    """A review that is lost or damaged is only made again."""

    def __init__(self, data: Path) -> None:
        self._folder = data / "reviews"
        self._jobs: dict[Path, BackgroundJob[Review]] = {}

    def kept(self, record: Record) -> Review | None:
        try:
            found = msgspec.json.decode(self._path(record).read_bytes(), type=Review)
        except (OSError, ValueError):
            return None
        return found if _fits(found, record) else None

    def start(self, record: Record) -> BackgroundJob[Review]:
        """It goes on when its screen is left, until another review is started. May raise OSError."""
        path = self._path(record)
        if path not in self._jobs or self._jobs[path].failed:
            self.close()
            self._jobs[path] = BackgroundJob(partial(review, record), partial(self._keep, path))
        return self._jobs[path]

    def delete(self, record: Record) -> None:
        if job := self._jobs.pop(self._path(record), None):
            job.cancel()
        with suppress(OSError):
            self._path(record).unlink()

    def close(self) -> None:
        for job in self._jobs.values():
            job.cancel()
        self._jobs.clear()

    def _keep(self, path: Path, made: Review) -> None:
        with suppress(OSError):
            self._folder.mkdir(exist_ok=True)
            write_whole(path, msgspec.json.encode(made))

    def _path(self, record: Record) -> Path:
        content = msgspec.json.encode((_VERSION, record), order="sorted")
        return self._folder / f"{hashlib.sha256(content).hexdigest()[:32]}.json"


def _fits(found: Review, record: Record) -> bool:
    actions, steps = record.actions, range(len(record.actions))
    moves_fit = all(
        move.step in steps and move.best and move.played and actions[move.step] == (move.seat, move.played[0])
        for move in found.moves
    )
    rows = found.chances.values()
    return moves_fit and len(actions) in found.chances and all(len(row) == len(record.players) for row in rows)
