"""Ratings on the Elo scale: the bots' measured ones, and how a game moves a person's."""

from collections.abc import Mapping, Sequence
from functools import cache
from importlib.resources import files
from typing import Annotated

import msgspec

# Between two ratings that are certain, this makes 400 points odds of ten to one.
_BETA = 123
# The uncertainty that each game adds, so that a rating can always follow a player who improves.
_TAU = 10
BOT_SIGMA = 30


class Rating(msgspec.Struct, frozen=True):
    """The default is a newcomer's: level with the first rival, and very uncertain."""

    mu: Annotated[float, msgspec.Meta(ge=-10_000, le=10_000)] = 800
    sigma: Annotated[float, msgspec.Meta(gt=0, le=1000)] = 200

    @property
    def points(self) -> int:
        return round(self.mu)


@cache
def bot_ratings(game: str) -> Mapping[str, float]:
    """By level or rival. Empty for a game whose bots have not been measured."""
    path = files("tablee.bots") / game / "ratings.json"
    return msgspec.json.decode(path.read_bytes(), type=dict[str, float]) if path.is_file() else {}


def rate(own: Rating, beaten: Sequence[Rating], level: Sequence[Rating], lost_to: Sequence[Rating]) -> Rating:
    from openskill.models import BradleyTerryFull

    model = BradleyTerryFull(beta=_BETA, tau=_TAU)
    teams = [[model.rating(each.mu, each.sigma)] for each in (own, *level, *beaten, *lost_to)]
    ranks = [1.0] * (1 + len(level)) + [2.0] * len(beaten) + [0.0] * len(lost_to)
    new = model.rate(teams, ranks=ranks)[0][0]
    return Rating(new.mu, new.sigma)
