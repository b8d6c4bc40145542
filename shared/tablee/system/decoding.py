"""Bytes to text and to JSON, however an editor saved them."""

import json

from tablee.engine import data_problems
from tablee.engine.errors import CodedError, Problem

# With ASCII in the list, the library settles on valid UTF-8 without weighing it against the rest.
_ENCODINGS = ["ascii", "utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "utf_32_le", "utf_32_be", "cp1252"]


def decode_text(content: bytes) -> str:
    """UTF-8, UTF-16, UTF-32 or Windows-1252, with or without a byte-order mark. May raise CodedError."""
    # Imported here, since the server never needs it.
    from charset_normalizer import from_bytes

    match = from_bytes(content, cp_isolation=_ENCODINGS, threshold=1.0, preemptive_behaviour=False).best()
    if match is None:
        raise CodedError(data_problems.NotText())
    return str(match)


def decode_lines(content: bytes) -> str:
    """As `decode_text`, with LF for every line end, by which errors count lines."""
    # Old editors end a file with Ctrl-Z, and some add a second byte-order mark.
    return decode_text(content).replace("\r\n", "\n").replace("\r", "\n").lstrip("\ufeff").rstrip("\x1a\0")


def decode_json(content: bytes) -> object:
    """None if there is only white space. May raise CodedError."""
    text = decode_lines(content).rstrip("\x1a\0 \t\n")
    try:
        return json.loads(text) if text else None
    except json.JSONDecodeError as error:
        raise CodedError(_syntax_problem(error)) from None
    except (ValueError, RecursionError):
        raise CodedError(data_problems.TooDeepOrHuge()) from None


def _syntax_problem(error: json.JSONDecodeError) -> Problem:
    if error.pos >= len(error.doc.rstrip()) or error.msg.startswith("Unterminated"):
        return data_problems.CutShort(error.lineno, error.colno)
    found = error.doc[error.pos]
    shown = found if found.isprintable() and not found.isspace() else f"U+{ord(found):04X}"
    return data_problems.MisplacedCharacter(shown, error.lineno, error.colno)
