"""The bot workers: started on first need, replaced one by one, and stopped when idle."""

import logging
import os
import queue
import subprocess
import sys
import threading
from collections.abc import Callable, Hashable
from contextlib import suppress

import msgspec

from tablee.system.processes import NO_CONSOLE, module_command
from tablee_server.bots.job_queue import Job, JobQueue
from tablee_server.bots.worker_messages import BotAnswer
from tablee_server.clock import AwakeClock

log = logging.getLogger(__name__)

HUNG_SECONDS = 10
IDLE_SECONDS = 120
WORKER = module_command("tablee_server.bots.worker")
# Workers run at a lower priority than the window and the server.
_NICENESS = 5
# The same lower priority, and no console window for each worker.
_WINDOWS_FLAGS: int = getattr(subprocess, "BELOW_NORMAL_PRIORITY_CLASS", 0) | NO_CONSOLE


class _Worker:
    def __init__(self, answered: Callable[["_Worker", bytes], None], now: float) -> None:
        pipe = subprocess.PIPE
        self.process = subprocess.Popen(WORKER, stdin=pipe, stdout=pipe, creationflags=_WINDOWS_FLAGS)
        if sys.platform != "win32":
            with suppress(OSError):
                os.setpriority(os.PRIO_PROCESS, self.process.pid, os.nice(0) + _NICENESS)
        self.job: Job | None = None
        self.affinity: Hashable = None
        self.since = now
        self.requests: queue.SimpleQueue[bytes] = queue.SimpleQueue()
        threading.Thread(target=self._exchange, args=(answered,), daemon=True).start()

    def stop(self) -> None:
        self.process.kill()
        self.requests.put(b"")

    def _exchange(self, answered: Callable[["_Worker", bytes], None]) -> None:
        """Pipes block, so they are used from a thread that does nothing else."""
        process = self.process
        assert process.stdin is not None and process.stdout is not None
        with suppress(OSError), process:
            while request := self.requests.get():
                answer = b""
                with suppress(OSError):
                    process.stdin.write(request)
                    process.stdin.flush()
                    answer = process.stdout.readline()
                answered(self, answer)


def _may_use_spare_worker(job: Job, busy: list[Job]) -> bool:
    """One worker more than the pool's size is kept for a person who would otherwise wait behind others' bots."""
    return job.awaited and not any(each.awaited and each.person == job.person for each in busy)


class WorkerPool:
    def __init__(self, clock: AwakeClock, from_thread: Callable[..., None]) -> None:
        self._clock = clock
        self._from_thread = from_thread
        self._size = min(8, max(2, os.cpu_count() or 2))
        self._workers: list[_Worker] = []
        self._queue = JobQueue()

    def submit(self, job: Job) -> None:
        self._queue.add(job)
        self._dispatch()

    def tick(self) -> None:
        now = self._clock.now()
        for job in self._queue.tick():
            job.on_answer(None)
        for worker in self._workers[:]:
            if now - worker.since > (HUNG_SECONDS if worker.job else IDLE_SECONDS):
                self._answered(worker, b"")

    def stop(self) -> None:
        for worker in self._workers:
            worker.stop()
        self._workers.clear()
        self._queue.clear()

    def _dispatch(self) -> None:
        while len(busy := [each.job for each in self._workers if each.job]) <= self._size:
            job = self._queue.first()
            if job is None or (len(busy) == self._size and not _may_use_spare_worker(job, busy)):
                return
            self._queue.take(job)
            idle = [worker for worker in self._workers if worker.job is None]
            try:
                worker = max(idle, key=lambda each: each.affinity == job.affinity) if idle else self._start_worker()
            except OSError as error:
                log.error("cannot start a bot worker: %s", error)
                self._from_thread(job.on_answer, None)
                continue
            worker.job, worker.affinity, worker.since = job, job.affinity, self._clock.now()
            worker.requests.put(msgspec.json.encode(job.request) + b"\n")

    def _start_worker(self) -> _Worker:
        worker = _Worker(lambda *answer: self._from_thread(self._answered, *answer), self._clock.now())
        self._workers.append(worker)
        return worker

    def _answered(self, worker: _Worker, line: bytes) -> None:
        if worker not in self._workers:
            return
        job, began = worker.job, worker.since
        worker.job, worker.since = None, self._clock.now()
        if job:
            self._queue.charge(job, worker.since - began)
        try:
            answer = msgspec.json.decode(line, type=BotAnswer)
        except msgspec.DecodeError:
            answer = None
            self._workers.remove(worker)
            worker.stop()
            if job:
                log.warning("a bot worker died or hung, and is replaced")
        self._dispatch()
        if job:
            job.on_answer(answer)
