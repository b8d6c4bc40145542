"""What the bot in each seat is called."""

from tablee_client.language import N_, _

_NAMES = (N_("Comet"), N_("Pebble"), N_("Thistle"), N_("Ember"), N_("Zephyr"), N_("Maple"))


def bot_name(seat: int) -> str:
    return _(_NAMES[seat])
