"""The ways into a replay, and from a record to a file.

Tables and replays lead here, so they are imported only when needed.
"""

import time
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from tablee import IllegalAction, InvalidRecord, InvalidSetup, Record
from tablee.records.record import encode_record
from tablee.system.files import write_new
from tablee_client.language import _
from tablee_client.screens import ways
from tablee_client.screens.chooser import FileChooser
from tablee_client.screens.dialogs import Message
from tablee_client.storage import file_paths
from tablee_client.storage.error_messages import about, cannot_open, cause_of
from tablee_client.storage.seekable_record import SeekableRecord, read_seekable_record

if TYPE_CHECKING:
    from tablee_client.app import App

BAD_RECORD = (InvalidRecord, InvalidSetup, IllegalAction)


def choose_file(app: "App") -> None:
    app.open(FileChooser(app, partial(open_file, app)))


def open_file(app: "App", path: Path) -> None:
    """Watch a record file, or say what is wrong with it. A game in progress is left only if its player agrees."""
    try:
        reel = read_seekable_record(path)
    except (OSError, ValueError) as error:
        app.open(Message(app, cannot_open(path, error)))
        return
    from tablee_client.screens.lan import waiting_room
    from tablee_client.screens.play import table

    base = app.screens[0]
    if isinstance(base, waiting_room.RoomScreen):
        leave = base.back
    elif isinstance(base, table.TableScreen) and not base.director.update["result"]:
        leave = partial(ways.away_from_table, app, base.link)
    else:
        watch(app, reel)
        return

    def agreed() -> None:
        leave()
        watch(app, reel)

    words = _("Leave this table to open “{name}”?", name=path.name)
    if isinstance(base, table.TableScreen) and base.link and base.feed.info["yours"]:
        words += " " + _("The game is saved. Continue brings you back to it.")
    app.open(Message(app, words, (_("Open"), agreed), icon="folder"))


def watch(app: "App", reel: SeekableRecord) -> None:
    """It takes the place of any replay or chooser that is open."""
    from tablee_client.screens.history import replay

    closing = False
    for screen in app.screens[1:]:
        closing = closing or isinstance(screen, replay.ReplayScreen | FileChooser)
        if closing:
            app.close(screen)
    app.open(replay.ReplayScreen(app, reel))


def export(app: "App", record: Record, played: float | None = None) -> None:
    """Ask where to save a record. No file is ever replaced."""

    def save(path: Path) -> None:
        try:
            write_new(path, encode_record(record))
        except FileExistsError:
            other = file_paths.free_name(path)
            words = _("“{name}” already exists. Export as “{other}” instead?", name=path.name, other=other.name)
            app.open(Message(app, words, (_("Keep both"), partial(save, other))))
        except OSError as error:
            app.open(Message(app, _("The record was not exported. {cause}", cause=about(path, cause_of(error)))))
        else:
            app.close(chooser)
            app.open(Message(app, _("Exported to {path}", path=path), icon="check"))

    name = f"{record.game}-{time.strftime('%Y-%m-%d-%H%M', time.localtime(played))}{file_paths.SUFFIX}"
    chooser = FileChooser(app, save, name)
    app.open(chooser)
