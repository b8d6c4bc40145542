"""What happens after an error that nobody foresaw: a log is saved, and the window goes back to its title."""

import platform
import sys
import time
import traceback
from contextlib import suppress
from pathlib import Path

from twisted.logger import LogEvent, LogLevel

from tablee_client.components.dialogs import Message
from tablee_client.language import _
from tablee_client.startup.frame_runner import FrameRunner

_LOG_BYTES = 200_000
# An error that comes straight back would only come back again.
_HEALTHY_FRAMES = 5


class CrashGuard:
    def __init__(self, frames: FrameRunner) -> None:
        self._frames = frames
        self._nav = frames.nav
        self._app = frames.nav.app
        self._pending: BaseException | None = None
        self._healthy_frames = _HEALTHY_FRAMES
        # Why the window had to close.
        self.fatal_error = ""

    def report(self, error: BaseException) -> None:
        """An error from outside a frame. The next frame deals with it."""
        self._pending = self._pending or error

    def observe(self, event: LogEvent) -> None:
        """Twisted catches what goes wrong in a callback, and only logs it. Its reactors use the older key."""
        failure = event.get("log_failure") or event.get("failure")
        if failure and event.get("log_level") == LogLevel.critical:
            self.report(failure.value)

    def frame(self, seconds: float) -> None:
        try:
            self._frames.run(seconds)
        except Exception as error:
            self.report(error)
        if self._pending is None:
            self._healthy_frames += 1
            return
        words, repeated = self._save(self._pending), self._healthy_frames < _HEALTHY_FRAMES
        self._pending, self._healthy_frames = None, 0
        if repeated:
            self.fatal_error = words
            self._app.quit()
            return
        try:
            self._recover(words)
        except Exception as error:
            self.report(error)

    def _recover(self, words: str) -> None:
        app = self._app
        # The frame may have stopped with a clip set.
        app.ui.resize(app.ui.canvas.surface)
        app.ui.canvas.surface.set_clip(None)
        app.apply_settings()
        self._nav.show_title()
        self._nav.open(Message(self._nav, words))

    def _save(self, error: BaseException) -> str:
        path = self._app.data / "crash.log"
        # Only now, since it would slow every launch.
        from importlib.metadata import version

        head = f"{time.strftime('%Y-%m-%d %H:%M:%S')} Tablée {version('tablee')}, Python {platform.python_version()}"
        try:
            _append(path, f"{head}, {sys.platform}\n{''.join(traceback.format_exception(error))}\n")
        except OSError:
            where: object = repr(error)
        else:
            where = path
        return _("Tablée met an unexpected error. Your game is saved: press Continue. Details: {path}", path=where)


def _append(path: Path, text: str) -> None:
    earlier = b""
    with suppress(FileNotFoundError):
        earlier = path.read_bytes()[-_LOG_BYTES:]
    path.write_bytes(earlier + text.encode(errors="backslashreplace"))
