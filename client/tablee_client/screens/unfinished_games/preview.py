"""An unfinished game as it stood: its table in small, its progress and its scores."""

from pathlib import Path
from typing import NamedTuple

from tablee import games
from tablee_client.components.table_picture import table_picture
from tablee_client.games import DESCRIPTORS
from tablee_client.stage.canvas import Picture
from tablee_client.storage.positions import read_position
from tablee_client.storage.profile import Bookmark


class GamePreview(NamedTuple):
    picture: Picture
    round: str
    share: float
    scores: list[int]


def preview(mark: Bookmark, path: Path) -> GamePreview | None:
    """None if its view is missing or damaged."""
    descriptor = DESCRIPTORS[mark.game]
    try:
        view = read_position(path)
        progress, scores = games.get(mark.game).progress(view), [int(each["score"]) for each in view["players"]]
        picture = table_picture(("preview", mark.table, path.stat().st_mtime_ns), view, mark.names, mark.colours)
        picture.rasterise((320, 167))
    except (OSError, ValueError, LookupError, TypeError, AttributeError):
        return None
    round_name = descriptor.round_name(progress["round"]) if progress else ""
    return GamePreview(picture, round_name, progress["share"] if progress else 0, scores)
