"""What the log calls a place: a city by its owner and tier, and other land by its terrain."""

from collections.abc import Sequence

from tablee.games.fondations.board import place
from tablee.games.fondations.json_types import FondationsView
from tablee_client.games.fondations.board_layout import extent, xy
from tablee_client.games.fondations.land.terrain import Terrain, terrain_at
from tablee_client.language import N_, _

_TERRAINS: dict[Terrain, str] = {
    "meadow": N_("the meadows"),
    "woods": N_("the woods"),
    "fields": N_("the fields"),
    "hills": N_("the hills"),
}
_DIRECTIONS = (
    (N_("in the north-west"), N_("in the north"), N_("in the north-east")),
    (N_("in the west"), N_("in the middle"), N_("in the east")),
    (N_("in the south-west"), N_("in the south"), N_("in the south-east")),
)
# By tier: a city of the reader's, of the clan that is playing, and of the other clan.
_YOURS = (N_("your city"), N_("your citadel"), N_("your capital"))
_THEIRS = (N_("their city"), N_("their citadel"), N_("their capital"))
_OF_THE_ENEMY = (N_("{name}’s city"), N_("{name}’s citadel"), N_("{name}’s capital"))


def site_name(view: FondationsView, site: str, names: Sequence[str]) -> str:
    """As told of the player's turn, to the view's seat."""
    city = view["cities"].get(site)
    if city is None:
        return f"{_(_TERRAINS[terrain_at(view['sites'], site)])} {_direction(view, site)}"
    owner = city["seat"]
    words = _THEIRS if owner == view["player"] else _YOURS if owner == view["seat"] else _OF_THE_ENEMY
    name = _(words[city["tier"] - 1], name=names[owner])
    is_unique = list(view["cities"].values()).count(city) == 1
    return name if is_unique else f"{name} {_direction(view, site)}"


def site_of_corner(view: FondationsView, corner: str, founder: str | None) -> str:
    """Of the sites around a corner, the one that matters most to the player, whose founder is on that site."""
    x, y = xy(corner)
    around = [site for dy in (1, 0) for dx in (1, 0) if (site := place((x - dx, y - dy))) in view["sites"]]

    def importance(site: str) -> tuple[bool, bool, int]:
        city = view["cities"].get(site)
        return bool(city and city["seat"] != view["player"]), site == founder and not city, city["tier"] if city else 0

    return max(around, key=importance)


def _direction(view: FondationsView, site: str) -> str:
    land, (x, y) = extent(view["sites"]), xy(site)
    return _(_DIRECTIONS[int(3 * (y + 0.5 - land.y) / land.h)][int(3 * (x + 0.5 - land.x) / land.w)])
