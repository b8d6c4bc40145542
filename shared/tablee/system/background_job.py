"""Long work in a process of its own, so that a window keeps its frames."""

import multiprocessing
import signal
import threading
from collections.abc import Callable
from contextlib import suppress
from typing import Generic, Protocol, TypeVar

T = TypeVar("T")
# Told what share of the work is done, from 0 to 1.
ReportProgress = Callable[[float], object]


class _Sender(Protocol):
    def send(self, message: object, /) -> None: ...


class BackgroundJob(Generic[T]):
    """The work and its result must be picklable. It ends with this process, at the latest when it next reports."""

    def __init__(self, work: Callable[[ReportProgress], T], then: Callable[[T], object] = lambda result: None) -> None:
        """`then` is called in another thread. May raise OSError."""
        self.share = 0.0
        self.result: T | None = None
        self.running = True
        context = multiprocessing.get_context("spawn")
        self._receiver, sender = context.Pipe(duplex=False)
        self._process = context.Process(target=_run, args=(work, sender), daemon=True)
        with sender:
            self._process.start()
        threading.Thread(target=self._receive, args=(then,), daemon=True).start()

    @property
    def failed(self) -> bool:
        return not self.running and self.result is None

    def cancel(self) -> None:
        self._process.kill()

    def _receive(self, then: Callable[[T], object]) -> None:
        with suppress(EOFError, OSError), self._receiver:
            while isinstance(message := self._receiver.recv(), float):
                self.share = message
            then(message[0])
            self.share, self.result = 1.0, message[0]
        self.running = False


def _run(work: Callable[[ReportProgress], object], sender: _Sender) -> None:
    # Ctrl+C in a terminal is for the parent to handle.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    with suppress(BrokenPipeError):
        sender.send((work(lambda share: sender.send(float(share))),))
