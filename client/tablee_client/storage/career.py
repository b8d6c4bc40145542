"""One person's outcomes in one game, and what follows from them."""

from collections.abc import Sequence
from datetime import date, timedelta
from itertools import groupby
from typing import Annotated

from msgspec import Meta, Struct

from tablee.bots.rivals import RIVALS, Rival
from tablee_client.storage.game_notes import GameNotes
from tablee_client.storage.ratings import Rating


class Outcome(Struct, omit_defaults=True):
    """How a game ended for one person."""

    time: Annotated[float, Meta(ge=0, le=2**33)]
    seat: int
    names: list[str]
    notes: GameNotes
    won: bool
    # None for a resignation.
    score: int | None
    # Both are None if the game is not rated.
    before: Rating | None = None
    after: Rating | None = None
    # The game's id in the archive, while that has its record. It is looked up, not stored.
    past_game: int | None = None

    @property
    def change(self) -> int:
        return self.after.points - self.before.points if self.before and self.after else 0


class Career:
    def __init__(self, outcomes: Sequence[Outcome] = ()) -> None:
        """The earliest first. Only rated games count towards the ladder and the bests."""
        self.outcomes = outcomes
        self.rated = [each for each in outcomes if each.after]
        self.ratings = [Rating(), *(each.after for each in outcomes if each.after)]
        self.beaten = {bot for each in self.rated if each.won for bot in each.notes.bots if bot in RIVALS}

    @property
    def rating(self) -> Rating:
        return self.ratings[-1]

    @property
    def next_rival(self) -> Rival:
        """The one above the strongest that has been beaten. At the top, it stays the last."""
        above = max((step + 1 for step, rival in enumerate(RIVALS) if rival in self.beaten), default=0)
        return RIVALS[min(above, len(RIVALS) - 1)]

    @property
    def best_rating(self) -> int | None:
        return max(each.points for each in self.ratings) if self.rated else None

    @property
    def best_score(self) -> int | None:
        return max((each.score for each in self.rated if each.score is not None), default=None)

    @property
    def most_wins_in_a_row(self) -> int:
        return max((len(list(run)) for won, run in groupby(each.won for each in self.rated) if won), default=0)

    def against(self, rival: Rival) -> list[Outcome]:
        return [each for each in self.rated if rival in each.notes.bots]

    def daily_results(self) -> dict[str, Outcome]:
        """The first tries, by date."""
        return {
            each.notes.daily: each for each in self.outcomes if each.notes.daily and "repeat" not in each.notes.marks
        }

    def days_in_a_row(self, today: date) -> int:
        """Of daily deals. A run lasts until a whole day has been missed."""
        played, days = self.daily_results(), 0
        last = today if today.isoformat() in played else today - timedelta(1)
        while (last - timedelta(days)).isoformat() in played:
            days += 1
        return days
