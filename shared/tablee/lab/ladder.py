"""`tablee-lab ladder`: Elo ratings, from matches between bots of about the same strength."""

import json
import sys
from collections.abc import Sequence
from contextlib import redirect_stdout
from itertools import pairwise
from math import log10
from typing import NamedTuple

from rich.console import Console
from rich.table import Table
from rich.text import Text

from tablee import bots, games
from tablee.bots.rivals import RIVALS
from tablee.engine.errors import quoted
from tablee.lab.bot_loader import BotError, bot_class
from tablee.lab.bot_match import Match
from tablee.lab.parallel import play_all
from tablee.lab.win_rates import interval_text, win_shares

FIRST_RATING = 800
# The rival that each level is measured against.
_NEAREST_RIVAL = {"random": "pip", "easy": "bramble", "normal": "hazel", "hard": "talon", "master": "sage"}
# Each side of a match is given this many wins more, so that winning every game gives a finite rating.
_PRIOR_WINS = 0.5
_FIT_STEPS = 5000


class Step(NamedTuple):
    """One bot's match against copies of another."""

    bot: str
    against: str
    copies: int
    games: int
    wins: float

    @property
    def head_to_head(self) -> float:
        """Its share of the wins, if the copies' wins are divided by their number."""
        return self.wins / (self.wins + (self.games - self.wins) / self.copies)


def usual_chains(game: str) -> list[Sequence[str]]:
    """The rivals in order, and each level with a rival."""
    return [RIVALS, *((_NEAREST_RIVAL[level], level) for level in bots.levels(game))]


def print_ladder(match: Match, chains: Sequence[Sequence[str]], count: int, jobs: int, as_json: bool) -> None:
    """In each chain, each bot plays the one before it. `match` gives all but the bots. May raise BotError."""
    _check_linked(chains)
    # A bot with two names is rated once, under the first.
    first_names: dict[object, str] = {}
    rated_as = {name: first_names.setdefault(bot_class(match.game, name), name) for chain in chains for name in chain}
    pairs = dict.fromkeys((rated_as[a], rated_as[b]) for chain in chains for a, b in pairwise(chain))
    with redirect_stdout(sys.stderr):
        steps = [_play(match, bot, against, count, jobs) for against, bot in pairs if bot != against]
    fitted = fit_ratings(steps, chains[0][0])
    ratings = {name: fitted[first] for name, first in rated_as.items()}
    if as_json:
        print(json.dumps({"ratings": ratings, "steps": [step._asdict() for step in steps]}))
        return
    played = Table("Bot", "Against", "Wins", "95% interval", "Head to head", title=f"{match.game}, {count} games each")
    for step in steps:
        against = step.against if step.copies == 1 else f"{step.copies} × {step.against}"
        shares = f"{step.wins / count:.1%}", interval_text(step.wins, count), f"{step.head_to_head:.1%}"
        played.add_row(Text(step.bot), Text(against), *shares)
    rated = Table("Bot", "Rating")
    for name in sorted(ratings, key=ratings.__getitem__):
        rated.add_row(Text(name), str(ratings[name]))
    Console().print(played, rated)


def fit_ratings(steps: Sequence[Step], first: str) -> dict[str, int]:
    """The likeliest ratings, if each seat wins in proportion to 10 ** (rating / 400). By Zermelo's iteration."""
    strengths = {first: 1.0} | {name: 1.0 for step in steps for name in (step.bot, step.against)}
    for _ in range(_FIT_STEPS if steps else 0):
        for name in strengths:
            wins = exposure = 0.0
            for bot, against, copies, count, won in steps:
                if name in (bot, against):
                    wins += _PRIOR_WINS + (won if name == bot else count - won)
                    seats = 1 if name == bot else copies
                    exposure += seats * (count + 2 * _PRIOR_WINS) / (strengths[bot] + copies * strengths[against])
            strengths[name] = wins / exposure
    return {name: round(FIRST_RATING + 400 * log10(each / strengths[first])) for name, each in strengths.items()}


def _check_linked(chains: Sequence[Sequence[str]]) -> None:
    known: set[str] = set()
    for chain in chains:
        if len(chain) < 2:
            raise BotError("--bots needs at least two bots")
        if known and known.isdisjoint(chain):
            raise BotError(f"{quoted(','.join(chain))} cannot be rated: it shares no bot with an earlier --bots")
        known.update(chain)


def _play(match: Match, bot: str, against: str, count: int, jobs: int) -> Step:
    copies = max(1, games.get(match.game).players[0] - 1)
    match = match._replace(bots=[bot, *[against] * copies])
    results = enumerate(play_all(match, count, jobs, win_shares))
    wins = sum(shares[match.seating(number).index(0)] for number, shares in results)
    return Step(bot, against, copies, count, round(wins, 9))
