"""What grows on each site. It changes no rule."""

from collections.abc import Sequence
from typing import Literal

from tablee_client.games.fondations.board_layout import xy

Terrain = Literal["meadow", "woods", "fields", "hills"]
_TERRAINS: tuple[Terrain, ...] = ("meadow", "woods", "fields", "hills")


def terrain_at(sites: Sequence[str], site: str) -> Terrain:
    """It stays the same as more sites are laid."""
    x, y = xy(site)
    return _TERRAINS[(x + 2 * y) % len(_TERRAINS)]
