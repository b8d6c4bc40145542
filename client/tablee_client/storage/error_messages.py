"""Why a file cannot be used, and where, in the player's language."""

import errno
import json
import re
from pathlib import Path

from tablee.engine.errors import quoted
from tablee_client.language import N_, _, listed
from tablee_client.storage.past_games import ArchiveError
from tablee_client.storage.seekable_record import IllegalMove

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
# msgspec and the engines give their reasons as English text only. The first pattern that is found applies.
_REASONS = {
    r"format (?P<n>[2-9]|[1-9]\d+) is unknown": N_("It is in format {n}, which needs a newer Tablée."),
    r"format .+ is unknown": N_("The field “format” must be the number 1."),
    r"no rules revision (?P<n>\S+):": N_("It uses revision {n} of the rules, which this Tablée does not have."),
    r"unknown game (?P<name>.+): choose": N_("Its game, {name}, is not in this version of Tablée."),
    r"file is empty": N_("It is empty."),
    r"larger than (?P<n>\d+) MiB": N_("It is larger than {n} MiB, so it is not a record."),
    r"not a record": N_("It is not a record of a game: it has no field “format”."),
    r"codec can't|broken text|surrogates": N_("It holds something that is not text."),
    r"recursion|Stack overflow|Exceeds the limit": N_("It is nested too deeply, or holds a huge number."),
    r"ended by seat (?P<n>\S+),": N_("The field “ended” names seat {n}, which does not exist."),
    r"is for .+ players, not (?P<n>\d+)": N_("The field “players” holds {n}, a number that this game does not take."),
    r"missing required field `(?P<name>[^`]+)`": N_("The field “{name}” is missing."),
    r"Invalid enum value (?P<value>.+)": N_("The value {value} is unknown."),
    r"of (at \w+ )?length": N_("There are too many or too few items."),
    r"Expected `[^`]+` <= (?P<n>\S+)": N_("The number must be at most {n}."),
    r"Expected `[^`]+` >= (?P<n>\S+)": N_("The number must be at least {n}."),
    r"matching regex": N_("A name or a place is badly written."),
    r"Expected `int": N_("A whole number is expected."),
    r"Expected `float": N_("A number is expected."),
    r"Expected `str": N_("A text in quotation marks is expected."),
    r"Expected `bool": N_("Either true or false is expected."),
    r"Expected `array": N_("A list in square brackets is expected."),
    r"Expected `object": N_("Fields in curly brackets are expected."),
    r"(?P<value>'.*'|\".*\") appears (?P<n>\d+) times": N_("{value} appears {n} times."),
    r"need (?P<n>\d+) rims": N_("There must be {n} boards, one for each player."),
    r"need (?P<n>\d+) Projects": N_("There must be at least {n} Projects."),
    r"need (?P<n>\d+) Buildings": N_("There must be at least {n} Buildings."),
    r"has (?P<n>\d+) Clashes": N_("There must be {n} Clashes."),
    r"only a market": N_("Every market, and only a market, has a token."),
    r" effect (cannot|needs|is per)": N_("A Project’s effect is incomplete, or comes at the wrong time."),
    r"(?P<n>\d+) provinces need": N_("There must be at least {n} tiles."),
    r"no entry for (?P<name>\w+)": N_("The aid has no entry for “{name}”."),
    r"the Emperor is a seat": N_("The Emperor’s seat does not exist."),
    r"(?P<name>\S+) is not on the map": N_("Province {name} is not on the map."),
    r"(?P<name>\S+) borders": N_("The borders of province {name} do not agree with its neighbours’."),
    r"no province starts": N_("No province starts with a tile."),
    r"not connected|must be joined": N_("The map is in several pieces."),
    r"sites must fit": N_("The map is too wide."),
}


def cause_of(error: Exception) -> str:
    """A sentence or two."""
    if isinstance(error, ArchiveError):
        return about(error.path, _(_ARCHIVE.get(error.code, N_("The disk reported an error."))))
    if isinstance(error, OSError):
        return _(_SYSTEM[error.errno]) if error.errno in _SYSTEM else str(error.strerror or error)
    if isinstance(error, IllegalMove):
        return _illegal(error)
    for each in (error, error.__cause__):
        if isinstance(each, json.JSONDecodeError):
            return _not_json(each)
    return _refused(str(error))


def cannot_open(path: Path, error: Exception) -> str:
    return _("“{name}” cannot be opened. {cause}", name=path.name[:_NAME_SHOWN], cause=cause_of(error))


def about(file: object, cause: str) -> str:
    return _("{name}: {words}", name=file, words=cause)


def _not_json(error: json.JSONDecodeError) -> str:
    place = {"line": error.lineno, "column": error.colno}
    if error.pos >= len(error.doc.rstrip()) or error.msg.startswith("Unterminated"):
        return _("It is cut short, at line {line} column {column}.", **place)
    found = error.doc[error.pos]
    found = found if found.isprintable() and not found.isspace() else f"U+{ord(found):04X}"
    return _("It is not valid JSON: “{found}” is out of place at line {line} column {column}.", found=found, **place)


def _illegal(move: IllegalMove) -> str:
    fields = {"n": move.number, "action": quoted(move.action)}
    if not move.to_act:
        return _("Move {n}, {action}, comes after the end of the game.", **fields)
    if not 0 <= move.seat < len(move.names):
        return _("Move {n}, {action}, is by seat {seat}, which does not exist.", seat=quoted(move.seat), **fields)
    fields["name"] = move.names[move.seat][:40]
    if move.seat not in move.to_act:
        names = listed([move.names[seat][:40] for seat in move.to_act])
        return _("Move {n}, {action}, is by {name}, while the game waits for {names}.", names=names, **fields)
    return _("Move {n}, {action}, is by {name}, and the rules do not allow it there.", **fields)


def _refused(message: str) -> str:
    reason, _at, path = message.partition(" - at ")
    steps = ["setup"] if reason.startswith("bad set-up") else []
    steps += re.findall(r"`\$\.?([^`]+)`", path)
    for pattern, words in _REASONS.items():
        if found := re.search(pattern, reason):
            reason = _(words, **found.groupdict())
            break
    return _("{cause} See the field “{field}”.", cause=reason, field=".".join(steps)) if steps else reason
