"""What grows on each site. It changes no rule."""

from collections.abc import Sequence
from functools import lru_cache
from random import Random
from typing import Literal, get_args

from tablee.games.fondations.board import Point, beside
from tablee_client.games.fondations.board_layout import xy

Terrain = Literal["meadow", "woods", "fields", "hills"]
TERRAINS: tuple[Terrain, ...] = get_args(Terrain)
# How many more sites a terrain may have than the rarest, and how much likelier it is beside its own kind.
_MOST_AHEAD, _BESIDE_ITS_KIND = 2, 6


def terrain_at(sites: Sequence[str], site: str) -> Terrain:
    """It stays the same as more sites are laid."""
    return terrains(tuple(sites))[xy(site)]


@lru_cache(64)
def terrains(sites: tuple[str, ...]) -> dict[Point, Terrain]:
    """Each site's terrain is drawn by lot from the sites laid up to it."""
    if not sites:
        return {}
    earlier, at = terrains(sites[:-1]), xy(sites[-1])
    counts = {terrain: list(earlier.values()).count(terrain) for terrain in TERRAINS}
    allowed = [terrain for terrain in TERRAINS if counts[terrain] < min(counts.values()) + _MOST_AHEAD]
    near = set(map(earlier.get, beside(at)))
    weights = [_BESIDE_ITS_KIND if terrain in near else 1 for terrain in allowed]
    return earlier | {at: Random(" ".join(sites)).choices(allowed, weights)[0]}
