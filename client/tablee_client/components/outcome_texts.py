"""How a person's game ended, and when, in words."""

import time

from tablee_client.language import _, _n
from tablee_client.storage.career import Outcome


def outcome_text(outcome: Outcome) -> str:
    if outcome.score is None:
        return _("Resigned")
    if outcome.won:
        return _n("Won with {n} point", "Won with {n} points", outcome.score)
    return _n("Lost with {n} point", "Lost with {n} points", outcome.score)


def time_text(seconds: float) -> str:
    when = time.localtime(seconds)
    day = {"year": when.tm_year, "month": f"{when.tm_mon:02}", "day": f"{when.tm_mday:02}"}
    return _("{year}-{month}-{day}, {time}", time=time.strftime("%H:%M", when), **day)
