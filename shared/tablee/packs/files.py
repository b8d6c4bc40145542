"""A pack's files, in a folder or a zip. Nothing is ever unpacked to disk."""

import lzma
import os
import stat
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from itertools import islice
from pathlib import Path, PurePosixPath, PureWindowsPath
from typing import IO, NamedTuple

from tablee.engine.errors import CodedError
from tablee.packs import limits, problems
from tablee.packs.cells import folded, nearest
from tablee.packs.faults import Fault, InvalidPack, Origin
from tablee.system.decoding import decode_lines

MANIFEST = "pack.toml"
_TEXT = {".csv": (".csv", ".tsv", ".txt", ".csv.csv", ".csv.txt"), ".toml": (".toml", ".toml.txt")}
_WORKBOOKS = (".xlsx", ".xls", ".ods", ".numbers")
_ZIP_ERRORS = (zipfile.BadZipFile, zlib.error, lzma.LZMAError, EOFError, RuntimeError, ValueError)
_LIKENESS = 0.7


class _Entry(NamedTuple):
    path: PurePosixPath
    size: int
    open: Callable[[], IO[bytes]]


class PackFiles:
    """Reading collects faults, and goes on."""

    def __init__(self, entries: list[_Entry]) -> None:
        self.faults: list[Fault] = []
        # By each file's usual name.
        self.origins: dict[str, Origin] = {}
        self._entries = {str(entry.path): entry for entry in entries}

    @property
    def names(self) -> list[str]:
        return list(self._entries)

    def find(self, name: str, french: str = "") -> str | None:
        """The file that stands for this one. A near miss is a fault, or the built-in content would pass for it."""
        stem, suffix = Path(name).stem, Path(name).suffix
        stems = [stem, french or stem]
        spellings = {folded(each + ending) for each in stems for ending in _TEXT[suffix]}
        beside = [each for each in self._entries if "/" not in each]
        found = sorted((each for each in beside if folded(each) in spellings), key=lambda each: folded(each) != name)
        for other in found[1:]:
            # Notes may well be kept beside a sheet, under its name.
            if folded(found[0]) != name or not other.endswith(".txt"):
                self.faults.append(Fault(problems.SameFileTwice(found[0]), other))
        for each in () if found else beside:
            if nearest(each.partition(".")[0], stems, _LIKENESS) or any(one in folded(each).split() for one in stems):
                if each.lower().endswith(_WORKBOOKS):
                    self.faults.append(Fault(problems.NotSavedAsCsv(name), each))
                elif each.lower().endswith(_TEXT[suffix]):
                    self.faults.append(Fault(problems.UnknownFile(name), each))
        return found[0] if found else None

    def content(self, name: str, most: int) -> bytes | None:
        if self._entries[name].size > most:
            self.faults.append(Fault(problems.TooLarge(most // 2**20), name))
            return None
        try:
            with self._entries[name].open() as file:
                return file.read(most)
        except _ZIP_ERRORS:
            self.faults.append(Fault(problems.BrokenZip(), name))
            return None

    def text(self, name: str) -> str | None:
        if (content := self.content(name, limits.TEXT_BYTES)) is None:
            return None
        try:
            return decode_lines(content)
        except CodedError as error:
            self.faults.append(Fault(error.as_problem(), name))
            return None


@contextmanager
def open_files(path: Path) -> Iterator[PackFiles]:
    """Any text file of a pack's folder stands for the pack. May raise InvalidPack or OSError."""
    mode = path.stat().st_mode
    if stat.S_ISDIR(mode) or path.suffix.lower() in _TEXT:
        folder = path if stat.S_ISDIR(mode) else path.parent
        yield _within_limits(_folder_entries(folder))
    elif not stat.S_ISREG(mode):
        raise InvalidPack([Fault(problems.NotAPack())])
    elif path.stat().st_size > limits.PACK_BYTES:
        raise InvalidPack([Fault(problems.TooLarge(limits.PACK_BYTES // 2**20))])
    else:
        try:
            archive = zipfile.ZipFile(path)
        except _ZIP_ERRORS:
            problem = problems.BrokenZip() if path.suffix.lower() == ".zip" else problems.NotAPack()
            raise InvalidPack([Fault(problem)]) from None
        with archive:
            yield _within_limits(_zip_entries(archive))


def _folder_entries(folder: Path) -> Iterator[_Entry]:
    for parent, folders, names in os.walk(folder):
        folders[:] = sorted(each for each in folders if not _is_clutter(each))
        for path in (Path(parent, name) for name in sorted(names)):
            # A link could bring one of the reader's own files into a pack that is then shared.
            if stat.S_ISREG((status := path.lstat()).st_mode):
                yield _Entry(PurePosixPath(path.relative_to(folder).as_posix()), status.st_size, partial(_open, path))


def _open(path: Path) -> IO[bytes]:
    return path.open("rb")


def _zip_entries(archive: zipfile.ZipFile) -> Iterator[_Entry]:
    for info in archive.infolist():
        # Some zip programs on Windows write backslashes.
        path = PureWindowsPath(info.filename)
        if path.anchor or ".." in path.parts:
            raise InvalidPack([Fault(problems.OutsideThePack(), info.filename)])
        if not info.filename.endswith(("/", "\\")):
            yield _Entry(PurePosixPath(*path.parts), info.file_size, partial(archive.open, info))


def _is_clutter(name: str) -> bool:
    """What systems and editors leave in a folder."""
    return name.startswith((".", "~$")) or name == "__MACOSX"


def _within_limits(found: Iterator[_Entry]) -> PackFiles:
    entries = list(islice(found, limits.FILES + 1))
    if len(entries) > limits.FILES:
        raise InvalidPack([Fault(problems.TooManyFiles(limits.FILES))])
    if sum(entry.size for entry in entries) > limits.PACK_BYTES:
        raise InvalidPack([Fault(problems.TooLarge(limits.PACK_BYTES // 2**20))])
    entries = [entry for entry in entries if not any(map(_is_clutter, entry.path.parts))]
    roots = {each.path.parent for each in entries if folded(each.path.name) in (MANIFEST, f"{MANIFEST}.txt")}
    root = min(roots, key=lambda each: len(each.parts), default=None)
    if root is None:
        raise InvalidPack([Fault(problems.NotAPack())])
    if root.parts and len(roots) > 1:
        raise InvalidPack([Fault(problems.SeveralPacks())])
    return PackFiles([each._replace(path=each.path.relative_to(root)) for each in entries if root in each.path.parents])
