"""The strongest bot."""

from tablee.bots.lotus.normal import NormalBot


class HardBot(NormalBot):
    """Plays as `normal` until its search is in."""
