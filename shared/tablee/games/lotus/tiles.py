"""The five kinds of tile, and what each is worth."""

from typing import Annotated, Literal, get_args

from msgspec import Meta, Struct

Kind = Literal["palace", "temple", "fortress", "paddy", "village"]
KINDS: tuple[Kind, ...] = get_args(Kind)

# Each point of income adds legal actions, so it is bounded.
Bonus = Annotated[int, Meta(ge=0, le=100)]


class Worth(Struct, frozen=True):
    """One row of the player aid."""

    points: Annotated[int, Meta(ge=0, le=1000)]
    influence: Bonus
    combat: Bonus


AID: dict[Kind, Worth] = {
    "palace": Worth(3, 1, 0),
    "temple": Worth(2, 1, 0),
    "fortress": Worth(1, 0, 2),
    "paddy": Worth(1, 1, 0),
    "village": Worth(1, 0, 0),
}
BOX: dict[Kind, int] = {"palace": 6, "temple": 5, "fortress": 7, "paddy": 7, "village": 14}
