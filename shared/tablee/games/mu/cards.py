"""Buildings, Projects and rims, as a set-up describes them."""

from functools import cached_property
from typing import Annotated, Literal, get_args

from msgspec import Meta, Struct

from tablee.engine.errors import InvalidSetup
from tablee.engine.parsing import Id, Names
from tablee.games.mu import setup_problems

Symbol = Literal["force", "faith", "food"]
ProjectSlot = Literal["force", "faith", "food", "any"]
BuildingType = Literal["military", "religious", "farm", "political", "market"]
Verb = Literal["victory", "token", "rally", "mend", "repair", "food", "score"]
SYMBOLS: tuple[Symbol, ...] = get_args(Symbol)
TYPES: tuple[BuildingType, ...] = get_args(BuildingType)
PER = (*TYPES, *(f"{symbol}_source" for symbol in SYMBOLS), "type", "victory", "ruin", "project", "line")

Count = Annotated[int, Meta(ge=0, le=999)]
Three = tuple[Symbol, Symbol, Symbol]


class Rim(Struct, frozen=True):
    north: Three
    east: Three
    south: Three
    west: Three

    def half(self, slot: int, side: int) -> Symbol:
        """The half-Source beside this outer side of a slot."""
        return (self.north, self.east, self.south, self.west)[side][slot // 3 if side % 2 else slot % 3]


class Edges(Struct, frozen=True):
    north: Symbol
    east: Symbol
    south: Symbol
    west: Symbol


class Building(Struct, frozen=True, omit_defaults=True, dict=True):
    id: Id
    type: BuildingType
    symbols: dict[Symbol, Count]
    edges: Edges
    token: Symbol | None = None
    name: Names | None = None
    art: str | None = None

    def __post_init__(self) -> None:
        if (self.type == "market") != (self.token is not None):
            raise InvalidSetup(setup_problems.WrongMarketToken())

    @cached_property
    def halves(self) -> tuple[Symbol, ...]:
        return self.edges.north, self.edges.east, self.edges.south, self.edges.west


class Effect(Struct, frozen=True, omit_defaults=True):
    when: Literal["now", "anytime", "end"]
    verb: Verb
    amount: Count | None = None
    symbol: Symbol | None = None
    per: str | None = None

    def __post_init__(self) -> None:
        if (self.when == "end") != (self.verb in ("food", "score")):
            raise InvalidSetup(setup_problems.MistimedEffect(self.verb, self.when))
        if self.verb in ("rally", "food", "score") and self.amount is None:
            raise InvalidSetup(setup_problems.EffectWithoutAmount(self.verb))
        if self.verb == "token" and self.symbol is None:
            raise InvalidSetup(setup_problems.EffectWithoutSymbol())
        if self.verb == "score" and self.per not in PER:
            raise InvalidSetup(setup_problems.UnknownScoring(", ".join(PER)))


class Project(Struct, frozen=True, omit_defaults=True):
    id: Id
    slots: Annotated[tuple[ProjectSlot, ...], Meta(min_length=1, max_length=12)]
    points: Count
    effect: Effect | None = None
    name: Names | None = None
    art: str | None = None
