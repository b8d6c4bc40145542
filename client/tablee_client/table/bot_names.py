"""What bots and their levels are called."""

from collections.abc import Collection

from tablee_client.language import N_, _
from tablee_client.table.rival_characters import CHARACTERS

_NAMES = (N_("Comet"), N_("Pebble"), N_("Thistle"), N_("Ember"), N_("Zephyr"), N_("Maple"))
_LEVELS = {
    "random": N_("Random"),
    "easy": N_("Easy"),
    "normal": N_("Normal"),
    "hard": N_("Hard"),
    "master": N_("Master"),
}


def bot_name(seat: int, taken: Collection[str | None] = ()) -> str:
    names = [_(name) for name in _NAMES[seat:] + _NAMES[:seat]]
    return next((name for name in names if name not in taken), names[0])


def level_name(level: str) -> str:
    if level in CHARACTERS:
        return _(CHARACTERS[level].name)
    return _(_LEVELS[level]) if level in _LEVELS else level
