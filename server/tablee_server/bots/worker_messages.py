"""What the server and a bot worker send each other."""

from collections.abc import Sequence
from typing import NotRequired, TypedDict

from tablee.engine.json_types import HeardOffer, Offer, View


class BotRequest(TypedDict):
    game: str
    level: str
    view: View
    # Empty if the bot is only to answer offers.
    legal: Sequence[str]
    # None if the bot is not to make offers.
    offers: list[HeardOffer] | None
    think_ms: int
    # Whether the whole turn is wanted, as for a hint.
    whole_turn: NotRequired[bool]


class BotAnswer(TypedDict):
    offers: list[Offer]
    action: str | None
    plan: NotRequired[list[str]]
