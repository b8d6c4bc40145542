"""Our ready-made boards."""

from functools import cache
from typing import Annotated, Literal

from msgspec import Meta, Struct

from tablee.engine.errors import InvalidSetup
from tablee.engine.parsing import Names, load_content
from tablee.games.fondations import setup_problems
from tablee.games.fondations.board import SITES, place, point
from tablee.games.fondations.continent import is_compact
from tablee.games.fondations.setup import read_setup

# The values of the option `map` for a new continent, and for players who lay their own.
RANDOM = "random"
OWN = "own"
# The map of a classic deal that names none. A balanced one has a new continent.
CLASSIC_MAP = "gorge"


class Map(Struct, frozen=True, forbid_unknown_fields=True):
    name: Names
    # Rows from north to south, with `#` for a site.
    drawing: Annotated[str, Meta(pattern=r"\A[#.\n]+\Z")]
    # The seat that wins clearly more often between equal bots, under the classic rules.
    favours: Literal[0, 1] | None = None
    # Whether that is so only between `hard` bots.
    experts_only: bool = False

    def __post_init__(self) -> None:
        if not self.name.keys() >= {"en", "fr"}:
            raise InvalidSetup(setup_problems.UntranslatedMap())
        if len(self.sites) != SITES:
            raise InvalidSetup(setup_problems.WrongSiteCount(SITES, len(self.sites)))
        read_setup({"sites": self.sites})

    @property
    def sites(self) -> tuple[str, ...]:
        return sites_of(self.drawing)

    @property
    def compact(self) -> bool:
        """False for a corridor."""
        return is_compact([point(site) for site in self.sites])


def sites_of(drawing: str) -> tuple[str, ...]:
    return tuple(place((x, y)) for y, row in enumerate(drawing.split()) for x, mark in enumerate(row) if mark == "#")


@cache
def maps() -> dict[str, Map]:
    """By the name that the option `map` takes. The compact maps come first."""
    return load_content("tablee.games.fondations", "maps.toml", dict[str, Map])
