"""The ladder's rivals: bots with a style of their own, which every game provides."""

from typing import Literal, get_args

Rival = Literal["pip", "bramble", "tusk", "hazel", "moss", "vixen", "talon", "sage"]
# Weakest first.
RIVALS: tuple[Rival, ...] = get_args(Rival)
