"""A small JSON file that the user owns. One that cannot be read is reported, and never overwritten."""

import json
from pathlib import Path
from typing import Generic, TypeVar

import msgspec

from tablee.engine.data_problems import unknown_format
from tablee.engine.errors import CodedError
from tablee.engine.msgspec_errors import msgspec_errors_as
from tablee.system.decoding import decode_json
from tablee.system.files import retry, write_whole
from tablee_client.storage.error_texts import about, cause_of

T = TypeVar("T", bound=msgspec.Struct)
FORMAT = 1


class JsonFile(Generic[T]):
    def __init__(self, path: Path, shape: type[T]) -> None:
        self.path = path
        self.value = shape()
        self._problem: Exception | str = ""
        self._readable = True
        self._unknown: dict[str, object] = {}
        try:
            self._read(shape)
        except FileNotFoundError:
            pass
        except (OSError, CodedError) as error:
            self._problem = error
            self._readable = False

    @property
    def problem(self) -> str:
        """Why the file could not be read or written. It is worded late, since the settings hold the language."""
        return self._problem if isinstance(self._problem, str) else about(self.path, cause_of(self._problem))

    @problem.setter
    def problem(self, problem: str) -> None:
        self._problem = problem

    def save(self) -> None:
        if not self._readable:
            return
        data = {"format": FORMAT, **self._unknown, **msgspec.to_builtins(self.value)}
        try:
            # It may hold tokens, so only its user may read it.
            write_whole(self.path, json.dumps(data, indent=2).encode() + b"\n", 0o600)
        except OSError as error:
            self._problem = error

    def _read(self, shape: type[T]) -> None:
        data = decode_json(retry(self.path.read_bytes))
        if data is None:
            return
        if isinstance(data, dict) and data.get("format", FORMAT) != FORMAT:
            raise CodedError(unknown_format(data["format"], FORMAT))
        with msgspec_errors_as(CodedError):
            self.value = msgspec.convert(data, shape, strict=False)
        assert isinstance(data, dict)
        self._unknown = {name: value for name, value in data.items() if name not in shape.__struct_fields__}
