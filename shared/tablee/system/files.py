"""Writing files so that a failure loses nothing."""

import errno
import os
import re
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

_T = TypeVar("_T")
_WINDOWS = sys.platform == "win32"
_PAUSES = (0.01, 0.02, 0.05, 0.1, 0.3)
_RESERVED = re.compile(r'[<>:"|?*]|^(con|conin\$|conout\$|prn|aux|nul|(com|lpt)[1-9¹²³]) *(\.|$)', re.IGNORECASE)


def retry(step: Callable[[], _T]) -> _T:
    """Windows denies access to a file for as long as another window, or a virus scanner, has it open."""
    for pause in _PAUSES if _WINDOWS else ():
        with suppress(PermissionError):
            return step()
        time.sleep(pause)
    return step()


def check_name(path: Path) -> None:
    """May raise OSError. Windows would write "nul.json" to a device, and "at 12:30.json" to a hidden stream."""
    if _WINDOWS and _RESERVED.search(path.name):
        raise OSError(errno.EINVAL, "Windows does not allow that name", str(path))


def make_private_folder(folder: Path) -> None:
    """On Windows it takes its parent's rights. Made private by an elevated run, it would shut its own user out."""
    folder.mkdir(0o777 if _WINDOWS else 0o700, parents=True, exist_ok=True)


def write_new(path: Path, content: bytes) -> None:
    """Raises FileExistsError rather than replace anything. A failure leaves no part of a file."""
    check_name(path)
    file = path.open("xb")
    try:
        with file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
    except OSError:
        retry(lambda: path.unlink(missing_ok=True))
        raise


def write_whole(path: Path, content: bytes, mode: int = 0o666) -> None:
    """Replace a file in one step. A failure leaves the older file as it was."""
    check_name(path)
    temporary = path.with_name(f".{path.name}.{os.getpid()}.tmp")
    try:
        with open(temporary, "wb", opener=lambda name, flags: os.open(name, flags, mode)) as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        retry(lambda: temporary.replace(path))
    finally:
        retry(lambda: temporary.unlink(missing_ok=True))
