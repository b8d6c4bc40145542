"""What the enemy threatens."""

from typing import NamedTuple

from tablee.games.fondations import advice
from tablee.games.fondations.json_types import FondationsView


class Dangers(NamedTuple):
    """What the enemy could strike if the turn ended now."""

    cities: tuple[str, ...] = ()
    # The founder's site.
    founder: str | None = None
    last_city: bool = False

    @classmethod
    def of(cls, view: FondationsView) -> "Dangers":
        founder = view["players"][view["player"]]["founder"] if advice.founder_in_reach(view) else None
        return cls(tuple(advice.cities_in_reach(view)), founder, advice.last_city_in_reach(view))

    @property
    def sites(self) -> list[str]:
        return list(dict.fromkeys(filter(None, (*self.cities, self.founder))))
