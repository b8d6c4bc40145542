"""Finding a bot by its name: a built-in level, or someone's own class."""

import importlib
import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from random import Random
from typing import Protocol, runtime_checkable

from tablee import bots
from tablee.engine.errors import quoted
from tablee.engine.json_types import HeardOffer, Offer, View


class BotError(Exception):
    """A bot cannot be found, or has failed."""


class BotLike(Protocol):
    """What the lab asks of a bot, which need not subclass `Bot`."""

    # The lab sets this for `--iterations`. A bot may ignore it.
    iterations: int | None

    def choose(self, view: View, legal: Sequence[str], think_ms: int, /) -> str: ...


@runtime_checkable
class TalkingBot(Protocol):
    def talk(self, view: View, offers: Sequence[HeardOffer], /) -> Sequence[Offer]: ...


def bot_class(game: str, name: str) -> Callable[[Random], BotLike]:
    """`name` is a level, or `module:Class`. May raise BotError."""
    module, colon, attribute = name.rpartition(":")
    try:
        if not colon:
            return bots.get(game, name)
        # A console script does not look in the present folder by itself.
        if str(Path.cwd()) not in sys.path:
            sys.path.append(str(Path.cwd()))
        found: Callable[[Random], BotLike] = getattr(importlib.import_module(module.removesuffix(".py")), attribute)
    except LookupError as error:
        raise BotError(f"{error}, or name a class as module:Class") from None
    except Exception as error:
        raise BotError(f"cannot load {quoted(name)}: {error}") from None
    if not hasattr(found, "choose"):
        raise BotError(f"{quoted(name)} is not a bot: it has no choose(view, legal, think_ms)")
    return found
