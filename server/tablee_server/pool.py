"""The bot workers: started on first need, replaced one by one, and let go when idle."""

import logging
import os
import queue
import subprocess
import sys
import threading
from collections import deque
from collections.abc import Callable, Hashable
from contextlib import suppress
from dataclasses import dataclass

import msgspec

from tablee.engine.game import Json
from tablee_server.clock import AwakeClock

log = logging.getLogger(__name__)

HUNG_SECONDS = 10
IDLE_SECONDS = 120
WORKER = (sys.executable, "-P", "-m", "tablee_server.worker")
# A frame or another table matters more than a worker's start or a deeper search.
_NICER = 5
# That, and no console window for each worker.
_ON_WINDOWS: int = getattr(subprocess, "BELOW_NORMAL_PRIORITY_CLASS", 0) | getattr(subprocess, "CREATE_NO_WINDOW", 0)


@dataclass(slots=True)
class Job:
    # Jobs of one owner prefer one worker, where a bot may have kept its plan.
    owner: Hashable
    question: Json
    # Gets None if the worker died or hung.
    on_answer: Callable[[Json | None], None]


class _Worker:
    def __init__(self, answered: Callable[["_Worker", bytes], None], now: float) -> None:
        pipe = subprocess.PIPE
        self.process = subprocess.Popen(WORKER, stdin=pipe, stdout=pipe, creationflags=_ON_WINDOWS)
        if sys.platform != "win32":
            with suppress(OSError):
                os.setpriority(os.PRIO_PROCESS, self.process.pid, os.nice(0) + _NICER)
        self.job: Job | None = None
        self.owner: Hashable = None
        self.since = now
        self.questions: queue.SimpleQueue[bytes] = queue.SimpleQueue()
        threading.Thread(target=self._converse, args=(answered,), daemon=True).start()

    def stop(self) -> None:
        self.process.kill()
        self.questions.put(b"")

    def _converse(self, answered: Callable[["_Worker", bytes], None]) -> None:
        """Pipes block, so they are used from a thread that does nothing else."""
        process = self.process
        assert process.stdin is not None and process.stdout is not None
        with suppress(OSError), process:
            while question := self.questions.get():
                answer = b""
                with suppress(OSError):
                    process.stdin.write(question)
                    process.stdin.flush()
                    answer = process.stdout.readline()
                answered(self, answer)


class Pool:
    def __init__(self, clock: AwakeClock, from_thread: Callable[..., None]) -> None:
        self._clock = clock
        self._from_thread = from_thread
        self._size = min(8, max(2, os.cpu_count() or 2))
        self._workers: list[_Worker] = []
        self._waiting: deque[Job] = deque()

    def submit(self, job: Job) -> None:
        self._waiting.append(job)
        self._dispatch()

    def tick(self) -> None:
        now = self._clock.now()
        for worker in self._workers[:]:
            if now - worker.since > (HUNG_SECONDS if worker.job else IDLE_SECONDS):
                self._answered(worker, b"")

    def stop(self) -> None:
        for worker in self._workers:
            worker.stop()
        self._workers.clear()
        self._waiting.clear()

    def _dispatch(self) -> None:
        while self._waiting:
            idle = [worker for worker in self._workers if worker.job is None]
            if not idle and len(self._workers) >= self._size:
                return
            job = self._waiting.popleft()
            try:
                worker = max(idle, key=lambda each: each.owner == job.owner) if idle else self._hire()
            except OSError as error:
                log.error("cannot start a bot worker: %s", error)
                self._from_thread(job.on_answer, None)
                continue
            # With a queue behind it a bot thinks less, so that no table waits long.
            job.question["think_ms"] //= 1 + len(self._waiting)
            worker.job, worker.owner, worker.since = job, job.owner, self._clock.now()
            worker.questions.put(msgspec.json.encode(job.question) + b"\n")

    def _hire(self) -> _Worker:
        worker = _Worker(lambda *answer: self._from_thread(self._answered, *answer), self._clock.now())
        self._workers.append(worker)
        return worker

    def _answered(self, worker: _Worker, line: bytes) -> None:
        if worker not in self._workers:
            return
        job, worker.job, worker.since = worker.job, None, self._clock.now()
        try:
            answer = msgspec.json.decode(line, type=Json)
        except msgspec.DecodeError:
            answer = None
            self._workers.remove(worker)
            worker.stop()
            if job:
                log.warning("a bot worker died or hung, and is replaced")
        self._dispatch()
        if job:
            job.on_answer(answer)
