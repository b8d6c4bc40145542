"""The decisions that wait for a bot worker, and whose turn it is."""

from collections import Counter
from collections.abc import Callable, Hashable
from dataclasses import dataclass

from tablee_server.bots.worker_messages import BotAnswer, BotRequest

# The levels that answer in a few milliseconds, whatever their thinking time.
_QUICK_LEVELS = ("random", "easy", "normal")
# What is left of the workers' time that someone has had, after each tick.
_DECAY = 0.9


@dataclass(slots=True, eq=False)
class Job:
    # Jobs with the same affinity prefer one worker, where a bot may have kept its plan.
    affinity: Hashable
    request: BotRequest
    # Gets None if the worker died or hung, or the job was no longer wanted.
    on_answer: Callable[[BotAnswer | None], None]
    # Whom it is charged to.
    address: str
    person: int
    # False at a table of bots alone.
    awaited: bool
    is_wanted: Callable[[], bool]


class JobQueue:
    """A person who waits goes before a table of bots. Then come the address, and the person, who have had least."""

    def __init__(self) -> None:
        self._jobs: list[Job] = []
        # The seconds of work that each address and each person has had of late.
        self._usage: dict[str | int, float] = {}

    def add(self, job: Job) -> None:
        self._jobs.append(job)

    def first(self) -> Job | None:
        return min(self._jobs, key=self._rank, default=None)

    def take(self, job: Job) -> None:
        """With others waiting a bot thinks less. However many jobs another person has, they count as one."""
        self._jobs.remove(job)
        rivals = Counter(each.person for each in self._jobs if each.awaited or not job.awaited)
        job.request["think_ms"] //= 1 + rivals.pop(job.person, 0) + len(rivals)

    def charge(self, job: Job, seconds: float) -> None:
        for key in (job.address, job.person):
            self._usage[key] = self._usage.get(key, 0) + seconds

    def tick(self) -> list[Job]:
        """Takes out the jobs that are no longer wanted."""
        self._usage = {key: seconds * _DECAY for key, seconds in self._usage.items() if seconds > 0.001}
        unwanted = {job for job in self._jobs if not job.is_wanted()}
        self._jobs = [job for job in self._jobs if job not in unwanted]
        return list(unwanted)

    def clear(self) -> None:
        self._jobs.clear()

    def _rank(self, job: Job) -> tuple[bool, float, float]:
        expected = 0 if job.request["level"] in _QUICK_LEVELS else job.request["think_ms"] / 1000
        return not job.awaited, self._usage.get(job.address, 0), self._usage.get(job.person, 0) + expected
