"""What a window notes of a game while it is played, beyond what the record holds."""

from collections.abc import Iterable
from typing import Literal

from msgspec import Struct, field

from tablee.bots.rivals import RIVALS, Rival
from tablee_client.language import N_, _, listed

# Why a game is not rated.
Mark = Literal["hint", "undo", "record", "pack", "exported", "seat", "repeat", "same_name", "unmeasured", "older"]
_MARKS: dict[str, str] = {
    "hint": N_("a hint was used"),
    "undo": N_("a move was taken back"),
    "record": N_("played from a record"),
    "pack": N_("dealt from a pack"),
    "exported": N_("exported before its end"),
    "seat": N_("someone else played the seat"),
    "repeat": N_("not the first try"),
    "same_name": N_("two seats had one name"),
    "unmeasured": N_("a bot has no rating"),
    "older": N_("from an earlier version"),
}


class GameNotes(Struct, omit_defaults=True):
    # The level or rival in each seat at the start. A bot that stands in is not one.
    bots: list[str | None] = field(default_factory=list)
    # Each is a Mark, unless a later version wrote it.
    marks: list[str] = field(default_factory=list)
    # The date of the daily deal that it is.
    daily: str = ""

    @property
    def rival(self) -> Rival | None:
        """The strongest at the table."""
        return next((rival for rival in reversed(RIVALS) if rival in self.bots), None)


def not_rated(marks: Iterable[str]) -> str:
    causes = [_(_MARKS[mark]) for mark in marks if mark in _MARKS]
    return _("Not rated: {causes}", causes=listed(causes[:2])) if causes else _("Not rated")
