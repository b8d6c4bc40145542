"""A small JSON file that the user owns. One that cannot be read is reported, and never overwritten."""

import json
from pathlib import Path
from typing import Generic, TypeVar

import msgspec

from tablee.engine.files import decode_text, write_whole

T = TypeVar("T", bound=msgspec.Struct)
FORMAT = 1


class SavedFile(Generic[T]):
    def __init__(self, path: Path, shape: type[T]) -> None:
        self.path = path
        self.value = shape()
        # Why the file could not be read or written.
        self.problem = ""
        self._readable = True
        self._unknown: dict[str, object] = {}
        try:
            self._read(shape)
        except FileNotFoundError:
            pass
        except (OSError, ValueError, RecursionError) as error:
            self.problem = f"{path}: {getattr(error, 'strerror', None) or error}"
            self._readable = False

    def save(self) -> None:
        if not self._readable:
            return
        data = {"format": FORMAT, **self._unknown, **msgspec.to_builtins(self.value)}
        try:
            # It may hold tokens, so only its user may read it.
            write_whole(self.path, json.dumps(data, indent=2).encode() + b"\n", 0o600)
        except OSError as error:
            self.problem = f"{self.path}: {error.strerror}"

    def _read(self, shape: type[T]) -> None:
        data = json.loads(decode_text(self.path.read_bytes()).strip("\x1a").rstrip() or "{}")
        if isinstance(data, dict) and data.get("format", FORMAT) != FORMAT:
            raise ValueError(f"format {data['format']!r} is unknown: this version reads format {FORMAT}")
        self.value = msgspec.convert(data, shape, strict=False)
        self._unknown = {name: value for name, value in data.items() if name not in shape.__struct_fields__}
