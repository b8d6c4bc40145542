"""Reading text as people save it, and writing so that nothing is lost."""

import errno
import json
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


def decode_text(content: bytes) -> str:
    """UTF-8, UTF-16 or UTF-32, with or without a byte-order mark; failing those, Windows-1252."""
    try:
        return content.decode(json.detect_encoding(content))
    except UnicodeDecodeError:
        return content.decode("cp1252")


def decode_json(content: bytes) -> object:
    """None if there is only white space. May raise ValueError or RecursionError."""
    # Errors count lines by LF. Old editors end a file with Ctrl-Z, and some add a second byte-order mark.
    text = decode_text(content).replace("\r\n", "\n").replace("\r", "\n").lstrip("\ufeff").rstrip("\x1a\0 \t\n")
    return json.loads(text) if text else None


def retry(step: Callable[[], _T]) -> _T:
    """Windows denies access to a file for as long as another window, or a virus scanner, is at it."""
    for pause in _PAUSES if _WINDOWS else ():
        with suppress(PermissionError):
            return step()
        time.sleep(pause)
    return step()


def check_name(path: Path) -> None:
    """May raise OSError. Windows would write "nul.json" to a device, and "at 12:30.json" to a hidden stream."""
    if _WINDOWS and _RESERVED.search(path.name):
        raise OSError(errno.EINVAL, "Windows does not allow that name", str(path))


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
    draft = path.with_name(f".{path.name}.{os.getpid()}.tmp")
    try:
        with open(draft, "wb", opener=lambda name, flags: os.open(name, flags, mode)) as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        retry(lambda: draft.replace(path))
    finally:
        retry(lambda: draft.unlink(missing_ok=True))
