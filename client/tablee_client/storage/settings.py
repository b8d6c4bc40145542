"""What the user has chosen, for every window on the same data."""

from typing import Annotated, Literal

from msgspec import Meta, Struct, field

from tablee.protocol.limits import DEFAULT_PORT

Volume = Annotated[float, Meta(ge=0, le=1)]


class Settings(Struct):
    # None follows the system.
    language: Literal["en", "fr"] | None = None
    full_screen: bool = False
    text_scale: Annotated[float, Meta(ge=1, le=1.5)] = 1.0
    speed: Annotated[float, Meta(ge=0.25, le=8)] = 1.0
    reduced_motion: bool = False
    # Whether Mū asks before a move that cannot be undone, and every forced move is left to the player.
    wait_for_done: bool = False
    # For each game, how people at one screen keep their secrets.
    sharing: dict[str, Literal["curtain", "look_away", "blind"]] = field(default_factory=dict)
    sounds: Volume = 0.75
    music: Volume = 0.25
    port: Annotated[int, Meta(ge=0, le=65535)] = DEFAULT_PORT
