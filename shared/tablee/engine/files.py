"""Reading text as people save it, and writing so that nothing is lost."""

import json
import os
from pathlib import Path


def decode_text(content: bytes) -> str:
    """UTF-8, UTF-16 or UTF-32, with or without a byte-order mark; failing those, Windows-1252."""
    try:
        return content.decode(json.detect_encoding(content))
    except UnicodeDecodeError:
        return content.decode("cp1252")


def write_whole(path: Path, content: bytes, mode: int = 0o666) -> None:
    """Replace a file in one step. A failure leaves the older file as it was."""
    draft = path.with_name(f".{path.name}.{os.getpid()}.tmp")
    try:
        with open(draft, "wb", opener=lambda name, flags: os.open(name, flags, mode)) as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
