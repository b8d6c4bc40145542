"""Our changes to the rulebook. A set-up names those that its game is played with.

Each one only forbids actions that the rulebook allows. So a version that knows nothing of them still replays such a
game rightly, and can play it from the legal actions that a server sends.
"""

from typing import NamedTuple

from tablee.games.fondations.json_types import HouseRulesJson

# The values of the option `variant`. The first is the default, and has no house rules.
CLASSIC_VARIANT, BALANCED_VARIANT = VARIANTS = ("classic", "balanced")

# With `late_start`, how many turns the first seat takes before it may build.
WAITING_TURNS = 4

BALANCED: HouseRulesJson = {"declaration_of_war": True, "army_rests": True, "late_start": True}


class HouseRules(NamedTuple):
    """Which house rules are in force. `HouseRulesJson` says what each one does."""

    declaration_of_war: bool = False
    army_rests: bool = False
    late_start: bool = False

    def to_json(self) -> HouseRulesJson:
        """Only those in force."""
        rules: HouseRulesJson = {}
        if self.declaration_of_war:
            rules["declaration_of_war"] = True
        if self.army_rests:
            rules["army_rests"] = True
        if self.late_start:
            rules["late_start"] = True
        return rules


NO_HOUSE_RULES = HouseRules()


def turns_to_wait(seat: int, turn: int) -> int:
    """With `late_start`, in how many more of its turns the seat may not build, after `turn` turns of the game."""
    return 0 if seat else max(0, WAITING_TURNS - (turn + 1) // 2)
