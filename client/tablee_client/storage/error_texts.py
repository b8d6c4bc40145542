"""Why a file or an address cannot be used, and where, in the player's language."""

import errno
from pathlib import Path

from msgspec.structs import asdict

from tablee.engine.errors import CodedError, Problem
from tablee.packs.faults import Fault
from tablee_client.language import N_, _, listed
from tablee_client.storage.past_games import ArchiveError

_NAME_SHOWN = 80
_NOT_THERE = N_("There is no such file or folder.")
_DENIED = N_("The system does not allow access to it.")
_FULL = N_("The disk is full.")
_DAMAGED = N_("It is damaged.")
_SYSTEM = {
    errno.ENOENT: _NOT_THERE,
    errno.ENOTDIR: _NOT_THERE,
    errno.EACCES: _DENIED,
    errno.EPERM: _DENIED,
    errno.EROFS: _DENIED,
    errno.ENOSPC: _FULL,
    errno.EISDIR: N_("It is a folder."),
    errno.ENAMETOOLONG: N_("Its name is too long."),
    errno.EINVAL: N_("The system does not allow that name."),
}
_ARCHIVE = {
    "newer": N_("It comes from a newer Tablée. Update to the latest."),
    "deleted": N_("Another window has deleted that game."),
    "SQLITE_BUSY": N_("Another program is using it."),
    "SQLITE_FULL": _FULL,
    "SQLITE_READONLY": _DENIED,
    "SQLITE_CANTOPEN": _DENIED,
    "SQLITE_NOTADB": _DAMAGED,
    "SQLITE_CORRUPT": _DAMAGED,
}


def cause_of(error: Exception) -> str:
    """A sentence or two, in the present language."""
    if isinstance(error, ArchiveError):
        return about(error.path, _(_ARCHIVE.get(error.code, N_("The disk reported an error."))))
    if isinstance(error, OSError):
        return _(_SYSTEM[error.errno]) if error.errno in _SYSTEM else str(error.strerror or error)
    if not isinstance(error, CodedError):
        return str(error)
    cause = error.problem if isinstance(error.problem, str) else _sentence(error.problem)
    return _("{cause} See the field “{field}”.", cause=cause, field=error.place) if error.place else cause


def cannot_open(path: Path, error: Exception) -> str:
    return _("“{name}” cannot be opened. {cause}", name=path.name[:_NAME_SHOWN], cause=cause_of(error))


def fault_text(fault: Fault) -> str:
    """Without its place."""
    return _sentence(fault.problem)


def about(file: object, cause: str) -> str:
    return _("{name}: {words}", name=file, words=cause)


def _sentence(problem: Problem) -> str:
    fields = {name: listed(value) if isinstance(value, list) else value for name, value in asdict(problem).items()}
    return _(problem.sentence, **fields)
