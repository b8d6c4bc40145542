"""The spectators' view of each unfinished game, from which Continue draws it. Losing one loses only a picture."""

from contextlib import suppress
from pathlib import Path

import msgspec

from tablee.engine.json_types import View


def save_position(path: Path, view: View) -> None:
    with suppress(OSError):
        path.parent.mkdir(exist_ok=True)
        path.write_bytes(msgspec.json.encode(view))


def read_position(path: Path) -> View:
    """May raise OSError or ValueError."""
    view: View = msgspec.json.decode(path.read_bytes())
    return view
