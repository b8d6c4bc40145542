"""The pictures of Fondations' pieces."""

from tablee.games.fondations.json_types import Piece, TierName
from tablee_client.stage.canvas import Picture, sprite

# From the bottom of a stack up.
TIERS: tuple[TierName, ...] = ("city", "citadel", "capital")


def picture(kind: Piece | TierName, seat: int) -> Picture:
    """A tier's picture is the whole city, with the tiers below it."""
    return sprite(f"fondations/{kind}-{seat}")
