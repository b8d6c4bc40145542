"""The types of Mū's set-up, view and events. docs/formats/mu.md describes each field."""

from typing import Literal, NotRequired

from typing_extensions import TypedDict

from tablee.engine.json_types import Event, PlayerView
from tablee.games.mu.cards import BuildingType, ProjectSlot, Symbol, Verb
from tablee.games.mu.city_geometry import Line, Side, SlotName

Phase = Literal["pick", "place", "window", "destroy", "over"]
Target = Literal["mend", "repair"]
Timing = Literal["now", "anytime", "end"]
Per = (
    BuildingType | Literal["force_source", "faith_source", "food_source", "type", "victory", "ruin", "project", "line"]
)

# Cards and the set-up

RimJson = dict[Side, list[Symbol]]


class BuildingJson(TypedDict):
    id: str
    type: BuildingType
    symbols: dict[Symbol, int]
    edges: dict[Side, Symbol]
    token: NotRequired[Symbol]
    name: NotRequired[dict[str, str]]
    art: NotRequired[str]


class PlainEffect(TypedDict):
    when: Timing
    verb: Literal["victory", "mend", "repair"]


class TokenEffect(TypedDict):
    when: Timing
    verb: Literal["token"]
    symbol: Symbol


class AmountEffect(TypedDict):
    when: Timing
    verb: Literal["rally", "food"]
    amount: int


class ScoreEffect(TypedDict):
    when: Timing
    verb: Literal["score"]
    amount: int
    per: Per


EffectJson = PlainEffect | TokenEffect | AmountEffect | ScoreEffect


class ProjectJson(TypedDict):
    id: str
    slots: list[ProjectSlot]
    points: int
    effect: NotRequired[EffectJson]
    name: NotRequired[dict[str, str]]
    art: NotRequired[str]


class UnusedJson(TypedDict):
    buildings: list[BuildingJson]
    projects: list[ProjectJson]


class MuSetup(TypedDict):
    rims: list[RimJson]
    starting_projects: list[ProjectJson]
    projects: list[ProjectJson]
    buildings: list[BuildingJson]
    clashes: list[Line]
    unused: NotRequired[UnusedJson]


# The view


class CardsView(TypedDict):
    buildings: dict[str, BuildingJson]
    projects: dict[str, ProjectJson]


class ClashView(TypedDict):
    round: int
    line: Line | None
    forces: list[int] | None


class SourceView(TypedDict):
    symbol: Symbol
    slot: SlotName
    side: Side


class ProjectView(TypedDict):
    id: str
    tokens: list[Symbol | None]
    used: bool


class HarvestView(TypedDict):
    food: int
    need: int
    fed: int
    leftover: int
    faith: int
    projects: int
    victories: int


class CityFields(TypedDict):
    rim: RimJson
    city: dict[SlotName, str]
    sources: list[SourceView]
    damaged: list[SlotName]
    markers: list[Line]
    force: dict[Line, int]


class MuPlayerView(PlayerView, CityFields):
    projects: list[ProjectView]
    victories: int
    rally: int
    hand_size: int
    picked: bool
    building: str | None
    tokens: list[Symbol]
    target: Target | None
    window: bool
    harvest: HarvestView


class PassedView(TypedDict):
    round: int
    pick: int
    cards: list[str]


class OwnView(TypedDict):
    hand: list[str]
    play: str | None
    keep: str | None
    passed: list[PassedView]
    discarded: list[str]


class UnseenView(TypedDict):
    buildings: list[str]
    projects: list[str]


class PublicFields(TypedDict):
    """The fields that are the same for every viewer, apart from `cards`."""

    game: Literal["mu"]
    phase: Phase
    round: int
    pick: int
    direction: int
    to_act: list[int]
    clashes: list[ClashView]
    players: list[MuPlayerView]


class ViewerFields(TypedDict):
    seat: int | None
    own: OwnView | None
    unseen: UnseenView


class MuView(PublicFields, ViewerFields):
    cards: CardsView


# Events. A field that is not required is one that only the seat concerned gets.


class DealtEvent(Event):
    type: Literal["dealt"]
    round: int
    cards: NotRequired[list[str]]


class PickedEvent(Event):
    type: Literal["picked"]
    seat: int
    play: NotRequired[str]
    keep: NotRequired[str]


class RevealedEvent(Event):
    type: Literal["revealed"]
    cards: list[str]


class DiscardedEvent(Event):
    type: Literal["discarded"]
    card: NotRequired[str]


class PassedEvent(Event):
    type: Literal["passed"]
    direction: int
    count: int
    sent: NotRequired[list[str]]
    received: NotRequired[list[str]]


class BuiltEvent(Event):
    type: Literal["built"]
    seat: int
    card: str
    slot: SlotName
    ruin: bool


class SourceEvent(Event):
    type: Literal["source"]
    seat: int
    symbol: Symbol
    slot: SlotName
    side: Side


class MarketEvent(Event):
    type: Literal["market"]
    seat: int
    symbol: Symbol
    slot: SlotName


class TokenEvent(Event):
    type: Literal["token"]
    seat: int
    symbol: Symbol
    project: str
    index: int


class TokenLostEvent(Event):
    type: Literal["token_lost"]
    seat: int
    symbol: Symbol


class CompletedEvent(Event):
    type: Literal["completed"]
    seat: int
    project: str


class EffectEvent(Event):
    type: Literal["effect"]
    seat: int
    project: str
    verb: Verb


class MendedEvent(Event):
    type: Literal["mended"]
    seat: int
    line: Line


class RepairedEvent(Event):
    type: Literal["repaired"]
    seat: int
    slot: SlotName


class WindowClosedEvent(Event):
    type: Literal["window_closed"]
    seat: int


class TurnedUpEvent(Event):
    type: Literal["turned_up"]
    clash: int
    line: Line


class ClashEvent(Event):
    type: Literal["clash"]
    clash: int
    line: Line
    forces: list[int]
    winners: list[int]
    losers: list[int]


class DamagedEvent(Event):
    type: Literal["damaged"]
    seat: int
    slot: SlotName


class HarvestEvent(Event):
    type: Literal["harvest"]
    harvests: list[HarvestView]


MuEvent = (
    DealtEvent
    | PickedEvent
    | RevealedEvent
    | DiscardedEvent
    | PassedEvent
    | BuiltEvent
    | SourceEvent
    | MarketEvent
    | TokenEvent
    | TokenLostEvent
    | CompletedEvent
    | EffectEvent
    | MendedEvent
    | RepairedEvent
    | WindowClosedEvent
    | TurnedUpEvent
    | ClashEvent
    | DamagedEvent
    | HarvestEvent
)
