"""Paths as people type them, and folders as the file chooser lists them."""

import os
import re
import stat
import string
import sys
import unicodedata
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple
from urllib.parse import unquote

import platformdirs

from tablee_client.language import _


class Entry(NamedTuple):
    path: Path
    is_folder: bool


def typed_path(text: str, folder: Path) -> Path:
    """A name in the folder, or a path as a file manager copies it: maybe quoted, maybe as a URL."""
    text = text.strip()
    if len(text) > 1 and text[0] == text[-1] and text[0] in "\"'":
        text = text[1:-1]
    # Any other host stays, as the start of a Windows share.
    if url := re.fullmatch(r"file:(?://(?:localhost)?(?=/))?(/.*)", text):
        text = re.sub(r"^/(?=[A-Za-z]:/)", "", unquote(url[1], errors="surrogateescape"))
    # Unlike Path's, this leaves an unknown user's name as it is.
    path = folder / os.path.expanduser(text)  # noqa: PTH111
    # A text field composes accents, but a file name from macOS has them decomposed.
    decomposed = Path(unicodedata.normalize("NFD", str(path)))
    return decomposed if os.path.lexists(decomposed) and not os.path.lexists(path) else path


def is_folder(path: Path) -> bool:
    """False also where it may not be looked at, or the name is impossible."""
    return os.path.isdir(path)  # noqa: PTH112


def entries(folder: Path, suffixes: Sequence[str]) -> list[Entry]:
    """The subfolders, and then the files that may be of the kind. May raise OSError."""
    with os.scandir(folder) as listed:
        found = [Entry(folder / each.name, is_folder(folder / each.name)) for each in listed if not _is_hidden(each)]
    shown = [entry for entry in found if entry.is_folder or any(each in entry.path.name.lower() for each in suffixes)]
    return sorted(shown, key=lambda entry: (not entry.is_folder, entry.path.name.casefold()))


def _is_hidden(entry: os.DirEntry[str]) -> bool:
    """As the system's own file manager judges it."""
    try:
        status = entry.stat(follow_symlinks=False)
    except OSError:
        return True
    # Windows also marks folders that have their own icon as the system's, and shows those.
    marked = getattr(status, "st_file_attributes", 0) & stat.FILE_ATTRIBUTE_HIDDEN
    return entry.name.startswith(".") or bool(marked or getattr(status, "st_flags", 0) & stat.UF_HIDDEN)


def places() -> list[tuple[str, Path]]:
    """The file chooser's shortcuts, the likeliest first."""
    known = [
        (_("Documents"), platformdirs.user_documents_path()),
        (_("Downloads"), platformdirs.user_downloads_path()),
        (_("Desktop"), platformdirs.user_desktop_path()),
        (_("Home folder"), Path.home()),
    ]
    if sys.platform == "win32":
        known += [(f"{letter}:", Path(f"{letter}:/")) for letter in string.ascii_uppercase[2:]]
    else:
        mounts = [path for path in map(Path, ("/Volumes", "/run/media", "/media")) if is_folder(path)]
        known += [(_("Drives"), path) for path in mounts[:1]]
        known.append((_("This computer"), Path("/")))
    return [(name, path) for name, path in known if is_folder(path)]


def free_name(path: Path) -> Path:
    """The path if nothing is there yet, or else the first free one with a number added."""
    free, number = path, 1
    while os.path.lexists(free):
        number += 1
        free = path.with_stem(f"{path.stem} ({number})")
    return free
